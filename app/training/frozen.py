"""A frozen encoder's outputs, computed once for each text and kept on disk between runs."""

from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from models.network import Backbone

Pool = Callable[[list[str]], Tensor]


class FrozenBackbone:
    def __init__(self, backbone: Backbone, file: Path) -> None:
        self._backbone, self._file = backbone, file
        self._means: dict[str, Tensor] = {}
        self._states: dict[str, Tensor] = {}
        if file.exists():
            texts, means, self._states = torch.load(file)
            self._means = dict(zip(texts, means, strict=True))

    def pool(self, texts: list[str]) -> Tensor:
        if new := [text for text in dict.fromkeys(texts) if text not in self._means]:
            self._means.update(zip(new, self._backbone.pool(new, 32).half(), strict=True))
        return torch.stack([self._means[text] for text in texts]).float()

    def states(self, texts: list[str]) -> tuple[Tensor, Tensor]:
        """Token states (B, T, D) and their means (B, D)."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._states]:
            ids = [encoding.ids for encoding in self._backbone.tokenise(new)]
            for text, row, states in zip(new, ids, self._backbone(ids)[0], strict=True):
                self._states[text] = states[: len(row)].half()
        rows = [self._states[text].float() for text in texts]
        return pad_sequence(rows, batch_first=True), torch.stack([row.mean(0) for row in rows])

    def save(self) -> None:
        means = torch.stack(list(self._means.values()))
        torch.save((list(self._means), means, self._states), self._file)
