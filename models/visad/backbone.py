"""The pretrained language model, ready to run quickly on a processor.

It holds one row of tokens, each with an owner. A token sees the earlier tokens of its own owner and
those that are SHARED. So several replies grow side by side from one copy of their prompt, and
separate dialogues are read in one pass with no padding.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from more_itertools import constrained_batches
from onnxruntime import OrtValue
from torch import Tensor

from models.visad.conversion import StoredBackbone
from models.visad.onnx_graph import CAPACITY

SHARED = -1
_READ_AT_ONCE = 160  # Tokens. Attention's cost grows with the square of this.


class LanguageModel:
    def __init__(self, folder: Path, adapters: Path | None, opening: int) -> None:
        """`adapters` is a file of LoRA weights, or None for the untouched backbone.

        Every prompt must begin with the `opening` token, which is held from the start.
        """
        stored = StoredBackbone(folder, adapters, opening)
        self.embeddings, self.head = stored.embeddings, stored.head
        self._body, self._head, opening_caches = stored.converted()
        self._binding = self._body.io_binding()
        self._states, *names = (output.name for output in self._body.get_outputs())
        self._binding.bind_output(self._states)  # First, so that it is the first output.
        size = (len(names), 1, stored.shape.key_heads, CAPACITY, stored.shape.head_width)
        self._caches = np.zeros(size, np.float32)
        self._caches[:, 0, :, 0] = opening_caches.numpy()
        for name, cache in zip(names, map(OrtValue.ortvalue_from_numpy, self._caches), strict=True):
            self._binding.bind_ortvalue_input(name.removesuffix(".new"), cache)
            self._binding.bind_ortvalue_output(name, cache)  # Updated in place.
        self._ids, self._owners = [opening], [SHARED]

    def start(self, prompt: Sequence[int]) -> Tensor:
        """Make a prompt the shared tokens, and return its last state (D).

        As much of it as the last prompt began with is not read again.
        """
        held = zip(prompt[:-1], self._ids, self._owners, strict=False)
        kept = next(
            (i for i, (new, old, owner) in enumerate(held) if new != old or owner != SHARED),
            min(len(prompt) - 1, len(self._ids)),
        )
        del self._ids[kept:], self._owners[kept:]
        return self.read(prompt[kept:], [SHARED] * (len(prompt) - kept))[-1]

    def start_apart(self, rows: Sequence[Sequence[int]]) -> tuple[Tensor, ...]:
        """Hold separate rows of tokens, owned by 0, 1, 2..., and return each one's states.

        The opening token has none.
        """
        del self._ids[1:], self._owners[1:]
        rows = [row[1:] for row in rows]
        owners = [owner for owner, row in enumerate(rows) for _ in row]
        states = self.read([token for row in rows for token in row], owners)
        return torch.split(states, [len(row) for row in rows])

    def states(self, rows: Sequence[Sequence[int]]) -> list[Tensor]:
        """The states of any number of separate rows."""
        batches = constrained_batches(rows, _READ_AT_ONCE, strict=False)
        return [states for batch in batches for states in self.start_apart(batch)]

    def read(self, ids: Sequence[int], owners: Sequence[int]) -> Tensor:
        """Add tokens, and return their final states (T, D)."""
        every = np.array([*self._owners, *owners])
        visible = (every == SHARED) | (every == np.array(owners)[:, None])
        visible &= np.tri(len(ids), len(every), len(self._owners), dtype=bool)
        inputs = {
            "embeddings": self.embeddings[list(ids)].float().numpy()[None],
            "mask": np.where(visible, np.float32(0), np.float32(-1e9))[None, None],
            "places": visible.sum(1, dtype=np.int64)[None] - 1,
            "last": np.array([len(every) - 1], np.int32),
            "total": np.array(len(every), np.int32),
        }
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)
        self._binding.bind_output(self._states)
        self._body.run_with_iobinding(self._binding)
        self._ids, self._owners = [*self._ids, *ids], [*self._owners, *owners]
        return torch.tensor(self._binding.get_outputs()[0].numpy()[0])

    def logits(self, states: Tensor) -> Tensor:
        return torch.from_numpy(self._head.run(None, {"states": states.numpy()[None]})[0][0])
