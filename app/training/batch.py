"""What a task hands to the training of the sentence network."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from torch import Tensor

from models.language import language_of


@dataclass(frozen=True)
class Batch:
    """Texts to encode, and the loss of their token states (B, T, D) and means (B, D)."""

    texts: list[str]
    loss: Callable[[Tensor, Tensor], Tensor]


def as_typed(text: str, draw: random.Random) -> str:
    """People drop capitals and final stops, or add them. No character changes its place."""
    roll = draw.random()
    if roll < 0.25:
        return text.lower().rstrip(".!?。！？") or text
    if roll < 0.5 and text[-1:].isalnum():
        return text[0].upper() + text[1:] + ("。" if language_of(text) == "zh" else ".")
    return text
