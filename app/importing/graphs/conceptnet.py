"""ConceptNet's assertions: the official dump, and rows of relation, head, tail and a score."""

import re
from collections.abc import Iterator

from app.importing import table
from app.importing.headers import TRIPLES
from app.importing.upload import Upload
from knowledge.own.records import Triple
from models.language import HAN

# Each reads as "head PHRASE tail".
_PHRASES = {
    "Antonym": ("is the opposite of", "反义词"),
    "AtLocation": ("is found in", "位于"),
    "CapableOf": ("can", "能"),
    "Causes": ("causes", "导致"),
    "CausesDesire": ("makes you want to", "让人想"),
    "CreatedBy": ("is created by", "创造者"),
    "DefinedAs": ("is defined as", "定义"),
    "DerivedFrom": ("is derived from", "源自"),
    "DesireOf": ("is wanted by", "需要者"),
    "Desires": ("wants", "想要"),
    "DistinctFrom": ("is different from", "不同于"),
    "Entails": ("entails", "意味着"),
    "EtymologicallyDerivedFrom": ("comes from the word", "词源"),
    "EtymologicallyRelatedTo": ("shares its origin with", "同源词"),
    "FormOf": ("is a form of", "原形"),
    "HasA": ("has", "有"),
    "HasContext": ("is used in the context of", "领域"),
    "HasFirstSubevent": ("begins with", "第一步"),
    "HasLastSubevent": ("ends with", "最后一步"),
    "HasPainCharacter": ("causes pain that is", "疼痛性质"),
    "HasPainIntensity": ("has a pain intensity of", "疼痛程度"),
    "HasPrerequisite": ("requires", "需要"),
    "HasProperty": ("is", "特点"),
    "HasSubevent": ("involves", "包括"),
    "InheritsFrom": ("is a kind of", "属于"),
    "InstanceOf": ("is an example of", "属于"),
    "IsA": ("is a", "是"),
    "LocatedNear": ("is found near", "靠近"),
    "LocationOfAction": ("takes place in", "发生于"),
    "MadeOf": ("is made of", "材料"),
    "MannerOf": ("is a way to", "属于"),
    "MotivatedByGoal": ("is done in order to", "为了"),
    "NotCapableOf": ("cannot", "不能"),
    "NotDesires": ("does not want", "不想要"),
    "NotHasA": ("does not have", "没有"),
    "NotHasProperty": ("is not", "不具有"),
    "NotIsA": ("is not a", "不是"),
    "NotMadeOf": ("is not made of", "不含"),
    "NotUsedFor": ("is not used for", "不用于"),
    "ObstructedBy": ("is prevented by", "受阻于"),
    "PartOf": ("is part of", "属于"),
    "ReceivesAction": ("can be", "可以被"),
    "RelatedTo": ("is related to", "相关"),
    "SimilarTo": ("is similar to", "类似于"),
    "SymbolOf": ("is a symbol of", "象征"),
    "Synonym": ("means the same as", "同义词"),
    "UsedFor": ("is used for", "用于"),
}
_BY_LOWER_CASE = {relation.lower(): phrases for relation, phrases in _PHRASES.items()}
_ROW = rf'(?i)^"?(/a/\[/r/|(/r/)?({"|".join(_PHRASES)})"? *[\t,;|])'
_TERM = re.compile(r"/c/(?:en|zh)/([^/]+)")
_FALSE = re.compile(r"0+([.,]0*)?")
_CHINESE = re.compile(f"[{HAN}]")


def recognises(upload: Upload) -> bool:
    return upload.mostly(_ROW)


def read(upload: Upload) -> Iterator[tuple[int, Triple]]:
    is_dump = "/a/[/r/" in upload.head
    columns = [2, 1, 3] if is_dump else [1, 0, 2]
    for line, cells in table.rows(upload, 5 if is_dump else 3)[1]:
        if len(cells) > max(columns) and _is_relation(cells[columns[1]].strip()):
            head, relation, tail = (cells[column].strip() for column in columns)
            score = cells[max(columns) + 1].strip() if len(cells) > max(columns) + 1 else ""
            if _is_wanted(head, relation, tail, score):
                yield line, _fact(_name(head), relation.removeprefix("/r/"), _name(tail))
        elif header := TRIPLES.columns(cells):
            columns = header
        else:
            upload.skip(line, "it is not a ConceptNet relation, a head and a tail")


def _is_relation(cell: str) -> bool:
    is_in_camel_case = re.fullmatch(r"[A-Z][a-z]+[A-Z][A-Za-z]*", cell)
    return cell.startswith("/r/") or cell.lower() in _BY_LOWER_CASE or bool(is_in_camel_case)


def _is_wanted(head: str, relation: str, tail: str, score: str) -> bool:
    """Links to the web, facts marked as false and those in other languages are not."""
    is_foreign = any(term.startswith("/c/") and not _TERM.match(term) for term in (head, tail))
    return not (is_foreign or relation.endswith("ExternalURL") or _FALSE.fullmatch(score))


def _name(term: str) -> str:
    return found[1].replace("_", " ") if (found := _TERM.match(term)) else term


def _fact(head: str, relation: str, tail: str) -> Triple:
    if phrases := _BY_LOWER_CASE.get(relation.lower()):
        return Triple(head, phrases[bool(_CHINESE.search(head))], tail)
    return Triple(head, relation.removeprefix("dbpedia/"), tail)
