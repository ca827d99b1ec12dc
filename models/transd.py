"""TransD: Ji, He, Xu, Liu and Zhao, "Knowledge Graph Embedding via Dynamic Mapping Matrix" (2015).

Vectors are computed from the text of a label and not looked up in a table, so that an entity
which was never trained on has them too.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize


class Embedded(NamedTuple):
    """The two vectors (..., d) of an entity or a relation."""

    meaning: Tensor
    projection: Tensor


def project(entity: Embedded, relation: Embedded) -> Tensor:
    """M·e for the mapping matrix M = r_p e_pᵀ + I, without building M."""
    return entity.meaning + _dot(entity.projection, entity.meaning) * relation.projection


def distance(head: Embedded, relation: Embedded, tail: Embedded) -> Tensor:
    """‖M·h + r - M·t‖², small for a true triple."""
    return (project(head, relation) + relation.meaning - project(tail, relation)).square().sum(-1)


def distances(heads: Embedded, relations: Embedded, tails: Embedded) -> Tensor:
    """`distance` (B, N) from each of B heads and relations to all N tails, by matrix products."""
    q, r = project(heads, relations) + relations.meaning, relations.projection
    t, overlap = tails.meaning, _dot(tails.projection, tails.meaning)
    # ‖q - t - overlap·r‖², expanded into one inner product.
    left = [-2 * q, 2 * r, _dot(q, q), -2 * _dot(q, r), _dot(r, r), torch.ones_like(q[:, :1])]
    right = [t, overlap * t, torch.ones_like(overlap), overlap, overlap.square(), _dot(t, t)]
    return torch.cat(left, 1) @ torch.cat(right, 1).T


def _dot(a: Tensor, b: Tensor) -> Tensor:
    return (a * b).sum(-1, keepdim=True)


class TransD(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.to_entity = nn.Linear(width, 2 * width, bias=False)
        self.to_relation = nn.Linear(width, 2 * width)
        nn.init.zeros_(self.to_entity.weight[:width])  # An entity starts as its label's vector.

    def entity(self, label: Tensor) -> Embedded:
        change, projection = self.to_entity(label).chunk(2, dim=-1)
        return Embedded(normalize(label + change, dim=-1), projection)

    def relation(self, label: Tensor) -> Embedded:
        return Embedded(*self.to_relation(label).chunk(2, dim=-1))
