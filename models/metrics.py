"""Metrics for every model."""

from collections.abc import Sequence
from statistics import fmean, pstdev

from torch import Tensor
from torch.nn.functional import cosine_similarity


def reciprocal_rank(scores: Sequence[float], true: int) -> float:
    """1 / rank of the true candidate, averaged over the places that it is tied for."""
    above = sum(score > scores[true] for score in scores)
    tied = sum(score == scores[true] for score in scores)
    return fmean(1 / rank for rank in range(above + 1, above + tied + 1))


def average_precision(scores: Sequence[float], relevant: Sequence[bool]) -> float:
    """The mean precision at each relevant candidate, averaged over the orders of ties."""
    total, above, relevant_above = 0.0, 0, 0
    for level in sorted(set(scores), reverse=True):
        tied = [hit for score, hit in zip(scores, relevant, strict=True) if score == level]
        size, hits = len(tied), sum(tied)
        for place in range(size):
            hits_before = place * (hits - 1) / (size - 1) if size > 1 else 0
            total += hits / size * (relevant_above + hits_before + 1) / (above + place + 1)
        above, relevant_above = above + size, relevant_above + hits
    return total / relevant_above


def with_interval(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval by the normal approximation."""
    return fmean(values), 1.96 * pstdev(values) / len(values) ** 0.5


def confusion(truth: Sequence[int], answers: Sequence[int], classes: int) -> list[list[int]]:
    """Counts, with a row for each true class."""
    matrix = [[0] * classes for _ in range(classes)]
    for true, answer in zip(truth, answers, strict=True):
        matrix[true][answer] += 1
    return matrix


def balanced_accuracy(matrix: list[list[int]]) -> float:
    return fmean(row[index] / sum(row) for index, row in enumerate(matrix) if sum(row))


def calibration_error(confidences: Sequence[float], right: Sequence[bool], bins: int = 10) -> float:
    """Expected calibration error: the mean gap between confidence and accuracy, by bin."""
    gaps = [0.0] * bins
    for confidence, hit in zip(confidences, right, strict=True):
        gaps[min(int(confidence * bins), bins - 1)] += confidence - hit
    return sum(map(abs, gaps)) / len(confidences)


def distinct(replies: Sequence[Sequence[str]], n: int) -> float:
    """The share of all the replies' n-grams that differ (Li et al., 2016)."""
    grams = [tuple(reply[i : i + n]) for reply in replies for i in range(len(reply) - n + 1)]
    return len(set(grams)) / max(len(grams), 1)


def embedding_similarities(a: Tensor, b: Tensor) -> tuple[float, float, float]:
    """Average, Extrema and Greedy (Liu et al., 2016), from two texts' word vectors (T, d)."""
    extrema = [x.gather(0, x.abs().argmax(0, keepdim=True))[0] for x in (a, b)]
    cosines = cosine_similarity(a[:, None], b[None], dim=-1)
    return (
        float(cosine_similarity(a.mean(0), b.mean(0), dim=0)),
        float(cosine_similarity(extrema[0], extrema[1], dim=0)),
        float(cosines.amax(0).mean() + cosines.amax(1).mean()) / 2,
    )


def prediction_accuracy(predicted: Sequence[set[str]], true: Sequence[set[str]]) -> float:
    """VisAD's PreAcc (its equation 20), over the replies that have content words."""
    shares = [len(p & t) / len(t) for p, t in zip(predicted, true, strict=True) if t]
    return sum(shares) / max(len(shares), 1)
