"""Answering from the user's graph, whose relations nobody wrote patterns for.

The matcher weighs each path of one or two relations from each entity that the question may be
about. The best is the answer only if its odds are good, so a question about a fact that the graph
lacks is not answered with the nearest fact.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from knowledge.graph import Entity, Fact
from knowledge.linking import Mention
from knowledge.names import name_key
from knowledge.own.graph import Edge, OwnGraph
from knowledge.own.labels import is_description_label
from knowledge.own.wordings import about_the_focus, last_clause
from knowledge.questions import asks, asks_whether, is_filler
from knowledge.schema import pattern
from models.language import Language, fold, sentences, words
from models.matcher import ANY, CLAIM, NAME, SUBJECT, Leg, Matcher, Pairing, shape_of

_SURE_ODDS = 3.0  # Log odds from which no other reading of the question is tried.
_ONWARD_ODDS, _BEAM_WIDTH = -3.0, 2.5
_PART_OF_A_NAME, _EVERYDAY_WORD = 3.0, 1.0
_NEARNESS, _USUALLY_NEAR, _BACKWARDS = 0.7, 1.6, 0.5
_MAX_LENGTH = 300
_SUBJECTS, _EDGES, _BEAM, _BRIDGES = 3, 32, 2, 6
_NEGATION = re.compile(r"(?:n't|\bnot|\bnever|\bno)\b|(?<![是在有])[不没]")
_PERSONAL = re.compile(r"\b(?:you|your|i|my|me|we|our)\b|[你您我]")


@dataclass(frozen=True)
class GraphPath:
    """The facts along one path, and the log odds that they are what was asked for."""

    facts: tuple[Fact, ...]
    odds: float
    asked: str
    """The question, with SUBJECT in place of the entity."""
    confirms: bool = False
    describes: bool = False


class _Reading(NamedTuple):
    question: str
    subjects: Sequence[Entity]
    claimed: Sequence[Entity] = ()
    doubt: float = 0.0
    """Log odds against these words being the subject at all."""


class Answerer:
    def __init__(self, graph: OwnGraph, matcher: Callable[[], Matcher]) -> None:
        self._graph, self._matcher = graph, matcher

    def weigh(
        self,
        text: str,
        language: Language,
        mentions: Sequence[Mention],
        focus: Sequence[Entity],
        asked_before: str,
    ) -> list[GraphPath]:
        """Every path that the text may ask for, the likeliest first."""
        paths: list[GraphPath] = []
        for reading in _readings(fold(text), mentions, focus, asked_before):
            if any(path.odds + reading.doubt >= _SURE_ODDS for path in paths):
                continue
            if _asks_what_it_is(reading.question) and (
                facts := self.describe(reading.subjects[0], language)
            ):
                found = [GraphPath(facts, _SURE_ODDS, reading.question, describes=True)]
            else:
                found = self._paths(reading, language)
            paths += [replace(path, odds=path.odds - reading.doubt) for path in found]
        return sorted(paths, key=lambda path: -path.odds)

    def describe(self, entity: Entity, language: Language) -> tuple[Fact, ...]:
        """Its description, or else its first few facts."""
        facts = self._graph.facts(entity, language)
        described = [fact for fact in facts if is_description_label(fact.relation)]
        facts = tuple(fact for fact in facts if fact.end.name(language) != entity.name(language))
        first = list(dict.fromkeys(fact.relation for fact in facts))[:3]
        return tuple(described[:1] or (fact for fact in facts if fact.relation in first))

    def _paths(self, reading: _Reading, language: Language) -> list[GraphPath]:
        question, graph = reading.question, self._graph
        firsts = self._steps(question, reading.subjects, language)
        pairings = [_pairing(question, facts) for _, facts in firsts]
        onward = [Pairing(question, (*pairing.path, Leg(ANY)), NAME) for pairing in pairings]
        odds = self._matcher()(pairings + onward) if firsts else []
        paths = [
            self._path(reading, edge, facts[0].start, own, language)
            for (edge, facts), own in zip(firsts, odds, strict=False)
        ]
        promising = sorted(zip(odds[len(firsts) :], firsts, strict=True), key=lambda x: -x[0])
        for own, (first, facts) in promising[:_BEAM]:
            if own < max(_ONWARD_ODDS, max(odds) - _BEAM_WIDTH):
                break
            start = facts[0].start
            bridges = graph.follow(start, first, language, _BRIDGES)
            seconds = self._steps(question, [fact.end for fact in bridges], language)
            edges = {edge: _pairing(question, facts, onward) for edge, onward in seconds}
            for edge, both in zip(edges, self._second_hops(question, edges), strict=True):
                walked: list[Fact] = []
                for bridge in bridges:
                    ends = graph.follow(bridge.end, edge, language) if bridge.end.own else ()
                    is_return = edge == first._replace(backwards=not first.backwards)
                    ends = tuple(f for f in ends if not is_return or f.end.own != start.own)
                    walked += [bridge, *ends] if ends else []
                paths += [GraphPath(tuple(walked), both, question)] if walked else []
        return paths

    def _second_hops(self, question: str, edges: dict[Edge, Pairing]) -> list[float]:
        """The matcher tells these apart less well than first hops, so their words count too."""
        matcher = self._matcher()
        nearness = matcher.nearness(question, [edge.label for edge in edges])
        return [
            odds + _NEARNESS * (near - _USUALLY_NEAR) - _BACKWARDS * edge.backwards
            for edge, odds, near in zip(edges, matcher([*edges.values()]), nearness, strict=True)
        ]

    def _steps(
        self, question: str, entities: Sequence[Entity], language: Language
    ) -> list[tuple[Edge, tuple[Fact, ...]]]:
        """The relations worth weighing, each with one fact to show what kind of answer it has."""
        graph = self._graph
        named = [graph.edge(relation, language) for relation in self._named_relations(question)]
        steps = [
            (entity, edge)
            for entity in entities
            if entity.own is not None
            for backwards in (False, True)
            for edge in dict.fromkeys([*graph.edges(entity, language, backwards), *named])
        ]
        steps = [
            (e, edge)
            for e, edge in steps
            if edge not in named or graph.follow(e, edge, language, 1)
        ]
        if len(steps) > _EDGES:
            nearness = self._matcher().nearness(question, [edge.label for _, edge in steps])
            nearest = sorted(range(len(steps)), key=lambda index: -nearness[index])[:_EDGES]
            steps = [steps[index] for index in sorted(nearest)]
        found = [
            (edge, graph.follow(entity, edge, language, 1)) for entity, edge in dict.fromkeys(steps)
        ]
        return [(edge, facts) for edge, facts in found if facts]

    def _named_relations(self, question: str) -> list[int]:
        """Those whose labels the question spells out, which a hub's first few hundred may lack."""
        parts = words(question)
        phrases = {" ".join(parts[i : i + n]) for i in range(len(parts)) for n in (1, 2, 3)}
        return [
            id
            for text in sorted(phrases)
            for id, _, _ in self._graph.store.bearers(name_key(text), 2)
        ]

    def _path(
        self, reading: _Reading, edge: Edge, start: Entity, odds: float, language: Language
    ) -> GraphPath:
        limit = () if odds > 2 * _ONWARD_ODDS else (1,)
        path = GraphPath(self._graph.follow(start, edge, language, *limit), odds, reading.question)
        for claimed in reading.claimed:
            head, tail = (claimed, start) if edge.backwards else (start, claimed)
            if self._graph.store.holds(head.own or 0, edge.relation, tail.own or 0):
                fact = Fact(start, edge.label, claimed, edge.backwards)
                confirms = not _NEGATION.search(reading.question)
                return replace(path, facts=(fact,), asked="", confirms=confirms)
        return path


