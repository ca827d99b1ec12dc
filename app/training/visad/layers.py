"""`rapport train visad`: the added layers, on the tuned backbone's states.

The backbone is slow and the layers are not. So they first learn what needs no backbone, from many
pairs: the reply's content words, and which words an impression stands for. Then they learn equation
19 from fewer pairs, whose backbone states are computed once.
"""

import random
from collections import Counter
from dataclasses import dataclass, fields
from itertools import pairwise
from pathlib import Path

import torch
from more_itertools import chunked
from torch import Tensor
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from app.training.visad.talks import shares, talks
from models import tensors
from models.encoder import SentenceEncoder
from models.settings import ModelSettings
from models.training import Schedule, best_device, train
from models.visad.content_words import content_words
from models.visad.generator import Foundation, Generator
from models.visad.layers import END, NONE, AddedLayers, Memory, Posts
from models.visad.mapping import ImageTable
from models.visad.prompt import Pair
from models.visad.variant import Variant
from models.visad.vocabulary import Vocabulary

STEPS = 240
WORD_LOSS_WEIGHT = 0.5  # α in equation 19.
_VOCABULARY = 4000
_WARM_UP, _WARM_UP_BATCH, _BATCH = 5, 48, 16  # Warm-up steps to each step; pairs in a step.
_PAIRS, _READ_PAIRS = 100, 8  # For each step: pairs in all, and those that the backbone reads.
# The shares of replies decoded with their own impressions, and with none. The rest get predicted.
_TRUE, _DROPPED = 0.3, 0.2


@dataclass(frozen=True)
class Batch:
    posts: Posts
    words: Tensor
    """The replies' true content words (B, 8)."""


class Lessons:
    """All that the layers learn from, prepared once for any number of variants."""

    def __init__(self, settings: ModelSettings, foundation: Foundation, steps: int) -> None:
        self.foundation, self.steps = foundation, steps
        table, pairs = ImageTable(settings, foundation.encoder), _pairs(settings, steps * _PAIRS)
        counts = Counter(word for pair in pairs for word in content_words(pair.reply))
        words = ["", *(word for word, _ in counts.most_common(_VOCABULARY - 1))]
        self.vocabulary = Vocabulary(words, table.nearest(words), table)
        self.word_vectors = table.word_vectors(words)
        head = foundation.backbone.head.float()
        first_tokens = [foundation.prompts.ids(f" {word}")[0] for word in words]
        self.head, self.word_head = head, head[first_tokens] - head.mean(0)
        by_length = sorted(pairs, key=lambda pair: len(pair.post))
        groups = list(chunked(by_length, _WARM_UP_BATCH))
        self.warm_up = [self._batch(group) for group in tqdm(groups, "encoding", mininterval=5)]
        groups = list(chunked(pairs[: steps * _READ_PAIRS], _BATCH))
        self.read = [
            (self._batch(group), *self._read(group))
            for group in tqdm(groups, "reading", mininterval=5)
        ]

    def _batch(self, pairs: list[Pair]) -> Batch:
        texts, is_chat = [p.post for p in pairs], [p.register == "chat" for p in pairs]
        posts = self.vocabulary.posts(texts, self.foundation.encoder.states(texts), is_chat)
        return Batch(posts, self.vocabulary.rows(content_words(p.reply) for p in pairs))

    def _read(self, pairs: list[Pair]) -> tuple[Tensor, Tensor]:
        """The replies' tokens (B, T), and the states (B, T, D) that precede them."""
        read = self.foundation.reply_states(pairs)
        tokens, states = [ids for ids, _ in read], [states for _, states in read]
        return pad_sequence(tokens, True, NONE), pad_sequence(states, True)


def train_visad(settings: ModelSettings, out: Path, steps: int, variant: Variant) -> None:
    lessons = Lessons(settings, Foundation.load(settings, SentenceEncoder(settings)), steps)
    weights = train_layers(lessons, variant, out / "visad.pt").layers.state_dict()
    tensors.save(
        out / "visad.safetensors",
        {name: v.half() if v.is_floating_point() else v for name, v in weights.items()},
        variant=variant,
        words=lessons.vocabulary.words,
        mapping=lessons.vocabulary.table.fingerprint,
        backbone=settings.backbone,
    )


