"""Trains word2vec, whose averages are the v of the ripple equations."""

import json
import subprocess
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import normalize

from adapters.dialogues import starter_pairs
from app import datasets
from knowledge.schema import relation_name
from knowledge.starter import starter_graph
from models import tensors
from models.errors import RapportError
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
    vocabulary, counts, table = _word2vec([words(text) for text in texts], epochs)
    # Whitened, two unrelated names no longer look alike just because both are rare.
    table = torch.linalg.svd(table - table.mean(0), full_matrices=False)[0]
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


def _word2vec(sentences: list[list[str]], epochs: int) -> tuple[list[str], Tensor, Tensor]:
    """The words, their counts and their vectors."""
    script = Path(__file__).with_name("word2vec.py")
    job = json.dumps({"sentences": sentences, "vector_size": WIDTH, "epochs": epochs})
    command = [sys.executable, "-m", "uv", "run", "--quiet", "--no-config", "--script", str(script)]
    done = subprocess.run(command, input=job.encode(), stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise RapportError("gensim did not run. It needs uv, from `make install`, and Python 3.13.")
    vocabulary, counts, vectors = json.loads(done.stdout)
    return vocabulary, torch.tensor(counts), torch.tensor(vectors)
