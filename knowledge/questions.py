"""Answering a question from the graph.

A path is an answer only if it accounts for every word of the question: each is part of an entity's
name, a cue for a relation on the path, a word for the kind of an entity on it, or filler. So "the
second largest city in France" and "the capital of Western Australia" get no answer, where a
best match would give a wrong one.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.graph import Entity, Fact, KnowledgeGraph
from knowledge.linking import Mention, link
from knowledge.schema import Pattern, Step, group_of, kinds, pattern, steps
from models.language import fold

_MAX_LENGTH = 200
_SUBJECT = "@"  # Stands where the entity was named, so that the schema can go by word order.
_SUPERLATIVES = (
    (r"(?i)\b(?:which|what) (\w+) is (?:the )?(\w+est|most \w+)\b", r"what is the \2 \1"),
    (r"(?:哪一?[个座条颗种]|什么)(\w{1,2}?)是?(最[大小高长深快热冷])", r"什么是\2的\1"),
)


@dataclass(frozen=True)
class Answer:
    facts: tuple[Fact, ...]
    asked: str
    """The question without its subject, so that "And Germany?" can ask it again."""
    verdict: bool | None = None
    """The yes or no, where one was asked for and is known."""
    describes: bool = False

    @property
    def focus(self) -> tuple[Entity, ...]:
        """What a pronoun in the next turn may stand for, likeliest first."""
        last = self.facts[-1]
        ends = [f.end for f in self.facts if f.start == last.start and f.end.node is not None]
        only = ends if len(ends) == 1 else []
        starts = [self.facts[0].start, last.start]
        shifts = "shifts" in steps()[last.relation, last.backwards].traits
        found = [*only, *starts] if shifts else [*starts, *only]
        return tuple(entity for entity in dict.fromkeys(found) if entity.kind != "title")


def answer(
    question: str, graph: KnowledgeGraph, focus: Sequence[Entity] = (), asked_before: str = ""
) -> Answer | None:
    if len(question) > _MAX_LENGTH:
        return None
    for predicate, name in _SUPERLATIVES:  # "Which planet is biggest?" names "the biggest planet".
        question = re.sub(predicate, name, question)
    text, mentions = fold(question), link(question, graph, focus)
    # An everyday word may have been taken for a name, so each mention is also tried as words.
    for subject in mentions:
        rest = cut(text, subject, _SUBJECT)
        others = [mention for mention in mentions if mention is not subject]
        if asked_before and pattern("WHAT_ABOUT").search(rest) and is_filler(rest, "WHAT_ABOUT"):
            rest, others = asked_before, []
        elif not asks(rest):
            continue
        for entity in subject.readings:
            found = _about(entity, rest, others, graph)
            if found and (entity.en in question or _is_meant(subject, entity, found)):
                return found
    return _about_pronoun(text, mentions, focus, graph) if asks(text) else None


def cut(text: str, mention: Mention, mark: str = "") -> str:
    """Blank out a name, leaving everything else in its place."""
    return text[: mention.start] + mark.ljust(mention.end - mention.start) + text[mention.end :]


def is_filler(text: str, also: str = "") -> bool:
    text = pattern("FILLER").sub(" ", pattern(also).sub(" ", " ".join(text.split())))
    return not re.search(r"\w", text)


def describe(entity: Entity, graph: KnowledgeGraph) -> list[Fact]:
    """What it is, and one thing worth knowing about it."""
    basics = ("holder", "about", "located_in", "country", "continent", "nationality", "origin")
    what = next((found for name in basics if (found := graph.follow(entity, name))), [])
    extras = ("note", "known_for", "capital", "author", "director", "performer")
    return what + next((found for name in extras if (found := graph.follow(entity, name))), [])


def asks(text: str) -> bool:
    """A question, a request or a search phrase such as "France capital", and not a statement."""
    if pattern("NOT_ASKING").search(text):
        return False
    return bool(pattern("ASKS|WHETHER|QUERIES").search(text)) or not pattern("STATES").search(text)


def asks_whether(text: str) -> bool:
    text = pattern("KNOW_IF").sub("is", text)
    return bool(pattern("WHETHER").search(text)) and not pattern("ASKS").search(text)


def _is_meant(mention: Mention, entity: Entity, found: Answer) -> bool:
    """Anything is something and is somewhere: "Where is the queen?" is no evidence for the band."""
    if found.describes:
        return mention.sure and entity == mention.entity
    return mention.sure or group_of(entity.kind) == "place" or found.facts[0].relation != "country"


def _about_pronoun(
    text: str, others: list[Mention], focus: Sequence[Entity], graph: KnowledgeGraph
) -> Answer | None:
    stands_for = {"THERE": ("place",), "THEY": ("person",), "IT": ("place", "work", "thing")}
    groups = [g for name, found in stands_for.items() if pattern(name).search(text) for g in found]
    if pattern("[他她]们").search(text):
        groups.append("thing")  # A band or a team.
    rest = pattern("THERE").sub(lambda match: " " * len(match[0]), text)
    rest = pattern("THEY|IT").sub(lambda match: _SUBJECT.ljust(len(match[0])), rest)
    dropped = not groups and not others  # "人口多少？" and "Who's the author?" have no pronoun.
    for entity in focus:
        if not dropped and group_of(entity.kind) not in groups:
            continue
        if sum(other.kind == entity.kind for other in focus) > 1:
            return None  # "I like France and Spain. What's its capital?"
        found = _about(entity, rest, others, graph)
        if found and found.describes:
            wrong = dropped or ("person" not in groups and pattern("WHO").search(text))
            return None if wrong else found
        if found and (not dropped or _is_question(text)):
            return found
        # If things of its kind have an answer, the question was about it, and we do not know.
        peers = graph.of_kind(entity.kind)[:12]
        if pattern("ANY_SIZE").search(rest) or any(_about(p, rest, [], graph) for p in peers):
            return None
    return None


def _is_question(text: str) -> bool:
    return bool(pattern("ASKS|QUERIES").search(text)) and not is_filler(text, "WHERE|WHEN|WHO")


def _about(
    entity: Entity, rest: str, others: Sequence[Mention], graph: KnowledgeGraph
) -> Answer | None:
    whether = asks_whether(rest)
    # A yes or no needs a claim to check, but "Does Mars have moons?" is answered by naming them.
    lists = not whether or pattern("have|got|有").search(rest)
    if lists and (found := _search(entity, rest, graph)):
        return found
    for other in others:
        without = cut(rest, other)
        locators = {f.end for f in graph.facts(entity) if "locates" in _traits(f)}
        if whether:
            if found := _check(entity, without, other, graph):
                return found
            continue
        if locators & set(other.readings) and (found := _search(entity, without, graph)):
            return found  # "Paris, France"; "When did Orwell write 1984?"
        if graph.neighbours(entity) & set(other.readings):
            found = _search(entity, without, graph)
            if found and found.facts[0].relation == "distance":
                return found  # "How far is Mars from the Sun?"
    return None


def _check(entity: Entity, rest: str, claimed: Mention, graph: KnowledgeGraph) -> Answer | None:
    """ "Is Sydney the capital of Australia?" """
    rest = " ".join(rest.replace("'s", " ").split())
    paths = [facts for facts in _paths(entity, rest, graph, strict=False) if not facts[0].backwards]
    if pattern("IS_DOER").search(rest):  # "Did Jaws direct Spielberg?" has the roles reversed.
        paths = [facts for facts in paths if not _is_done_by_its_end(facts[0])]
    for facts in paths:
        if true := [fact for fact in facts if fact.end in claimed.readings]:
            return Answer((*(f for f in facts if f.start != true[0].start), *true), "", True)
    for facts in paths:
        if facts[-1].end.kind == claimed.entity.kind:
            return Answer(tuple(facts), "", False if "single" in _traits(facts[-1]) else None)
    return None


def _search(entity: Entity, rest: str, graph: KnowledgeGraph) -> Answer | None:
    rest = " ".join(rest.replace("'s", " ").split())
    if facts := next(_paths(entity, rest, graph), None):
        return Answer(tuple(facts), rest)
    plain = _kind_words(entity.kind).sub(" ", rest)
    wanted = pattern("DESCRIBE").search(plain) or entity.kind == "title"
    # "Who is in Friends?" asks for something related to it, not for what it is.
    if entity.kind != "title" and pattern("RELATES").search(pattern("DESCRIBE").sub("", plain)):
        return None
    if wanted and is_filler(plain, "DESCRIBE") and (facts := describe(entity, graph)):
        return Answer(tuple(facts), rest, describes=entity.kind != "title")
    return None


def _paths(
    entity: Entity, rest: str, graph: KnowledgeGraph, strict: bool = True
) -> Iterator[list[Fact]]:
    """Paths that account for all of `rest`, the shortest first."""
    firsts = list(_hops(entity, rest, graph, strict))
    for step, facts, left in firsts:
        if found := _finish(step, facts, left, [entity]):
            yield found
    implied = [
        (steps()[name, False], facts, rest)
        for name in ("holder", "country")
        if (facts := graph.follow(entity, name))
    ]
    for first, bridge, left in [*firsts, *implied]:
        if len(bridge) > 1 or (left != rest and _is_bare(first, rest, left)):
            continue
        if left != rest and left == pattern("WHERE").sub(" ", rest):
            continue  # "Where is the capital of Shanghai?" is not about where Shanghai is.
        for step, facts, remaining in _hops(bridge[0].end, left, graph, strict):
            if left == rest and first.relation == "country":
                if "inherited" not in step.traits or group_of(entity.kind) != "place":
                    continue
            elif (step.relation, step.backwards) == (first.relation, not first.backwards):
                facts = [fact for fact in facts if fact.end != entity]
            if found := _finish(step, facts, remaining, [entity, bridge[0].end]):
                yield bridge + found


def _hops(
    entity: Entity, rest: str, graph: KnowledgeGraph, strict: bool
) -> Iterator[tuple[Step, list[Fact], str]]:
    """Each step that the words ask for and the entity has, with the words that are left."""
    for step in steps().values():
        for cue in step.cues:
            if not all(part.search(rest) for part in cue) or step.unless.search(rest):
                continue
            left = rest
            for part in cue:
                left = part.sub(" ", left)
            facts = graph.follow(entity, step.relation, step.backwards)
            if not facts and not step.backwards:  # "Japan has no land borders."
                in_words = graph.follow(entity, f"{step.relation}_in_words")
                facts = [Fact(entity, step.relation, fact.end) for fact in in_words]
            if facts:
                # "Which books did she write?" asks for books alone.
                named = {f.end.kind for f in facts if _kind_words(f.end.kind).search(rest)}
                if named or not strict or not _is_bare(step, rest, left):
                    yield step, [f for f in facts if not named or f.end.kind in named], left


def _is_bare(step: Step, rest: str, left: str) -> bool:
    """Whether only a weak cue such as "in" was used, which needs a kind: "Which city is it in?"."""
    used = set(re.findall(r"[a-z]+|\w", rest)) - set(re.findall(r"[a-z]+|\w", left))
    return (used <= {"in", "在", "属", "于"} and step.relation != "part_of") or used == {"in"}


def _finish(step: Step, facts: list[Fact], left: str, passed: list[Entity]) -> list[Fact]:
    left = step.may_add.sub(" ", left)
    for entity in [*passed, *(fact.end for fact in facts)]:
        left = _kind_words(entity.kind).sub(" ", left)
    return facts if is_filler(left) else []


def _kind_words(kind: str) -> Pattern:
    return kinds()[kind].words if kind in kinds() else pattern("")


def _is_done_by_its_end(fact: Fact) -> bool:
    return " by {o}" in steps()[fact.relation, False].templates["en"]


def _traits(fact: Fact) -> frozenset[str]:
    step = steps().get((fact.relation, fact.backwards))
    return step.traits if step else frozenset()
