"""`rapport eval emotion`: the text channel on negative, neutral and positive."""

from collections.abc import Iterator

from adapters.settings import BotSettings
from app import datasets
from app.evaluation.confusion import table
from models.emotions import EMOTIONS, POLARITIES
from models.encoder import SentenceEncoder
from models.metrics import balanced_accuracy, calibration_error, confusion
from perception.reading import PLEASURE, polarity, read_emotions


def report(settings: BotSettings, split: datasets.Split, limit: int | None) -> Iterator[str]:
    """An abstention counts as neutral. Texts of mixed polarity, or trained on, are left out."""
    encoder = SentenceEncoder(settings.models)
    for name in ("goemotions", "smp2020_ewect"):
        trained_on = {row.text for row in datasets.emotion_texts(name, "train")}
        labelled = [
            (row.text, signs.pop() + 1)
            for row in datasets.emotion_texts(name, split)
            if len(signs := {polarity(PLEASURE[emotion]) for emotion in row.emotions}) == 1
            and row.text not in trained_on
        ][:limit]
        rows = encoder.heads.emotions(encoder.vectors([text for text, _ in labelled])).tolist()
        readings = [
            read_emotions(dict(zip(EMOTIONS, row, strict=True)), settings.emotion.sure_at)
            for row in rows
        ]
        truth = [label for _, label in labelled]
        answers = [polarity(reading.valence) + 1 if reading else 1 for reading in readings]
        matrix = confusion(truth, answers, len(POLARITIES))
        given = [
            (r.confidence, a == t) for r, a, t in zip(readings, answers, truth, strict=True) if r
        ]
        gap = calibration_error([sure for sure, _ in given], [right for _, right in given])
        yield (
            f"{name}: balanced accuracy {balanced_accuracy(matrix):.1%} on {len(truth):,} texts, "
            f"abstained on {1 - len(given) / len(truth):.1%}, calibration error {gap:.3f}"
        )
        yield from table(POLARITIES, matrix)
