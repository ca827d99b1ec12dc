from itertools import permutations
from statistics import fmean

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from models import metrics


def test_ties_are_averaged():
    assert metrics.reciprocal_rank([0.5, 0.9, 0.5], 0) == pytest.approx((1 / 2 + 1 / 3) / 2)


@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), max_size=4))
def test_average_precision_is_the_mean_over_every_order_of_ties(rows):
    rows = [(1, True), *rows]

    def precision(order):
        hits = [rank for rank, (_, hit) in enumerate(sorted(order, key=lambda r: -r[0]), 1) if hit]
        return fmean(count / rank for count, rank in enumerate(hits, 1))

    expected = fmean(map(precision, permutations(rows)))
    assert metrics.average_precision(*zip(*rows, strict=True)) == pytest.approx(expected)


def test_balanced_accuracy_weighs_classes_alike():
    assert metrics.balanced_accuracy(metrics.confusion([0, 0, 0, 1], [0, 0, 0, 0], 2)) == 0.5


def test_calibration_error():
    assert metrics.calibration_error([0.95, 0.95, 0.55, 0.55], [1, 0, 1, 0]) == pytest.approx(0.25)


def test_the_generation_metrics_worked_by_hand():
    replies = [["a", "b", "a", "b"], ["a"]]
    assert (metrics.distinct(replies, 1), metrics.distinct(replies, 2)) == (2 / 5, 2 / 3)
    assert (
        metrics.prediction_accuracy([{"x", "y"}, {"z"}, set()], [{"x", "w"}, set(), {"v"}]) == 0.25
    )
    a, b = torch.tensor([[3.0, 0.0], [0.0, -4.0]]), torch.tensor([[1.0, 0.0]])
    assert metrics.embedding_similarities(a, b) == pytest.approx((0.6, 0.6, 0.75))
