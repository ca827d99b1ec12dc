"""`rapport eval perception`: each file goes the way that it would in `rapport perceive`."""

import contextlib
import random
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tqdm import tqdm

from adapters.settings import BotSettings
from app import media_sets
from app.datasets import Split
from app.evaluation.confusion import table
from models.emotions import EMOTIONS, POLARITIES, POLARITY_OF_EMOTION
from models.metrics import balanced_accuracy, confusion
from perception.nonverbal import Habits, read_nonverbal
from perception.perceiver import Perceiver
from perception.settings import SensorSettings

if TYPE_CHECKING:
    from app.media_sets import Sample

_SIGNS = {
    "like": "thumbs_up",
    "dislike": "thumbs_down",
    "ok": "ok",
    "peace": "victory",
    "stop": "stop",
}


def report(settings: BotSettings, split: Split, limit: int | None) -> Iterator[str]:
    for channel in (faces, gestures, voices):
        yield from channel(settings, split, limit)


def faces(settings: BotSettings, split: Split, limit: int | None) -> Iterator[str]:
    samples = [sample for sample in media_sets.faces(split) if sample.label]
    truth, answers = _read("face", samples, settings, limit)
    matrix = _confusion(EMOTIONS, truth, answers, "neutral")
    sides = {e: POLARITIES[side] for e, side in zip(EMOTIONS, POLARITY_OF_EMOTION, strict=True)}
    coarse = _confusion(
        POLARITIES, [*map(sides.get, truth)], [sides.get(a) for a in answers], "neutral"
    )
    accuracy = sum(row[index] for index, row in enumerate(matrix)) / len(truth)
    yield (
        f"face: accuracy {accuracy:.1%} on {len(truth):,} FER+ faces, balanced accuracy on three "
        f"classes {balanced_accuracy(coarse):.1%}, abstained on {_blank(answers):.1%}"
    )
    yield from table(EMOTIONS, matrix)
    yield from table(POLARITIES, coarse)


def gestures(settings: BotSettings, split: Split, limit: int | None) -> Iterator[str]:
    """Every other class counts against it, an open palm and the backs of the hands among them."""
    classes, answers = _read("gesture", media_sets.hands(split), settings, limit)
    titles = [*_SIGNS.values(), "other"]
    *signs, others = matrix = _confusion(titles, [_SIGNS.get(c) for c in classes], answers, "other")
    made, found = sum(map(sum, signs)), sum(row[index] for index, row in enumerate(signs))
    yield (
        f"gestures: recall {found / max(made, 1):.1%} on {made} HaGRID signs, false alarms "
        f"{sum(others[:-1]) / max(sum(others), 1):.1%} on {sum(others)} other pictures, "
        f"abstained on {_blank(answers):.1%}"
    )
    yield from table(titles, matrix)


def voices(settings: BotSettings, split: Split, limit: int | None) -> Iterator[str]:
    from models.prosody import TONES

    truth, answers = _read("voice", media_sets.voices(split), settings, limit)
    matrix = _confusion(TONES, truth, answers, "neutral")
    yield (
        f"voice: balanced accuracy {balanced_accuracy(matrix):.1%} on {len(truth):,} CREMA-D "
        f"clips of unseen actors, abstained on {_blank(answers):.1%}"
    )
    yield from table(TONES, matrix)


def _read(
    channel: str, samples: list[Sample], settings: BotSettings, limit: int | None
) -> tuple[list[str], list[str]]:
    """Each sample's true label, and its reading's, which is empty for an abstention."""
    from perception.media import Media

    samples, answers = random.Random(0).sample(samples, len(samples))[:limit], []
    with contextlib.closing(Perceiver(settings.models, SensorSettings())) as perceiver:
        for sample in tqdm(samples, channel, mininterval=10):
            seen = perceiver.observe(Media(sample.file))
            reading = read_nonverbal(seen, Habits(), settings.emotion)[0][channel]
            answers.append(reading.label if reading else "")
    return [sample.label for sample in samples], answers


def _confusion(
    titles: Sequence[str], truth: Sequence[str | None], answers: Sequence[str | None], blank: str
) -> list[list[int]]:
    rows, columns = ([titles.index(x or blank) for x in labels] for labels in (truth, answers))
    return confusion(rows, columns, len(titles))


def _blank(answers: list[str]) -> float:
    return answers.count("") / len(answers)
