"""s, the log odds that a reply follows from its context, before any knowledge is counted.

The bi-encoder's cosine is most of it. But that rewards any text on the same subject, so a small
network corrects it from how far the reply only says again what was said.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from models.encoder import SentenceEncoder
from models.network import CONTEXT_TURNS
from models.word_vectors import WordVectors

_SIGNS = 11


def signs(
    context: Sequence[str], replies: Sequence[str], encoder: SentenceEncoder, words: WordVectors
) -> Tensor:
    """(N, _SIGNS): the cosine, and likeness to the last turn, the one before, and the rest."""
    recent = list(reversed(context[-CONTEXT_TURNS:]))
    meanings = encoder.heads.meanings(encoder.vectors([*recent, *replies]))
    in_meaning = meanings[len(recent) :] @ meanings[: len(recent)].T
    alike = torch.zeros(len(replies), CONTEXT_TURNS, 3)
    alike[:, : len(recent), 0] = in_meaning
    alike[:, : len(recent), 1:] = words.overlaps(replies, recent)[..., :2]
    cosines, is_opening = encoder.relevance(context, replies), float(len(recent) == 1)
    alone = torch.stack([cosines, torch.full_like(cosines, is_opening)], 1)
    return torch.cat([alone, alike[:, 0], alike[:, 1], alike[:, 2:].amax(1)], 1)


class Relevance(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.scale = nn.Parameter(torch.tensor(1.0))
        self.offset = nn.Parameter(torch.zeros(()))
        self.correction = nn.Sequential(nn.Linear(_SIGNS, 24), nn.GELU(), nn.Linear(24, 1))

    def forward(self, signs: Tensor) -> Tensor:
        correction: Tensor = self.correction(4 * signs)[..., 0]
        return 10 * self.scale * signs[..., 0] + correction + self.offset
