"""Trains word2vec, and then TransD and the ripple network on it."""

import random
import zlib
from dataclasses import dataclass
from pathlib import Path

import torch
from gensim.models import Word2Vec
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize, relu

from adapters.dialogues import starter_pairs
from adapters.scoring import context_ripples
from app import datasets
from app.evaluation.selection import Selection, selections
from knowledge.graph import KnowledgeGraph
from knowledge.schema import relation_name
from knowledge.settings import KnowledgeSettings
from knowledge.starter import starter_graph
from models import tensors
from models.encoder import SentenceEncoder
from models.home import home
from models.language import LANGUAGES, words
from models.ripple import MAX_HOPS, Hop, RippleNetwork
from models.settings import ModelSettings
from models.training import Schedule, minimise, train
from models.transd import distance
from models.word_vectors import WordVectors

STEPS = 1500
WIDTH = 192
GROUNDED = ("kdconv/travel", "kdconv/film", "kdconv/music", "opendialkg")
_COMMON = 1e-3  # A word this frequent counts half in an average.


@dataclass(frozen=True)
class Example:
    selection: Selection
    candidates: Tensor
    utterance: Tensor
    hops: list[Hop]

    def o_dot_v(self, network: RippleNetwork, hops: int = MAX_HOPS) -> Tensor:
        result: Tensor = network(self.candidates, self.utterance, self.hops[:hops])
        return result


def train_words(out: Path, trial: bool) -> None:
    epochs, limit = (1, 20) if trial else (10, None)
    chats = [datasets.dialogues(name, "train")[:limit] for name in datasets.DIALOGUE_READERS]
    texts = [turn for found in chats for dialogue in found for turn in dialogue.turns]
    texts += dict.fromkeys(text for pair in starter_pairs() for text in pair[:2])
    texts += map(" ".join, _starter_triples())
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


def train_ripple(settings: ModelSettings, out: Path, steps: int = STEPS) -> None:
    vectors = WordVectors(settings.weights_file("words"))
    examples = [e for name in GROUNDED for e in _examples(name, "train", vectors, steps * 2)]
    examples = [example for example in examples if example.hops]
    heads, relations, tails = (vectors(part) for part in zip(*_starter_triples(), strict=True))
    torch.manual_seed(0)
    network = RippleNetwork(vectors.width)

    def losses(draw: random.Random, _: float) -> dict[str, Tensor]:
        batch = draw.choices(examples, k=16)
        scores = torch.stack([e.o_dot_v(network, draw.randint(1, MAX_HOPS)) for e in batch])
        rows, wrong = torch.randint(len(heads), (2, 128))
        transd = network.transd
        head, relation = transd.entity(heads[rows]), transd.relation(relations[rows])
        true = distance(head, relation, transd.entity(tails[rows]))
        false = distance(head, relation, transd.entity(tails[wrong]))
        return {
            "selection": cross_entropy(scores, torch.zeros(len(batch), dtype=torch.long)),
            "transd": 0.2 * relu(1 + true - false).mean(),
            # Entities must stay near their labels, or an unseen graph would mean nothing.
            "drift": 0.1 * transd.to_entity.weight[: vectors.width].square().sum(),
        }

    train(network, losses, Schedule(steps, 2e-3), out / "ripple.pt")
    _fit_mixture(network.requires_grad_(False), SentenceEncoder(settings), vectors, steps // 5)
    tensors.save(out / "ripple.safetensors", network.state_dict())


def _fit_mixture(
    network: RippleNetwork, encoder: SentenceEncoder, vectors: WordVectors, count: int
) -> None:
    """Weigh Oᵀv against s on validation dialogues, which neither has seen."""
    names = (*GROUNDED, "dailydialog")
    examples = [e for name in names for e in _examples(name, "validation", vectors, count)]
    hops = KnowledgeSettings().hops
    o_dot_v = torch.stack([example.o_dot_v(network, hops) for example in examples])
    cosines = torch.stack(
        [encoder.relevance(e.selection.context, e.selection.candidates) for e in examples]
    )
    truth = torch.zeros_like(cosines).index_fill(1, torch.tensor(0), 1)

    # The order of the candidates decides the two scales. The offset then makes y a probability.
    scales, offset, features = torch.ones(2), torch.zeros(1), torch.stack([o_dot_v, cosines], -1)
    minimise(lambda: cross_entropy(features @ scales, truth), [scales])
    minimise(lambda: binary_cross_entropy_with_logits(features @ scales + offset, truth), [offset])
    network.mixture = torch.cat([scales, offset])


def _examples(name: str, split: datasets.Split, vectors: WordVectors, count: int) -> list[Example]:
    graph = KnowledgeGraph.of_labels(datasets.graph_triples(name, split))
    settings = KnowledgeSettings(hops=MAX_HOPS)
    return [
        Example(
            selection,
            vectors(selection.candidates),
            vectors(selection.context[-1:])[0],
            [r.vectors for r in context_ripples(selection.context, graph, vectors, settings)],
        )
        for selection in selections(name, split, count)
    ]


def _starter_triples() -> list[datasets.Triple]:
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
