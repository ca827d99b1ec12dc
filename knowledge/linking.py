"""Entity linking: which entities a text names (equation 8)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from knowledge.graph import Entity, KnowledgeGraph
from knowledge.names import Unit, units
from knowledge.schema import group_of, kinds
from models.language import cut_chinese, fold, is_han

_LONGEST_NAME = 14  # In English words or Chinese characters.


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    readings: tuple[Entity, ...]
    """Every entity with this name, likeliest first."""
    sure: bool
    """False if the words may be meant in their everyday sense, as "queen" or "yesterday" may."""

    @property
    def entity(self) -> Entity:
        return self.readings[0]


def link(text: str, graph: KnowledgeGraph, context: Sequence[Entity] = ()) -> list[Mention]:
    """Mentions in the order of the text. Where names overlap, the longest wins."""
    folded, pieces = fold(text), units(text)
    spans = _spans(folded, pieces)
    bearers: dict[str, dict[Entity, bool]] = defaultdict(dict)
    for key, subject, is_alias in graph.store.named(spans):
        bearers[key][graph.entity(subject)] = is_alias
    found: list[tuple[int, int, str]] = []
    for key in sorted(bearers, key=len, reverse=True):
        for start, end in spans[key]:
            if all(end <= before or start >= after for before, after, _ in found):
                found.append((start, end, key))
    # Two everyday words do not vouch for each other, as "friends" and "us" would.
    plain = [
        (key, entity)
        for start, end, key in found
        for entity in bearers[key]
        if _is_plainly_a_name(entity, text, start, end)
    ]
    mentions = []
    for start, end, key in sorted(found):
        others = {entity for other, entity in plain if other != key}
        rest = f"{folded[:start]} {folded[end:]}"
        support = {e: _support(e, rest, others | set(context), graph) for e in bearers[key]}
        written = text[start:end]
        readings = sorted(
            bearers[key],
            key=lambda e: (
                -support[e],
                bearers[key][e],
                e.en.removeprefix("the ")[0].isupper() != written[0].isupper() and start > 0,
                -len(graph.facts(e)),
            ),
        )
        sure = support[readings[0]] > 0 or _is_plainly_a_name(readings[0], text, start, end)
        mentions.append(Mention(start, end, tuple(readings), sure))
    return mentions


def word_edges(folded: str) -> set[int]:
    """Where the words of a Chinese text begin and end."""
    edges = {0, *accumulate(map(len, cut_chinese(folded)))} if any(map(is_han, folded)) else set()
    return edges | {edge - 1 for edge in edges if folded[:edge].endswith("人")}  # 巴西人


def _spans(folded: str, pieces: list[Unit]) -> dict[str, list[tuple[int, int]]]:
    """Every stretch of the text that could be a name, by its key."""
    edges, spans = word_edges(folded), defaultdict(list)
    for index, first in enumerate(pieces):
        key = ""
        for count, last in enumerate(pieces[index : index + _LONGEST_NAME], 1):
            key = f"{key} {last.stem}".lstrip()
            # One or two characters easily turn up inside other words: 马 in 马上, 日本 in 今日本店.
            short = count <= 2 and is_han(first.stem)
            if not short or {first.start, last.end} <= edges:
                spans[key].append((first.start, last.end))
    return spans


def _support(entity: Entity, rest: str, around: set[Entity], graph: KnowledgeGraph) -> int:
    """Evidence for a reading: a word for its kind, and links to the entities around it."""
    kind = kinds().get(entity.kind)
    linked = graph.neighbours(entity) & around or any(entity in graph.neighbours(e) for e in around)
    return 2 * bool(kind and kind.words.search(rest)) + bool(linked)


def _is_plainly_a_name(entity: Entity, text: str, start: int, end: int) -> bool:
    written, before = text[start:end], text[:start].rstrip()
    if before[-1:] in ("《", "“", '"'):
        return True
    if is_han(written):  # Places and long titles are everyday words only in English.
        everyday = len(written) <= 3 and group_of(entity.kind) != "place"
        return not (everyday and "ambiguous" in entity.flags)
    if len(written) <= 3 and written.islower() and entity.en.removeprefix("the ")[0].isupper():
        return False  # "us", "la" and "who" are also the US, LA and The Who.
    capitalised = written[0].isupper() and before[-1:] not in ("", ".", "!", "?")
    return "ambiguous" not in entity.flags or (capitalised and not text.isupper())
