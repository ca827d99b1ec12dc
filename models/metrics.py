"""Metrics for every model."""

from collections.abc import Sequence
from statistics import fmean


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
