"""The user's facts as sentences. A relation's label says how to put it. Values stay as given."""

import re
from collections.abc import Sequence
from itertools import groupby

from knowledge.graph import Fact
from knowledge.own.labels import is_description_label
from knowledge.sentences import capitalise, listed
from models.language import Language, join_sentences, sentences
from models.lexicon import lemmas

_LISTED = 8
_LONGEST = 600  # Characters of one value.
_PREPOSITION = re.compile(
    r"^(?:at|in|on)\b|\b(?:of|by|in|to|on|at|for|with|from|as|after|into|than)$"
)
_FINITE = re.compile(r"(?:is|are|was|were|can|does|had|has (?:been|an?|\w+ed))\b")
_STATE = re.compile(
    r"(?:located|situated|based|known|used|owned|married|related|named|called|set|connected|"
    r"headquartered|affiliated|associated|spoken|found|made|derived|defined|followed|managed)\b"
)
_ACTIVE = re.compile(
    r"(?:died|lived|graduated|originated|\w+ed (?:for|with))\b|(?:work|studi|starr|appear)ed (?!by)"
)
_PLURALS = {"is": "are", "was": "were", "has": "have", "does": "do"}
_CHINESE_VERB = re.compile(r"^(?:是|属于|拥有|包[括含])|[于在自为是有]$")


def tell(facts: Sequence[Fact], language: Language) -> str:
    runs = groupby(facts, lambda fact: (fact.start, fact.relation, fact.backwards))
    return join_sentences([_sentence(list(run), language) for _, run in runs], language)


def _sentence(facts: list[Fact], language: Language) -> str:
    label, backwards = facts[0].relation, facts[0].backwards
    names = [_shortened(fact.end.name(language), language) for fact in facts[:_LISTED]]
    own, others, several = facts[0].start.name(language), listed(names, language), len(facts) > 1
    if len(facts) > _LISTED:
        others = listed([*names, "others"], "en") if language == "en" else "、".join(names) + "等"
    head, tail = (others, own) if backwards else (own, others)
    if is_description_label(label) and not backwards:
        said = tail if head in tail else f"{head}{': ' if language == 'en' else '：'}{tail}"
    elif language == "zh":
        said = f"{head}{label}{tail}" if _CHINESE_VERB.search(label) else f"{head}的{label}是{tail}"
    elif verb := _as_verb(label, plural=several and backwards):
        said = f"{head} {verb} {tail}"
    elif label.startswith("has "):
        said = f"{head} {'have' if several and backwards else 'has'} the {label[4:]} {tail}"
    elif lemmas(label).get("VERB", label) != label:  # "Founded" and "causes" go either way.
        said = f"{head}: {label} {tail}"
    elif backwards:
        said = f"{tail} is the {label} of {head}"
    else:
        is_list = several or bool(re.search("[^sui]s$", label))
        said = f"{head}'s {label}{':' if is_list else ' is'} {tail}"
    ended = said if said[-1] in ".!?。！？…" else said + {"en": ".", "zh": "。"}[language]
    return capitalise(ended) if ended.split()[0].islower() else ended


def _as_verb(label: str, plural: bool) -> str | None:
    """ "lives in" as it is, and "built by" as "was built by". None for a noun."""
    first, _, rest = label.partition(" ")
    classes = lemmas(first)
    base = classes["VERB"] if classes.get("VERB", first) != first else None
    leads_on = bool(_PREPOSITION.search(label))
    is_past = bool(base and not first.endswith(("s", "ing")))
    if _FINITE.match(label) or (_ACTIVE.match(label) and not _STATE.match(label)):
        verb = label
    elif base and first.endswith("s") and first != "has" and (leads_on or "NOUN" not in classes):
        return f"{base} {rest}".strip() if plural else label
    elif leads_on:
        verb = f"{'was' if is_past and not _STATE.match(label) else 'is'} {label}"
    else:
        return None
    first, _, rest = verb.partition(" ")
    return f"{_PLURALS.get(first, first)} {rest}".strip() if plural else verb


def _shortened(value: str, language: Language) -> str:
    if len(value) <= _LONGEST:
        return value
    whole = sentences(value[:_LONGEST])[:-1]
    return join_sentences(whole, language) or value[:_LONGEST] + "…"
