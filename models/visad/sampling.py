"""Choosing each reply's next token."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

_TEMPERATURE = 0.7
_SHORTLIST = 40
_LEAST_SHARE = 0.08  # Of the likeliest token's probability.
_PHRASE = 4  # Tokens. No phrase this long is said twice.


def gumbel(*size: int, draw: torch.Generator) -> Tensor:
    """Noise which, added to logits, makes their argmax a sample."""
    return -torch.empty(size).exponential_(generator=draw).log()


class Sampler:
    """Picks one reply's tokens."""

    def __init__(
        self,
        draw: torch.Generator,
        earlier: Iterable[Sequence[int]] = (),
        boldness: float = 1,
        never: Sequence[int] = (),
    ) -> None:
        """`earlier` replies are not repeated. At a `boldness` of 0, it takes the likeliest."""
        self.ids: list[int] = []
        self.log_probabilities: list[float] = []
        self._never = list(never)
        self._draw, self._temperature = draw, boldness * _TEMPERATURE
        self._continuations: dict[tuple[int, ...], set[int]] = defaultdict(set)
        for ids in earlier:
            for end in range(_PHRASE, len(ids) + 1):
                self._note(ids[:end])

    def pick(self, log_probabilities: Tensor, taken: Iterable[int] = ()) -> int:
        if self._never:
            without = log_probabilities.index_fill(0, torch.tensor(self._never), -torch.inf)
            log_probabilities = without.log_softmax(0)
        banned = self._continuations[tuple(self.ids[1 - _PHRASE :])].union(taken)
        values, tokens = log_probabilities.topk(_SHORTLIST + len(banned))
        allowed = torch.tensor([token not in banned for token in tokens.tolist()])
        values, tokens = values[allowed], tokens[allowed]
        likely = values[(values - values[0]).exp() >= _LEAST_SHARE]
        choice = (likely + self._temperature * gumbel(len(likely), draw=self._draw)).argmax()
        self.ids.append(int(tokens[choice]))
        self.log_probabilities.append(float(values[choice]))
        if len(self.ids) >= _PHRASE:
            self._note(self.ids)
        return self.ids[-1]

    def _note(self, ids: Sequence[int]) -> None:
        self._continuations[tuple(ids[-_PHRASE:-1])].add(ids[-1])
