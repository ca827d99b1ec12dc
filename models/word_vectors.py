"""Averaged word2vec vectors: the v of the ripple equations, and the source of entity vectors."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from models import tensors
from models.language import words

_COMMON = 6000  # The most frequent words of both languages.


class WordVectors:
    def __init__(self, path: Path) -> None:
        table, about = tensors.load(path)
        self._rows = {word: row for row, word in enumerate(about["words"])}
        self._table = tensors.dequantise(table).numpy()  # Common words have shorter vectors.
        self.width: int = self._table.shape[1]
        self._average = lru_cache(maxsize=50_000)(self._unit_average)

    def __call__(self, texts: Sequence[str]) -> Tensor:
        """A unit vector (N, d) for each text."""
        rows = np.array([self._average(text) for text in texts], np.float32)
        return torch.from_numpy(rows.reshape(len(texts), self.width))

    def is_common(self, word: str) -> bool:
        return self._rows.get(word, _COMMON) < _COMMON

    def _unit_average(self, text: str) -> NDArray[np.float32]:
        total = np.zeros(self.width, np.float32)
        for word in words(text):
            if word in self._rows:
                total += self._table[self._rows[word]]
            else:  # An unseen name gets a direction of its own, so that it still matches itself.
                draw = np.random.default_rng(zlib.crc32(word.encode()))
                total += draw.standard_normal(self.width, np.float32) / self.width**0.5
        total /= max(float(np.linalg.norm(total)), 1e-6)
        return total