def new_layers(lessons: Lessons, variant: Variant) -> AddedLayers:
    torch.manual_seed(0)
    vocabulary = lessons.vocabulary
    layers = lessons.foundation.new_layers(variant, vocabulary.table, len(vocabulary.words))
    layers.word_vectors, layers.word_images = lessons.word_vectors, torch.tensor(vocabulary.images)
    return layers


def train_layers(lessons: Lessons, variant: Variant, checkpoint: Path) -> Generator:
    device = best_device()
    layers = new_layers(lessons, variant).to(device)
    head, word_head = lessons.head.to(device), lessons.word_head.to(device)

    def warm_up(draw: random.Random, _: float) -> dict[str, Tensor]:
        batch = _on(draw.choice(lessons.warm_up), device)
        words = torch.randint(END + 1, len(word_head), (128,), device=device)
        words = torch.cat([words, batch.words[batch.words > END][:64]])
        naming = cross_entropy(layers.name(layers.cues(words)) @ word_head.T, words)
        if not variant.predicts_words:
            return {"naming": naming}
        return {"naming": naming, "words": _word_loss(layers, batch, layers.encode(batch.posts))}

    def full(_: random.Random, done: float) -> dict[str, Tensor]:
        """Equation 19."""
        batch, tokens, states = lessons.read[round(done * lessons.steps) % len(lessons.read)]
        batch, tokens, states = _on(batch, device), tokens.to(device), states.to(device)
        unified = layers.encode(batch.posts)
        with torch.no_grad():
            predicted = layers.predict_words(batch.posts, unified)
        # Given only true impressions, the decoder would lean on an answer that it will not have.
        lot = torch.rand(len(tokens), 1, device=device)
        words = torch.where(lot < _TRUE, batch.words, predicted).masked_fill(
            lot > 1 - _DROPPED, NONE
        )
        states = layers(states, layers.impression_memory(batch.posts, unified, words), unified)
        found = {"nll": cross_entropy(states[tokens != NONE] @ head.T, tokens[tokens != NONE])}
        if variant.predicts_words:
            found["words"] = WORD_LOSS_WEIGHT * _word_loss(layers, batch, unified)
        return found

    first = checkpoint.with_stem(f"{checkpoint.stem}-warm-up")
    train(layers, warm_up, Schedule(_WARM_UP * lessons.steps, 2e-3, checkpoint_every=100), first)
    train(layers, full, Schedule(lessons.steps, 6e-4, checkpoint_every=50), checkpoint)
    return Generator(lessons.foundation, lessons.vocabulary, layers.cpu())


def _word_loss(layers: AddedLayers, batch: Batch, unified: Memory) -> Tensor:
    """Equation 11, for a word."""
    counts = (batch.words != NONE).sum(1, keepdim=True)
    targets = pad(batch.words, (0, 1), value=NONE).scatter(1, counts, END)
    table = layers.word_decoder.embeddings(layers.word_vectors)
    logits = layers.word_decoder(batch.words, table, batch.posts, unified)
    return cross_entropy(logits[targets != NONE], targets[targets != NONE])


def _on(batch: Batch, device: torch.device) -> Batch:
    posts = Posts(*(getattr(batch.posts, field.name).to(device) for field in fields(Posts)))
    return Batch(posts, batch.words.to(device))


def _pairs(settings: ModelSettings, count: int) -> list[Pair]:
    """Shuffled. They come from the end of each kind's talks, which the LoRA is last to reach."""
    found = []
    for kind, share in shares(settings).items():
        pairs = [
            Pair(post.text, reply.text, talk.register)
            for talk in talks(kind, "train")
            for place, (post, reply) in enumerate(pairwise(talk.messages), 1)
            if talk.is_learnt(place)
        ]
        found += pairs[-round(share * count) - 1 :]
    random.Random(0).shuffle(found)
    return found
