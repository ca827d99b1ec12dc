"""How far ripples spread."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval


@dataclass(frozen=True)
class KnowledgeSettings:
    enabled: bool = True
    """If not, the graph is empty."""
    starter: bool = True
    """If not, it holds only what the user imported."""
    hops: Annotated[int, Interval(ge=1, le=3)] = 2
    triples_per_hop: Annotated[int, Interval(ge=1, le=256)] = 32
