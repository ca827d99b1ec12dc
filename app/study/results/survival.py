"""Durations of which some are censored: curves, medians, restricted means, and comparisons."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np
from lifelines import KaplanMeierFitter
from lifelines.statistics import logrank_test
from lifelines.utils import median_survival_times, qth_survival_times
from numpy.typing import NDArray
from scipy import stats

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    """With its 95% interval. NaN is unknown, and infinity is not reached."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan

    @classmethod
    def around(cls, value: float, error: float, freedom: float) -> Estimate:
        if not (error > 1e-9 and freedom > 0):  # Values that are all alike say nothing of spread.
            return cls(value)
        reach = error * stats.t.isf(0.025, freedom)
        return cls(value, value - reach, value + reach)

    @classmethod
    def mean(cls, values: Numbers) -> Estimate:
        if len(values) < 2:
            return cls(*values.tolist())
        return cls.around(values.mean(), stats.sem(values), len(values) - 1)


@dataclass(frozen=True)
class Comparison:
    people: int
    difference: Estimate = Estimate()
    test: str = ""
    p: float = math.nan


@dataclass(frozen=True, eq=False)
class Arm:
    """One condition's sessions."""

    durations: Numbers
    events: NDArray[np.bool_]
    participants: NDArray[np.int64]
    positions: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.durations)

    def only(self, rows: NDArray[np.int64]) -> Arm:
        return Arm(**{field.name: getattr(self, field.name)[rows] for field in fields(self)})

    @cached_property
    def curve(self) -> KaplanMeierFitter:
        return KaplanMeierFitter().fit(self.durations, self.events)

    def median(self) -> Estimate:
        """Where the curve rests at exactly a half, it is the middle of that stretch, as in R."""
        if not len(self):
            return Estimate()
        curve = self.curve.survival_function_
        reaches, passes = (qth_survival_times(0.5 + slack, curve) for slack in (1e-9, -1e-9))
        median = (reaches + passes) / 2 if math.isfinite(passes) else reaches
        if len(self) == 1:
            return Estimate(median)
        return Estimate(median, *median_survival_times(self.curve.confidence_interval_).iloc[0])

    def restricted_mean(self, horizon: float) -> Estimate:
        return Estimate.mean(self.pseudo_values(horizon))

    def pseudo_values(self, horizon: float) -> Numbers:
        """A value for each session, whose mean is the area under the curve up to `horizon`.

        They are the infinitesimal jackknife's, so their spread gives Greenwood's variance. With
        no censoring before the horizon, each is just the duration, cut off there. lifelines has
        the area, but neither its standard error nor a way to pair it.
        """
        if not len(self):
            return self.durations
        cut = self.durations.clip(max=horizon)
        left = self.events & (self.durations < horizon)
        times, index, count = np.unique(cut, return_inverse=True, return_counts=True)
        at_risk, leaving = count[::-1].cumsum()[::-1], np.bincount(index, left)
        staying = np.cumprod(1 - leaving / at_risk)
        area_after = (staying * np.diff(times, append=horizon))[::-1].cumsum()[::-1]
        weight = area_after / (at_risk - leaving).clip(min=1)
        influence = (weight * leaving / at_risk).cumsum()[index] - left * weight[index]
        return np.asarray(times[0] + area_after[0] + len(self) * influence)


def common_horizon(arms: Sequence[Arm]) -> float:
    """The longest time up to which every curve is known."""
    longest = [(arm.durations.max(), arm) for arm in arms if len(arm)]
    open_ended = [time for time, arm in longest if not arm.events[arm.durations == time].all()]
    return float(min(open_ended, default=max((time for time, _ in longest), default=0)))


def between(first: Arm, second: Arm, horizon: float) -> Comparison:
    """The log-rank test, beside the difference of restricted means with Welch's interval."""
    people = len(first) + len(second)
    if min(len(first), len(second)) < 2 or not (first.events.any() or second.events.any()):
        return Comparison(people)
    result = logrank_test(first.durations, second.durations, first.events, second.events)
    difference = unpaired(first.pseudo_values(horizon), second.pseudo_values(horizon))
    return Comparison(
        people, difference, f"log-rank χ²(1) = {result.test_statistic:.2f}", result.p_value
    )


def within(first: Arm, second: Arm, horizon: float) -> Comparison:
    """A t test of each person's difference in pseudo-values, allowing for which came first."""
    _, own, other = np.intersect1d(first.participants, second.participants, return_indices=True)
    people = len(own)
    if people < 3 or not (first.events[own].any() or second.events[other].any()):
        return Comparison(people)
    a, b = first.only(own), second.only(other)
    horizon = min(horizon, common_horizon([a, b]))
    gains, order = a.pseudo_values(horizon) - b.pseudo_values(horizon), a.positions - b.positions
    if np.ptp(order):
        line = stats.linregress(order, gains)
        gain, error, freedom = line.intercept, line.intercept_stderr, people - 2
    else:
        gain, error, freedom = gains.mean(), stats.sem(gains), people - 1
    if not error > 1e-9:
        return Comparison(people, Estimate(gain))
    test = f"paired t({freedom}) = {gain / error:.2f}" + (
        "" if np.ptp(order) else ", all in one order"
    )
    p = 2 * stats.t.sf(abs(gain / error), freedom)
    return Comparison(people, Estimate.around(gain, error, freedom), test, p)


def unpaired(first: Numbers, second: Numbers) -> Estimate:
    variances = np.array([values.var(ddof=1) / len(values) for values in (first, second)])
    parts = variances**2 / (len(first) - 1, len(second) - 1)
    freedom = variances.sum() ** 2 / parts.sum() if parts.sum() else 0
    return Estimate.around(first.mean() - second.mean(), variances.sum() ** 0.5, freedom)


def holm(p_values: Sequence[float]) -> list[float]:
    """A test that could not be run stays NaN, and still counts as one of the family."""
    order = np.argsort(p_values)  # NaN comes last.
    steps = np.array(p_values, float)[order] * np.arange(len(order), 0, -1)
    return list(np.maximum.accumulate(steps).clip(max=1)[np.argsort(order)].tolist())
