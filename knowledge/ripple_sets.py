"""Ripple sets (equation 9): the facts one, two or three hops from the entities under discussion."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import torch
from more_itertools import unique_everseen
from torch import Tensor

from knowledge.graph import Entity, Fact
from knowledge.schema import relation_name
from knowledge.settings import KnowledgeSettings
from models.language import Language
from models.network import CONTEXT_TURNS
from models.ripple import Hop
from models.word_vectors import WordVectors

MAX_SEEDS = 3
_MAX_SPREAD = 6  # How many of a hop's tails the next hop starts from.
_UNASKED = -8.0  # Log odds.
_READ_OF_A_TAIL = 1000  # Characters.

Labels = tuple[tuple[str, ...], ...]
"""Of the heads, the relations and the tails."""


@dataclass(frozen=True)
class RippleSet:
    facts: tuple[Fact, ...]
    """The most relevant to the utterance first."""
    labels: Labels
    vectors: Hop

    def likenesses(self, replies: Sequence[str], word_vectors: WordVectors) -> Tensor:
        """(N, K, LIKENESSES): how far each reply has the words of each fact."""
        overlaps = word_vectors.overlaps(replies, sum(self.labels, ()))
        heads, relations, tails = overlaps.chunk(3, dim=1)
        return torch.cat([tails, tails[..., :1] ** 4, heads[..., :1], relations[..., :1]], -1)


def ripple_sets(
    seeds: Sequence[Entity],
    context: Sequence[str],
    asked: Mapping[Fact, float],
    language: Language,
    facts_of: Callable[[Entity], Sequence[Fact]],
    word_vectors: WordVectors,
    settings: KnowledgeSettings,
) -> list[RippleSet]:
    """Each hop starts from the last hop's tails, and never returns to an entity already left.

    `asked` holds the log odds that the utterance, which ends the context, asks for a fact.
    """
    frontier, left = [*islice(unique_everseen(seeds), MAX_SEEDS)], set[Entity]()
    sets: list[RippleSet] = []
    while frontier and len(sets) < settings.hops:
        near = [fact for fact, odds in asked.items() if odds > 0 and fact.start in frontier]
        near += [fact for entity in frontier for fact in facts_of(entity)]
        if not (facts := [fact for fact in dict.fromkeys(near) if fact.end not in left]):
            break
        labels = tuple(zip(*(_labels(fact, language) for fact in facts), strict=True))
        heads, relations, tails = map(word_vectors, labels)
        utterance = word_vectors(context[-1:])[0]
        odds = torch.tensor([asked.get(fact, _UNASKED) for fact in facts]).clamp(_UNASKED, 8)
        is_first = torch.tensor([float(fact.start == frontier[0]) for fact in facts])
        recent = [context[-1], " ".join(context[-CONTEXT_TURNS:])]
        said = word_vectors.overlaps(recent, sum(labels, ()))[..., 0].view(2, 3, -1)
        cues = [odds.sigmoid(), 1 - odds / _UNASKED, is_first, relations @ utterance]
        hop = Hop(heads, relations, tails, torch.stack([*cues, *said[0], said[1, 2]], 1))
        relevance = (heads + relations + tails) @ utterance + odds.clamp_min(-2) + is_first / 2
        kept = relevance.argsort(descending=True, stable=True)[: settings.triples_per_hop].tolist()
        chosen = tuple(facts[index] for index in kept)
        labels = tuple(tuple(part[index] for index in kept) for part in labels)
        sets.append(RippleSet(chosen, labels, Hop(*(part[kept] for part in hop))))
        left.update(frontier)
        ends = (fact.end for fact in chosen if fact.end not in left and facts_of(fact.end))
        frontier = (
            [*islice(unique_everseen(ends), _MAX_SPREAD)] if len(sets) < settings.hops else []
        )
    return sets


def _labels(fact: Fact, language: Language) -> tuple[str, str, str]:
    relation = fact.relation if fact.is_own else relation_name(fact.relation, language)
    return fact.start.name(language), relation, fact.end.name(language)[:_READ_OF_A_TAIL]
