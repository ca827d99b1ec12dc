"""CN-DBpedia's dump: a table of triples with <a> marks around linked names."""

import re
from collections.abc import Iterator

from app.importing.graphs import triples
from app.importing.upload import Upload
from knowledge.own.records import Triple

_RELATIONS = {"baiducard": "简介", "baidutag": "标签"}
_LINK_MARK = re.compile(r"</?a>")


def recognises(upload: Upload) -> bool:
    return bool(
        re.search(r'(?i)[\t,;|][ "]*Baidu(CARD|TAG)[ "]*[\t,;|]|\t[^\t\n<]*<a>', upload.head)
    )


def read(upload: Upload) -> Iterator[tuple[int, Triple]]:
    for line, triple in triples.read(upload):
        head, relation, tail = (_LINK_MARK.sub("", part) for part in triple)
        yield line, Triple(head, _RELATIONS.get(relation.strip().lower(), relation), tail)
