"""Encodes the starter dialogues ahead of time, so that first use does not have to."""

from pathlib import Path

import torch

from adapters.dialogues import starter_pairs
from adapters.starter import followups, subjects
from models import tensors
from models.encoder import SentenceEncoder, text_key
from models.settings import ModelSettings


def starter_sentences() -> list[str]:
    texts = [text for prompt, reply, _ in starter_pairs() for text in (prompt, reply)]
    texts += [text for replies in followups().values() for text in replies if "{" not in text]
    texts += [t for s in subjects() for t in (*s.examples, *s.questions, *s.views)]
    return list(dict.fromkeys(texts))


def encode_sentences(settings: ModelSettings, out: Path) -> None:
    encoder, texts = SentenceEncoder(settings), starter_sentences()
    table = tensors.quantise(encoder.vectors(texts))
    table["keys"] = torch.tensor([text_key(text) for text in texts])
    tensors.save(out / "sentences.safetensors", table, fingerprint=encoder.fingerprint)
