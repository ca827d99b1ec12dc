"""A reply that a source proposes, and the scores that the reranker gives it."""

from dataclasses import dataclass
from enum import IntEnum

from knowledge.graph import Entity, Fact
from models.visad.mapping import VisualImpression


class Precedence(IntEnum):
    """Only the candidates of the highest precedence on offer are ranked."""

    ORDINARY = 0
    STORED_ANSWER = 1
    ANSWER = 2
    OWN = 3  # From the user's own corpus or graph.
    TAUGHT = 4
    CARE = 5


@dataclass(frozen=True)
class Candidate:
    text: str
    source: str
    evidence: float = 0.0
    """The source's own log odds that this is apt, such as from how well a prompt matched."""
    precedence: Precedence = Precedence.ORDINARY
    template: str = ""
    """The text before its slots were filled, so that a form of words is not used twice."""
    facts: tuple[Fact, ...] = ()
    focus: tuple[Entity, ...] = ()
    """What "it" may mean in the next turn."""
    asked: str = ""
    """The question answered, less its subject, for "And Germany?"."""
    request: str = ""
    """The request for a recommendation, for "Another one?"."""
    impressions: tuple[VisualImpression, ...] | None = None
    """The content words that VisAD planned for it, with their photographs."""
    gist: str = ""
    """The opening of a long reply, which the ranker, trained on short ones, reads in its place."""
    is_tailored: bool = False
    """Made for this very turn, as with the user's name in it, so a generated reply gives way."""


@dataclass(frozen=True)
class Scored:
    candidate: Candidate
    content: float  # y
    emotion: float  # R_v
    score: float  # y_v
    fit: float
