"""The trained sentence network, ready to use, with its vectors cached."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from cachetools import LRUCache
from tokenizers import Encoding
from torch import Tensor

from models import tensors
from models.bert import Bert
from models.emotions import EMOTIONS
from models.errors import RapportError
from models.network import CONTEXT_TURNS, Heads
from models.settings import ModelSettings

_MAX_TOPIC_TOKENS = 10
_SURE_OF_TOPIC = 0.6
_SURE_OF_ACT = 0.6


@dataclass(frozen=True)
class Analysis:
    """What the network reads in one sentence."""

    text: str
    emotions: dict[str, float]
    acts: dict[str, float]
    topic: str | None

    @property
    def act(self) -> str:
        return max(self.acts, key=self.acts.__getitem__)

    @property
    def act_is_clear(self) -> bool:
        return self.acts[self.act] >= _SURE_OF_ACT


def text_key(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)


class SentenceEncoder:
    def __init__(self, settings: ModelSettings) -> None:
        weights, about = tensors.load(settings.weights_file("encoder"))
        if about["backbone"] != settings.encoder:
            raise RapportError(
                f"The weights were trained on {about['backbone']}, not {settings.encoder}. "
                "Change models.encoder back, or run `rapport train encoder`."
            )
        self.act_names: list[str] = about["acts"]
        self.fingerprint: str = about["fingerprint"]
        self.backbone = Bert(settings.encoder_files.folder(), weights)
        self.heads = Heads(self.backbone.width, len(self.act_names)).eval().requires_grad_(False)
        self.heads.load_state_dict(
            {key: weights[f"heads.{key}"] for key in self.heads.state_dict()}
        )
        self._shipped = self._shipped_vectors(settings)
        self._recent: LRUCache[str, Tensor] = LRUCache(4096)
        self._recent_states: LRUCache[str, Tensor] = LRUCache(64)
        self._lock = threading.Lock()

    def vectors(self, texts: Sequence[str]) -> Tensor:
        """A vector (N, D) for each text. Only texts not seen before go through the network."""
        rows, table = self._shipped
        found: dict[str, Tensor] = {}
        with self._lock:
            for text in texts:
                if (row := rows.get(text_key(text))) is not None:
                    found[text] = table[row]
                elif text in self._recent:
                    found[text] = self._recent[text]
            if new := [text for text in dict.fromkeys(texts) if text not in found]:
                fresh = dict(zip(new, self.backbone.pool(new), strict=True))
                self._recent.update(fresh)
                found |= fresh
        return torch.stack([found[text] for text in texts]) if texts else table[:0]

    def states(self, texts: list[str]) -> list[Tensor]:
        """Each text's token states (T, D). Those of texts just analysed are at hand."""
        with self._lock:
            if all(text in self._recent_states for text in texts):
                return [self._recent_states[text] for text in texts]
        return self.backbone.states(self.backbone.tokenise(texts))

    def analyse(self, texts: list[str]) -> list[Analysis]:
        encodings = self.backbone.tokenise(texts)
        states = self.backbone.states(encodings)
        means = torch.stack([own.mean(0) for own in states])
        with self._lock:
            self._recent.update(zip(texts, means, strict=True))
            self._recent_states[texts[0]] = states[0]
        emotions, acts = self.heads.emotions(means).tolist(), self.heads.acts(means).tolist()
        return [
            Analysis(
                text,
                dict(zip(EMOTIONS, emotions[row], strict=True)),
                dict(zip(self.act_names, acts[row], strict=True)),
                _topic(text, encodings[row], self.heads.topic(states[row])),
            )
            for row, text in enumerate(texts)
        ]

    def relevance(self, context: Sequence[str], replies: Sequence[str]) -> Tensor:
        """The cosine (N) between a context, oldest turn first, and each reply."""
        turns = torch.zeros(1, CONTEXT_TURNS, self.backbone.width)
        recent = list(reversed(context[-CONTEXT_TURNS:]))
        vectors = self.vectors([*recent, *replies])
        turns[0, : len(recent)] = vectors[: len(recent)]
        return self.heads.replies(vectors[len(recent) :]) @ self.heads.contexts(turns)[0]

    def suitability(self, replies: Sequence[str]) -> Tensor:
        """How well (N, 7) each reply suits someone who feels each of the EMOTIONS."""
        return torch.sigmoid(self.heads.suitability(self.vectors(replies)))

    def _shipped_vectors(self, settings: ModelSettings) -> tuple[dict[int, int], Tensor]:
        """Vectors of the starter dialogues, which would take minutes to encode on first use."""
        if (path := settings.weights_file("sentences")).exists():
            table, about = tensors.load(path)
            if about["fingerprint"] == self.fingerprint:
                rows = {key: row for row, key in enumerate(table["keys"].tolist())}
                return rows, tensors.dequantise(table)
        return {}, torch.zeros(0, self.backbone.width)


def _topic(text: str, encoding: Encoding, edges: Tensor) -> str | None:
    """The likeliest span. Pointing at the first token, which marks the start, means none."""
    starts, ends = edges.softmax(0).T
    spans = torch.outer(starts, ends).triu().tril(_MAX_TOPIC_TOKENS)
    first, last = divmod(int(spans.argmax()), len(spans))
    if first == 0 or spans[first, last] < _SURE_OF_TOPIC:
        return None
    start, end = encoding.offsets[first][0], encoding.offsets[last][1]
    while end < len(text) and text[end - 1 : end + 1].isascii() and text[end].isalpha():
        end += 1  # Never stop in the middle of an English word.
    return text[start:end].strip(" ,.!?，。！？") or None
