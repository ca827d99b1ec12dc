"""`rapport eval visad` and `eval ablations`: the paper's metrics, given the post alone."""

import math
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from more_itertools import constrained_batches
from sacrebleu import corpus_bleu
from tqdm import tqdm

from adapters.resources import Resources
from adapters.settings import BotSettings
from app import datasets
from app.datasets import Split
from app.training.visad.layers import Lessons, new_layers, train_layers
from app.training.visad.talks import punctuated
from models import metrics
from models.home import home
from models.language import wording, words
from models.visad.content_words import content_words
from models.visad.draft import Draft
from models.visad.generator import Foundation, Generator
from models.visad.prompt import Pair
from models.visad.variant import Variant
from models.word_vectors import WordVectors

PAIRS, ABLATION_PAIRS, ABLATION_STEPS = 1000, 200, 60
_BATCH, _BATCH_CHARACTERS = 10, 900  # With replies of 50 tokens, these fit the backbone's capacity.
_TOKEN = re.compile(r"\w+(?:'\w+)*|[^\w\s]")
_COLUMNS = ("pairs", "PPL", "PPL*", "BLEU", "D-1", "D-2", "Avg", "Ext", "Gre", "PreAcc", "words")
_HEADER = f"{'':24}" + "".join(f"{column:>8}" for column in _COLUMNS)
_PAPER = {  # Its tables 1 and 4.
    "dailydialog": (1000, 17.81, None, 12.47, 9.68, 33.22, 64.21, 45.19, 52.56, 38.9, 2.66),
    "personachat": (1000, 19.37, None, 9.08, 12.70, 34.78, 62.27, 46.02, 53.88, 32.6, 2.89),
}
_NOTES = (
    "PPL is per word, with predicted impressions; PPL* is with the true reply's.",
    "The paper used other test pairs, a closed vocabulary and unnamed word vectors: see the docs.",
)


@dataclass(frozen=True)
class Outcome:
    pair: Pair
    draft: Draft
    surprisals: list[float]
    """Of the true reply: with predicted impressions, and with its own."""


def report(settings: BotSettings, split: Split, limit: int | None) -> Iterator[str]:
    resources = Resources(settings)
    yield _HEADER
    for name, paper in _PAPER.items():
        clean, leaky = samples(name, split, limit or PAIRS)
        outcomes = _outcomes(resources.generator, [*clean, *leaky], name)
        for title, pairs in (("clean", clean), ("leaky", leaky)):
            figures = _figures([outcomes[pair] for pair in pairs], resources.word_vectors)
            yield _line(f"{name}, {title}", figures)
        yield _line(f"{name}, the paper", paper)
    yield from _NOTES


def ablations(settings: BotSettings, split: Split, limit: int | None) -> Iterator[str]:
    """Each variant's layers are trained afresh, on the same pairs and the same tuned backbone."""
    resources, models = Resources(settings), settings.models
    pairs = samples("dailydialog", split, limit or ABLATION_PAIRS)[0]
    tuned = Foundation.load(models, resources.encoder)
    lessons = Lessons(models, tuned, min(ABLATION_STEPS, len(pairs)))

    def line(title: str, generator: Generator) -> str:
        outcomes = _outcomes(generator, pairs, title)
        return _line(title, _figures([outcomes[pair] for pair in pairs], resources.word_vectors))

    yield _HEADER
    closed = new_layers(lessons, Variant.one_decoder)  # Its gates are at zero.
    untouched = Foundation.load(models, resources.encoder, tuned=False)
    yield line("untouched backbone", Generator(untouched, lessons.vocabulary, closed))
    for variant in Variant:
        checkpoint = home() / "cache" / f"ablation-{variant}.pt"
        yield line(variant, train_layers(lessons, variant, checkpoint))
    yield _NOTES[0]


def samples(name: str, split: Split, count: int) -> tuple[list[Pair], list[Pair]]:
    """Seeded pairs: without those that are also in the training split, and as they come."""
    trained = datasets.training_pairs(name)
    every = [pair for d in datasets.dialogues(name, split) for pair in pairwise(d.turns)]
    random.Random(0).shuffle(every)
    pairs = [Pair(punctuated(post), punctuated(reply)) for post, reply in every]
    clean = [pair for pair in pairs if (wording(pair.post), wording(pair.reply)) not in trained]
    return clean[:count], pairs[:count]


def _outcomes(generator: Generator, pairs: list[Pair], title: str) -> dict[Pair, Outcome]:
    batches = constrained_batches(
        dict.fromkeys(pairs), _BATCH_CHARACTERS, _BATCH, lambda pair: len(pair.post), strict=False
    )
    found = {}
    for seed, batch in enumerate(tqdm(list(batches), title, mininterval=5)):
        drafts = generator.reply_to_each([pair.post for pair in batch], "transcript", seed)
        for parts in zip(batch, drafts, generator.surprisals(list(batch)), strict=True):
            found[parts[0]] = Outcome(*parts)
    return found


def _figures(outcomes: list[Outcome], vectors: WordVectors) -> tuple[float, ...]:
    said, true = [o.draft.text for o in outcomes], [o.pair.reply for o in outcomes]
    length = sum(len(_TOKEN.findall(reply)) + 1 for reply in true)
    tokens = [_TOKEN.findall(reply.lower()) for reply in said]
    similarities = [
        metrics.embedding_similarities(vectors(words(a) or [a]), vectors(words(b) or [b]))
        for a, b in zip(said, true, strict=True)
    ]
    predicted = [{impression.word for impression in o.draft.impressions} for o in outcomes]
    return (
        len(outcomes),
        *(math.exp(sum(o.surprisals[kind] for o in outcomes) / length) for kind in (0, 1)),
        corpus_bleu(said, [true], lowercase=True).score,
        *(100 * metrics.distinct(tokens, n) for n in (1, 2)),
        *(100 * fmean(column) for column in zip(*similarities, strict=True)),
        100 * metrics.prediction_accuracy(predicted, [set(content_words(reply)) for reply in true]),
        fmean(map(len, predicted)),
    )


def _line(title: str, figures: tuple[float | None, ...]) -> str:
    cells = (f"{'-':>8}" if value is None else f"{value:8.2f}" for value in figures[1:])
    return f"{title:24}{figures[0]:8}{''.join(cells)}"
