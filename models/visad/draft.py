"""What the generator writes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from models.visad.mapping import VisualImpression
from models.visad.prompt import Prompts

# Not the stop of "Mr.", "p.m." or "3.5".
_SENTENCE_END = re.compile(r"""(?:[!?。！？]|(?<!\b[DMS][rt])(?<!\bMrs)(?<!\.\w)(?<!\d)\.)["”]?$""")


@dataclass(frozen=True)
class Sentence:
    text: str
    log_probability: float
    tokens: int


@dataclass(frozen=True)
class Draft:
    text: str
    sentences: tuple[Sentence, ...]
    """Those that were finished."""
    impressions: tuple[VisualImpression, ...]
    """The content words that were predicted for it, with their RVIs."""


def whole_sentences(
    ids: Sequence[int], log_probabilities: Sequence[float], prompts: Prompts
) -> tuple[Sentence, ...]:
    found, start = [], 0
    for end in range(1, len(ids) + 1):
        if _SENTENCE_END.search(text := prompts.text(ids[start:end])):
            found.append(Sentence(text, sum(log_probabilities[start:end]), end - start))
            start = end
    return tuple(found)
