"""The ripple network: equations 10 to 14 of He (2023). docs/method.md lists the departures."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from models.transd import TransD, project

MAX_HOPS = 3
CUES = 8
LIKENESSES = 6


class Hop(NamedTuple):
    """One ripple set, as the word vectors (K, d) of its triples' labels."""

    heads: Tensor
    relations: Tensor
    tails: Tensor
    cues: Tensor
    """(K, CUES): what the dialogue says of each triple, such as whether it was asked for."""


def attention(query: Tensor, mapped_heads: Tensor, relevance: Tensor) -> Tensor:
    """Equation 10, pᵢ = softmax(vᵀRᵢhᵢ + relevanceᵢ): (N, d) and (K, d) give (N, K)."""
    return (query @ mapped_heads.T + relevance).softmax(-1)


def response(probabilities: Tensor, tails: Tensor) -> Tensor:
    """Equation 11, o = Σpᵢtᵢ."""
    return probabilities @ tails


def knowledge(probabilities: Tensor, products: Tensor) -> Tensor:
    """One hop's part of Oᵀv, where O = Σoⁿ is equation 12: oᵀv = Σpᵢ(tᵢᵀv)."""
    return (probabilities * products).sum(-1)


def content_friendliness(o_dot_v: Tensor, s: Tensor) -> Tensor:
    """Equations 13 and 14, y = σ(Oᵀv + s)."""
    return torch.sigmoid(o_dot_v + s)


class RippleNetwork(nn.Module):
    scale: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.transd = TransD(width)
        self.asked = nn.Parameter(torch.zeros(width))
        self.log_sharpness = nn.Parameter(torch.zeros(()))
        self.log_gain = nn.Parameter(torch.tensor([0.0, -1.0, -2.0]))  # For each hop.
        # From a fact's cues to how much each kind of likeness counts: in tᵀv, and for attention.
        self.weights = nn.Linear(CUES, 2 * (LIKENESSES + 2) + 1)
        self.register_buffer("scale", torch.ones(()))  # Against s; fitted on validation data.

    def forward(
        self, v: Tensor, utterance: Tensor, hops: Sequence[Hop], likenesses: Sequence[Tensor]
    ) -> Tensor:
        """Oᵀv (N) for the candidates' vectors (N, d), and their words' likeness to each hop's."""
        query, total = v, torch.zeros(len(v))
        for hop, in_words, gain in zip(hops, likenesses, self.log_gain.exp(), strict=False):
            relations = self.transd.relation(hop.relations)
            mapped_heads = project(self.transd.entity(hop.heads), relations)
            tails = self.transd.entity(hop.tails).meaning
            in_vectors = torch.stack([v @ tails.T, v @ hop.relations.T], -1)
            alike, weights = torch.cat([in_words, in_vectors], -1), self.weights(hop.cues)
            in_product, in_attention = weights[:, 1:].chunk(2, dim=-1)
            relevance = relations.meaning @ (self.asked * utterance) + weights[:, 0]
            relevance = relevance + (alike * in_attention).sum(-1)
            p = attention(self.log_sharpness.exp() * query, mapped_heads, relevance)
            total = total + gain * knowledge(p, (alike * in_product).sum(-1))
            query = response(p, tails)
        return total * self.scale
