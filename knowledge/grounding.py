"""The starter graph and the user's own, side by side, and what they make of a turn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby

from knowledge import linking, sentences, suggestions
from knowledge.graph import Entity, Fact, KnowledgeGraph
from knowledge.linking import Mention
from knowledge.own import linking as own_linking
from knowledge.own import sentences as own_sentences
from knowledge.own.graph import OwnGraph
from knowledge.own.questions import Answerer, GraphPath
from knowledge.own.store import OwnStore
from knowledge.questions import Answer, answer
from knowledge.ripple_sets import MAX_SEEDS, RippleSet, ripple_sets
from knowledge.settings import KnowledgeSettings
from models.language import Language
from models.matcher import Matcher
from models.settings import ModelSettings
from models.word_vectors import WordVectors

_FOCUS = 2  # How many of the user's entities a pronoun is tried for.
_LINKED_TURNS = 30
_CERTAIN = 10.0  # Log odds.
_matcher = cache(Matcher)


@dataclass(frozen=True)
class Grounding:
    mentions: tuple[Mention, ...]
    answer: Answer | None
    """The starter graph's, to the whole text."""
    paths: tuple[GraphPath, ...]
    """What may have been asked of the user's own graph, the likeliest first."""
    ripples: tuple[RippleSet, ...]


def of_the_starter(entities: Iterable[Entity]) -> tuple[Entity, ...]:
    return tuple(entity for entity in entities if entity.own is None)


class Knowledge:
    def __init__(
        self,
        starter: KnowledgeGraph,
        own: OwnStore,
        vectors: WordVectors,
        models: ModelSettings,
        settings: KnowledgeSettings,
    ) -> None:
        self.starter, self.own = starter, OwnGraph(own)
        self._vectors, self._settings = vectors, settings
        # Loaded by the first question about an entity of the user's own.
        self._answerer = Answerer(self.own, partial(_matcher, models))

    def ground(
        self, context: Sequence[str], language: Language, focus: Sequence[Entity], asked: str = ""
    ) -> Grounding:
        """The context ends with the user's words. `asked` is the question last answered."""
        text, stock_focus = context[-1], of_the_starter(focus)
        own, mentions = self._link(text, stock_focus)
        own_focus = [entity for entity in focus if entity.own is not None][:_FOCUS]
        paths = self._answerer.weigh(text, language, own, own_focus, asked)
        odds = {fact: path.odds for path in reversed(paths) for fact in path.facts}
        if stock := answer(text, self.starter, stock_focus, asked):
            odds |= dict.fromkeys(stock.facts, _CERTAIN)
        seeds = [
            *(path.facts[0].start for path in paths[:1] if path.odds > 0),
            *(mention.entity for mention in mentions if mention.sure),
            *focus,
            *(mention.entity for mention in own),
        ]
        facts = partial(self.facts, language=language)
        ripples = ripple_sets(seeds, context, odds, language, facts, self._vectors, self._settings)
        return Grounding(tuple(mentions), stock, tuple(paths), tuple(ripples))

    def named_lately(self, context: Sequence[str]) -> list[Entity]:
        """The focus of a dialogue that was held elsewhere: its entities, the latest first."""
        mentions: list[Mention] = []
        for text in reversed(context[-_LINKED_TURNS:]):
            if len({mention.entity for mention in mentions if mention.sure}) < MAX_SEEDS:
                mentions += self._link(text, ())[1]
        doubtful = [m.entity for m in mentions if self.own.has_facts(m.entity.own)]
        return list(dict.fromkeys([*(m.entity for m in mentions if m.sure), *doubtful]))

    def facts(self, entity: Entity, language: Language) -> tuple[Fact, ...]:
        return self.own.facts(entity, language) if entity.own else self.starter.facts(entity)

    def asides(self, entity: Entity, language: Language) -> Iterator[list[Fact]]:
        if entity.own is None:
            return suggestions.asides(entity, self.starter)
        facts = (*self._answerer.describe(entity, language), *self.facts(entity, language))
        return (list(run) for _, run in groupby(dict.fromkeys(facts), lambda fact: fact.relation))

    def tell(self, facts: Sequence[Fact], language: Language) -> str:
        if facts[0].is_own:
            return own_sentences.tell(facts, language)
        return sentences.tell(facts, language, self.starter)

    def _link(self, text: str, focus: Sequence[Entity]) -> tuple[list[Mention], list[Mention]]:
        """Those of the user's graph, and those of both that are not part of a longer name."""
        own = own_linking.link(text, self.own, self._vectors) if self.own.refresh() else []
        both = [*own, *linking.link(text, self.starter, focus)]
        names = {(mention.start, mention.end) for mention in both if mention.sure}
        whole = [
            m
            for m in both
            if not any(a <= m.start and m.end <= b for a, b in names - {(m.start, m.end)})
        ]
        return own, sorted(whole, key=lambda mention: mention.start)