def _readings(
    text: str, mentions: Sequence[Mention], focus: Sequence[Entity], asked_before: str
) -> Iterator[_Reading]:
    """What the text may be asking, and of whom."""
    text = text.replace(SUBJECT, " ").replace(CLAIM, " ")
    if len(text) > _MAX_LENGTH:
        return
    for place, subject in enumerate(mentions[:_SUBJECTS]):
        question = text[: subject.start] + SUBJECT + text[subject.end :]
        if pattern("WHAT_ABOUT").search(question) and is_filler(question, "WHAT_ABOUT"):
            yield from [_Reading(asked_before, subject.readings)] if asked_before else []
            continue
        apart = (m for m in mentions if m.end <= subject.start or m.start >= subject.end)
        claim = next(apart, None) if asks_whether(question) else None
        if claim:
            marks = sorted([(subject.start, subject.end, SUBJECT), (claim.start, claim.end, CLAIM)])
            marked = text
            for start, end, mark in reversed(marks):
                marked = marked[:start] + mark + marked[end:]
            yield _Reading(marked, subject.readings, claim.readings)
        question = _asking_part(question)
        if asks(question) and (subject.sure or _is_plainly_asked(question)):
            is_part = any(m.start <= subject.start < subject.end <= m.end for m in mentions[:place])
            doubt = _PART_OF_A_NAME * is_part + _EVERYDAY_WORD * (not subject.sure)
            if subject.sure or not is_filler(question, "WHO"):  # "Hello, who is it?"
                yield _Reading(question, subject.readings, doubt=doubt)
    question = about_the_focus(last_clause(text))
    is_impersonal = not _PERSONAL.search(pattern("FILLER").sub(" ", question))
    is_about_it = SUBJECT in question or (is_impersonal and not _asks_what_it_is(question))
    if focus and is_about_it and _is_plainly_asked(question):
        yield _Reading(question, focus)


def _asking_part(question: str) -> str:
    """Of several sentences, the last one that asks, with the subject carried into it."""
    parts = sentences(question)
    last = next((part for part in reversed(parts) if _is_plainly_asked(part)), question)
    if SUBJECT in last:
        return last
    return carried if SUBJECT in (carried := about_the_focus(last)) else question


def _is_plainly_asked(question: str) -> bool:
    return asks(question) and bool(pattern("ASKS|WHETHER|QUERIES").search(question))


def _asks_what_it_is(question: str) -> bool:
    rest = pattern("DESCRIBE").sub("", question)
    relates = pattern("RELATES").search(rest)
    return rest != question and not relates and is_filler(question, "DESCRIBE")


def _pairing(question: str, *steps: tuple[Fact, ...]) -> Pairing:
    last = steps[-1][0]
    shape = NAME if last.backwards else shape_of(last.end.en)
    return Pairing(question, tuple(Leg(s[0].relation, s[0].backwards) for s in steps), shape)
