"""TransD: Ji, He, Xu, Liu and Zhao, "Knowledge Graph Embedding via Dynamic Mapping Matrix" (2015).

Vectors are computed from the text of a label and not looked up in a table, so that an entity
which was never trained on has them too.
"""

from typing import NamedTuple

from torch import Tensor, nn
from torch.nn.functional import normalize


class Embedded(NamedTuple):
    """The two vectors (..., d) of an entity or a relation."""

    meaning: Tensor
    projection: Tensor


def project(entity: Embedded, relation: Embedded) -> Tensor:
    """M·e for the mapping matrix M = r_p e_pᵀ + I, without building M."""
    overlap = (entity.projection * entity.meaning).sum(-1, keepdim=True)
    return entity.meaning + overlap * relation.projection


def distance(head: Embedded, relation: Embedded, tail: Embedded) -> Tensor:
    """‖M·h + r - M·t‖², small for a true triple."""
    return (project(head, relation) + relation.meaning - project(tail, relation)).square().sum(-1)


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
