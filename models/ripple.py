"""The ripple network: equations 10 to 14 of He (2023). docs/method.md lists the departures."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from models.transd import TransD, project

MAX_HOPS = 3


class Hop(NamedTuple):
    """One ripple set, as the word vectors (K, d) of its triples' labels."""

    heads: Tensor
    relations: Tensor
    tails: Tensor


def attention(query: Tensor, mapped_heads: Tensor, relevance: Tensor) -> Tensor:
    """Equation 10, pᵢ = softmax(vᵀRᵢhᵢ + relevanceᵢ): (N, d) and (K, d) give (N, K)."""
    return (query @ mapped_heads.T + relevance).softmax(-1)


def response(probabilities: Tensor, tails: Tensor) -> Tensor:
    """Equation 11, o = Σpᵢtᵢ."""
    return probabilities @ tails


def knowledge(responses: Sequence[Tensor], v: Tensor) -> Tensor:
    """Oᵀv for each candidate, where O = Σoⁿ is equation 12."""
    return (sum(responses, torch.zeros_like(v)) * v).sum(-1)


def content_friendliness(o_dot_v: Tensor, s: Tensor) -> Tensor:
    """Equations 13 and 14, y = σ(Oᵀv + s)."""
    return torch.sigmoid(o_dot_v + s)


class RippleNetwork(nn.Module):
    mixture: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.transd = TransD(width)
        self.asked = nn.Linear(width, width, bias=False)
        self.log_sharpness = nn.Parameter(torch.tensor([0.0, 2.5]))  # For heads, and for tails.
        self.log_gain = nn.Parameter(torch.tensor([2.0, 1.0, 0.0]))  # For each hop.
        # Fitted on validation data: the scale of Oᵀv, and the scale and offset of s.
        self.register_buffer("mixture", torch.tensor([1.0, 10.0, -5.0]))

    def forward(self, v: Tensor, utterance: Tensor, hops: Sequence[Hop]) -> Tensor:
        """Oᵀv (N) for the candidates' vectors (N, d)."""
        on_heads, on_tails = self.log_sharpness.exp()
        query, responses = v, []
        for hop, gain in zip(hops, self.log_gain.exp(), strict=False):
            relations = self.transd.relation(hop.relations)
            mapped_heads = project(self.transd.entity(hop.heads), relations)
            tails = self.transd.entity(hop.tails).meaning
            relevance = relations.meaning @ self.asked(utterance) + on_tails * v @ tails.T
            query = response(attention(on_heads * query, mapped_heads, relevance), tails)
            responses.append(gain * query)
        return knowledge(responses, v) * self.mixture[0]

    def s(self, cosines: Tensor) -> Tensor:
        """Context-to-reply relevance as log odds."""
        return cosines * self.mixture[1] + self.mixture[2]
