"""Ripple sets (equation 9): the facts one, two or three hops from the entities under discussion."""

from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.graph import Entity, Fact, KnowledgeGraph
from knowledge.schema import relation_name
from knowledge.settings import KnowledgeSettings
from models.language import Language
from models.ripple import Hop
from models.word_vectors import WordVectors

_MAX_SEEDS = 3
_MAX_SPREAD = 6  # How many of a hop's tails the next hop starts from.


@dataclass(frozen=True)
class RippleSet:
    facts: tuple[Fact, ...]
    """The most relevant to the utterance first."""
    vectors: Hop


def ripple_sets(
    seeds: Sequence[Entity],
    utterance: str,
    language: Language,
    graph: KnowledgeGraph,
    word_vectors: WordVectors,
    settings: KnowledgeSettings,
) -> list[RippleSet]:
    """Each hop starts from the last hop's tails, and never returns to an entity already left."""
    asked = word_vectors([utterance])[0]
    frontier, left = list(dict.fromkeys(seeds))[:_MAX_SEEDS], set[Entity]()
    sets: list[RippleSet] = []
    while len(sets) < settings.hops:
        facts = [
            fact for entity in frontier for fact in graph.facts(entity) if fact.end not in left
        ]
        if not facts:
            break
        labels = (
            [fact.start.name(language) for fact in facts],
            [relation_name(fact.relation, language) for fact in facts],
            [fact.end.name(language) for fact in facts],
        )
        hop = Hop(*map(word_vectors, labels))
        relevance = (hop.heads + hop.relations + hop.tails) @ asked
        kept = relevance.argsort(descending=True, stable=True)[: settings.triples_per_hop]
        chosen = tuple(facts[index] for index in kept.tolist())
        sets.append(RippleSet(chosen, Hop(*(part[kept] for part in hop))))
        left.update(frontier)
        tails = (fact.end for fact in chosen if fact.end.node is not None and fact.end not in left)
        frontier = list(dict.fromkeys(tails))[:_MAX_SPREAD]
    return sets
