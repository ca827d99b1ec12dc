"""Trains word2vec, whose averages are the v of the ripple equations."""

import zlib
from pathlib import Path

import torch
from gensim.models import Word2Vec
from torch.nn.functional import normalize

from adapters.dialogues import starter_pairs
from app import datasets
from knowledge.schema import relation_name
from knowledge.starter import starter_graph
from models import tensors
from models.home import home
from models.language import LANGUAGES, words

WIDTH = 192
_COMMON = 1e-3  # A word this frequent counts half in an average.


def train_words(out: Path, trial: bool) -> None:
    epochs, limit = (1, 20) if trial else (10, None)
    chats = [datasets.dialogues(name, "train")[:limit] for name in datasets.DIALOGUE_READERS]
    texts = [turn for found in chats for dialogue in found for turn in dialogue.turns]
    texts += dict.fromkeys(text for pair in starter_pairs() for text in pair[:2])
    texts += map(" ".join, starter_triples())
    sentences = [words(text) for text in texts]
    model = Word2Vec(
        sentences, vector_size=WIDTH, sg=1, min_count=5, epochs=epochs, workers=1, hashfxn=_hash
    )
    vocabulary = model.wv.index_to_key
    table = torch.tensor(model.wv.vectors)
    # Whitened, two unrelated names no longer look alike just because both are rare.
    table = torch.linalg.svd(table - table.mean(0), full_matrices=False)[0]
    counts = torch.tensor([float(model.wv.get_vecattr(word, "count")) for word in vocabulary])
    weights = _COMMON / (_COMMON + counts / counts.sum())
    table = normalize(table, dim=1) * weights[:, None]
    tensors.save(out / "words.safetensors", tensors.quantise(table), words=vocabulary)


def starter_triples() -> list[datasets.Triple]:
    graph = starter_graph(home() / "cache")
    entities = map(graph.entity, graph.rdf.subjects(unique=True))
    return [
        (fact.start.name(language), relation_name(fact.relation, language), fact.end.name(language))
        for entity in entities
        for fact in graph.facts(entity)
        for language in LANGUAGES
    ]


def _hash(word: str) -> int:
    return zlib.crc32(word.encode())
