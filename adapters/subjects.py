"""Which part of the user's life a turn is about, such as gardening or their dog."""

import torch
from torch import Tensor
from torch.nn.functional import normalize

from adapters.starter import Subject, subjects
from knowledge.names import name_key
from models.encoder import SentenceEncoder
from models.language import Language

# Added to the cosine between the turn and a subject's examples.
_TELLTALE_WORD = 0.36
_UNDER_DISCUSSION = 0.4
_ENOUGH = 0.68


class SubjectFinder:
    def __init__(self, encoder: SentenceEncoder, language: Language) -> None:
        self._encoder = encoder
        self._subjects = [subject for subject in subjects() if subject.language == language]
        self._words = [[f" {name_key(word)} " for word in s.words] for s in self._subjects]
        meanings = self._meanings(*(text for s in self._subjects for text in s.examples))
        each = torch.split(meanings, [len(subject.examples) for subject in self._subjects])
        centres = torch.stack([own.mean(0) for own in each])
        # What all small talk has in common says nothing of its subject.
        self._chat = centres.mean(0)
        self._centres = normalize(centres - self._chat, dim=1)

    def find(self, text: str, current: Subject | None) -> Subject | None:
        """The subject that the text itself points to, if any."""
        cosines = self._centres @ normalize(self._meanings(text)[0] - self._chat, dim=0)
        key = f" {name_key(text)} "
        telltale = torch.tensor([any(word in key for word in words) for words in self._words])
        under_discussion = torch.tensor([subject is current for subject in self._subjects])
        scores = cosines + _TELLTALE_WORD * telltale + _UNDER_DISCUSSION * under_discussion
        return self._subjects[int(scores.argmax())] if scores.max() >= _ENOUGH else None

    def _meanings(self, *texts: str) -> Tensor:
        return self._encoder.heads.meanings(self._encoder.vectors(texts))
