"""The word-image mapping (equations 1 to 3), and the visual impressions that it retrieves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from models import tensors
from models.encoder import SentenceEncoder
from models.errors import RapportError
from models.network import mlp
from models.settings import ModelSettings

WIDTH = 128


class Projection(nn.Module):
    """Equation 2: an MLP into the shared space, where a dot product is equation 1's cosine."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.LayerNorm(inputs), mlp(inputs, 512, WIDTH))

    def forward(self, features: Tensor) -> Tensor:
        return normalize(self.layers(features), dim=-1)


def hinge(positive: Tensor, negative: Tensor, margin: float) -> Tensor:
    """Equation 3, max{0, -Sim(c, v) + Sim(c, v') + thr}."""
    return (negative - positive + margin).clamp_min(0)


@dataclass(frozen=True)
class VisualImpression:
    word: str
    image: str
    """The photograph's file name."""


class ImageTable:
    """The words' half of the mapping, and the vector and name of every photograph."""

    def __init__(self, settings: ModelSettings, encoder: SentenceEncoder) -> None:
        weights, about = tensors.load(settings.weights_file("mapping"))
        if about["encoder"] != encoder.fingerprint:
            raise RapportError(
                "The word-image mapping was trained on another encoder. "
                "Run `rapport train mapping`, then `rapport train visad`."
            )
        self.fingerprint: str = about["fingerprint"]
        self.names: list[str] = about["names"]
        self.vectors = normalize(tensors.dequantise(weights, "images."), dim=1)
        self._encoder = encoder
        self._words = Projection(encoder.backbone.width).eval().requires_grad_(False)
        self._words.load_state_dict({key: weights[key] for key in self._words.state_dict()})

    @staticmethod
    @cache
    def shared(settings: ModelSettings, encoder: SentenceEncoder) -> ImageTable:
        return ImageTable(settings, encoder)

    def word_vectors(self, words: Sequence[str]) -> Tensor:
        return self._words.forward(self._encoder.vectors(words))

    def nearest(self, words: Sequence[str]) -> list[int]:
        """The row of each word's top-1 photograph."""
        batches = torch.split(self.word_vectors(words), 1024)
        return [row for batch in batches for row in (batch @ self.vectors.T).argmax(1).tolist()]

    def impressions(self, words: Sequence[str]) -> tuple[VisualImpression, ...]:
        names = (self.names[row] for row in self.nearest(words))
        return tuple(map(VisualImpression, words, names, strict=True))
