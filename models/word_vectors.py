"""Averaged word2vec vectors: the v of the ripple equations, and the source of entity vectors."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from models import tensors
from models.language import is_han, words

_COMMON = 6000  # The most frequent words of both languages.


class WordVectors:
    def __init__(self, path: Path) -> None:
        table, about = tensors.load(path)
        self._rows = {word: row for row, word in enumerate(about["words"])}
        self._table = tensors.dequantise(table).numpy()  # Common words have shorter vectors.
        self.width: int = self._table.shape[1]
        self._weights = np.linalg.norm(self._table, axis=1).tolist()
        self._bag = lru_cache(maxsize=5_000)(self._weighted_words)
        self._average = lru_cache(maxsize=50_000)(self._unit_average)

    def __call__(self, texts: Sequence[str]) -> Tensor:
        """A unit vector (N, d) for each text."""
        rows = np.array([self._average(text) for text in texts], np.float32)
        return torch.from_numpy(rows.reshape(len(texts), self.width))

    def overlaps(self, texts: Sequence[str], others: Sequence[str]) -> Tensor:
        """(N, K, 3): the share of each other text that a text holds, the reverse, and how much.

        Averages blur names, numbers and dates, which these keep apart.
        """
        bags, other_bags = [*map(self._bag, texts)], [*map(self._bag, others)]
        weights = {word: weight for bag, _ in bags for word, weight in bag.items()}
        columns = {word: column for column, word in enumerate(weights)}
        holds = np.zeros((len(bags) + len(others), len(columns)), np.float32)
        for row, (bag, _) in enumerate([*bags, *other_bags]):
            holds[row, [columns[word] for word in bag.keys() & columns.keys()]] = 1
        own = torch.from_numpy(holds)
        shared = (own[: len(bags)] * torch.tensor([*weights.values()])) @ own[len(bags) :].T
        totals, other_totals = (torch.tensor([t for _, t in x]) for x in (bags, other_bags))
        return torch.stack([shared / other_totals, shared / totals[:, None], shared.log1p()], -1)

    def is_common(self, word: str) -> bool:
        return self._rows.get(word, _COMMON) < _COMMON

    def _weighted_words(self, text: str) -> tuple[dict[str, float], float]:
        """Its words, and its pairs of Chinese characters, which survive a different cut."""
        found = words(text)
        bag = {f"{a} {b}": 0.5 for a, b in pairwise("".join(found)) if is_han(a) and is_han(b)}
        bag |= {w: self._weights[self._rows[w]] if w in self._rows else 1.0 for w in found}
        return bag, max(sum(bag.values()), 1e-6)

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
