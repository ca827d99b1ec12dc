"""Finding the stored prompts nearest to an utterance, in indexes that follow the storage."""

import sqlite3
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from more_itertools import chunked, take
from torch import Tensor

from adapters.dialogues import TAUGHT, Dialogues, Origin, Prompt
from adapters.paraphrase import may_be_paraphrase
from adapters.prompt_index import MOST_ENCODED, PromptIndex, prompts_to_encode
from models.encoder import SentenceEncoder
from models.language import wording

_NEAREST = 24
_LEAST_COSINE = 0.7
# Encoding is most of a turn's time, so of the prompts found by their words only a few get it.
_CONSIDERED, _ENCODED, _LEAST_SHARED = 12, 3, 0.4
_ENCODED_IN_A_TURN = 2000  # Of what a trainer has stored. The user is waiting.
_CHAT = 300  # An origin with this many prompts that are also replies is a record of chats.


class Near(NamedTuple):
    prompt: Prompt
    cosine: float
    """Between their meanings; 1 for the same wording."""
    vector: Tensor
    is_chat: bool


def encode(texts: Iterable[str], encoder: SentenceEncoder) -> dict[str, bytes]:
    """Vectors as an index holds them: before the heads, which can be retrained by themselves."""
    return {
        text: vector.tobytes()
        for some in chunked(texts, 64)
        for text, vector in zip(some, encoder.vectors(some).half().numpy(), strict=True)
    }


class _Part:
    """One origin's index, brought up to date, with its vectors in memory."""

    def __init__(self, index: PromptIndex, origin: Origin, encoder: SentenceEncoder) -> None:
        self.index, self.origin, about, rows = index, origin, index.about(), index.encoded()
        self.is_chat = about is not None and about.chained >= _CHAT
        self.is_all_encoded = index.size() == len(rows)
        self._prompts = [Prompt(text, key, origin) for text, key, _, _ in rows]
        self._wordings = np.array([hash(row[2]) for row in rows], np.int64)
        halves = np.frombuffer(bytearray().join(row[3] for row in rows), np.float16)
        self._vectors = torch.from_numpy(halves).view(len(rows), encoder.backbone.width)
        self._meanings = encoder.heads.meanings(self._vectors.float())

    def nearest(self, said: str, meaning: Tensor) -> list[Near]:
        cosines = self._meanings @ meaning
        cosines[torch.from_numpy(self._wordings == hash(said))] = 1
        values, rows = cosines.topk(min(_NEAREST, len(cosines)))
        return [
            Near(self._prompts[row], cosine, self._vectors[row].float(), self.is_chat)
            for cosine, row in zip(values.tolist(), rows.tolist(), strict=True)
            if cosine >= _LEAST_COSINE
        ]


class PromptSearch:
    def __init__(
        self, dialogues: Dialogues, encoder: SentenceEncoder, folder: Path | None, starter: bool
    ) -> None:
        """The indexes are kept in `folder`, or else in memory."""
        self._dialogues, self._encoder = dialogues, encoder
        self._folder, self._starter = folder, starter
        self._parts: dict[str, _Part] = {}
        self._lock = threading.Lock()

    def nearest(self, text: str) -> list[Near]:
        """The closest first; among equals, that from the later file."""
        encoder, said = self._encoder, wording(text)
        meaning = encoder.heads.meanings(encoder.vectors([text]))[0]
        near, shortlist = [], []
        with self._lock:
            for origin in self._origins():
                try:
                    found = self._shortlist(origin, text)
                except sqlite3.DatabaseError:  # It is damaged, or was deleted.
                    self._parts.pop(origin.name, None)
                    self._index(origin).erase()
                    found = self._shortlist(origin, text)
                shortlist += found
                near += self._parts[origin.name].nearest(said, meaning)
        best = sorted(shortlist, key=lambda found: -found[0])[:_CONSIDERED]
        shortlist = take(_ENCODED, (one for one in best if may_be_paraphrase(text, one[1].text)))
        vectors = encoder.vectors([prompt.text for _, prompt, _ in shortlist])
        cosines = (encoder.heads.meanings(vectors) @ meaning).tolist()
        for (_, prompt, is_chat), cosine, vector in zip(shortlist, cosines, vectors, strict=True):
            near.append(
                Near(prompt, 1 if wording(prompt.text) == said else cosine, vector, is_chat)
            )
        return sorted(near, key=lambda n: (-n.cosine, n.prompt.text != text))

    def _origins(self) -> list[Origin]:
        origins = self._dialogues.origins()
        origins = [o for o in origins if self._starter or o.is_own or o.name == TAUGHT]
        self._parts = {o.name: self._parts[o.name] for o in origins if o.name in self._parts}
        return origins

    def _shortlist(self, origin: Origin, text: str) -> list[tuple[float, Prompt, bool]]:
        part = self._parts.get(origin.name)
        if part is None or part.origin != origin:
            index = part.index if part else self._index(origin)
            self._update(index, origin)
            part = self._parts[origin.name] = _Part(index, origin, self._encoder)
        return [
            (shared, Prompt(prompt, key, origin), part.is_chat)
            for shared, prompt, key in ([] if part.is_all_encoded else part.index.shortlist(text))
            if shared >= _LEAST_SHARED
        ]

    def _index(self, origin: Origin) -> PromptIndex:
        # What was taught is little, and is kept nowhere else, so that /forget leaves nothing.
        folder = None if origin.name == TAUGHT else self._folder
        return PromptIndex(folder / origin.name if folder else None)

    def _update(self, index: PromptIndex, origin: Origin) -> None:
        about, fingerprint = index.about(), self._encoder.fingerprint
        since = about.version if about and about.encoder in ("", fingerprint) else None
        if since == origin.version:
            return
        if since is not None and self._dialogues.has_only_grown(origin, since):
            room = MOST_ENCODED - index.size()
        else:
            index.erase()
            since, room = None, MOST_ENCODED
        pairs = self._dialogues.pairs(origin, since)
        if origin.label is None:
            room = min(room, _ENCODED_IN_A_TURN)
        texts = prompts_to_encode(pairs, room if origin.is_own else len(pairs))
        index.extend(pairs, encode(texts, self._encoder), origin.version, fingerprint)
