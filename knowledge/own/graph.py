"""The user's graph, seen as entities and the facts about them."""

from functools import lru_cache
from typing import NamedTuple

from knowledge.graph import Entity, Fact
from knowledge.own.labels import relation_label
from knowledge.own.rows import Rank
from knowledge.own.store import End, OwnStore
from models.language import Language, language_of

MAX_VALUES = 24  # Read for one relation of one entity.
_MAX_RELATIONS = 300  # In each direction.
_MAX_FACTS = 96
_NAMES = 24


class Edge(NamedTuple):
    """A relation that an entity has, in one direction."""

    relation: int
    label: str
    backwards: bool = False


class OwnGraph:
    def __init__(self, store: OwnStore) -> None:
        self.store = store
        self.entity = lru_cache(maxsize=20_000)(self._entity)
        self.edges = lru_cache(maxsize=2_000)(self._edges)
        self.follow = lru_cache(maxsize=5_000)(self._follow)
        self.facts = lru_cache(maxsize=500)(self._facts)
        self._imported = store.imported()

    def refresh(self) -> bool:
        """Take in what was added or removed since the last call. False if the graph is empty."""
        if (imported := self.store.imported()) != self._imported:
            self._imported = imported
            for cached in (self.entity, self.edges, self.follow, self.facts):
                cached.cache_clear()
        return bool(imported)

    def has_facts(self, id: int | None, backwards: bool = False) -> bool:
        return id is not None and bool(self.store.relations(id, backwards, 1))

    def edge(self, relation: int, language: Language, backwards: bool = False) -> Edge:
        return Edge(relation, relation_label(self.entity(relation).name(language)), backwards)

    def _entity(self, id: int) -> Entity:
        if names := self.store.names(id, _NAMES):
            return Entity(None, _name(names, "en"), _name(names, "zh"), own=id)
        # A blank node is known by its values, as an address is by its street and town.
        relations = self.store.relations(id, False, 6)
        ends = sorted((e for p in relations for e in self.store.ends(id, p, False, 1)), key=_order)
        text = ", ".join(end.text[:80] for end in ends if end.text) or "…"
        return Entity(None, text, text, own=id)

    def _edges(self, entity: Entity, language: Language, backwards: bool) -> tuple[Edge, ...]:
        if entity.own is None:
            return ()
        relations = self.store.relations(entity.own, backwards, _MAX_RELATIONS)
        return tuple(self.edge(relation, language, backwards) for relation in relations)

    def _follow(
        self, entity: Entity, edge: Edge, language: Language, limit: int = MAX_VALUES
    ) -> tuple[Fact, ...]:
        return tuple(self._as_facts(entity, edge, self._ends(entity, edge, language)[:limit]))

    def _facts(self, entity: Entity, language: Language) -> tuple[Fact, ...]:
        """A share of each relation's facts, in the order of the files."""
        edges = self.edges(entity, language, False)[:_MAX_FACTS]
        runs = [(self._ends(entity, e, language)[: _MAX_FACTS // len(edges)], e) for e in edges]
        runs = sorted((run for run in runs if run[0]), key=lambda run: _order(run[0][0]))
        return tuple(fact for ends, edge in runs for fact in self._as_facts(entity, edge, ends))

    def _ends(self, entity: Entity, edge: Edge, language: Language) -> list[End]:
        """Of a value that is given in several languages, only the one that suits best."""
        assert entity.own is not None
        ends = self.store.ends(entity.own, edge.relation, edge.backwards, MAX_VALUES)
        tags = [end.language for end in ends if end.language]
        best = language if language in tags else next(iter(tags), "")
        return sorted((end for end in ends if end.language in ("", best)), key=_order)

    def _as_facts(self, entity: Entity, edge: Edge, ends: list[End]) -> list[Fact]:
        found = (
            Entity(None, end.text, end.text, own=end.id) if end.text else self.entity(end.id)
            for end in ends
        )
        return [Fact(entity, edge.label, end, edge.backwards) for end in dict.fromkeys(found)]


def _order(end: End) -> tuple[int, int]:
    return end.source, end.place


def _name(names: list[tuple[Rank, str, str]], language: Language) -> str:
    """Among the best kind of name, the first in the language, by its tag or else its script."""
    best = [(text, tag or language_of(text)) for rank, text, tag in names if rank == names[0][0]]
    return next((text for text, own in best if own == language), best[0][0])
