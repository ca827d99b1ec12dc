"""The planned analysis: the first condition against each of the others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats

from app.study.protocol import Outcome, Protocol, Question
from app.study.results import survival
from app.study.results.survival import Arm, Comparison, Estimate

OUTCOMES: dict[Outcome, tuple[str, float, str]] = {  # Its column, the divisor, and its title.
    "active_time": ("active_s", 60, "Active time (minutes)"),
    "wall_time": ("wall_s", 60, "Wall time (minutes)"),
    "turns": ("turns", 1, "Turns"),
}


@dataclass(frozen=True)
class Contrast:
    measure: str
    against: str
    comparison: Comparison
    corrected_p: float


@dataclass(frozen=True)
class Durations:
    title: str
    arms: dict[str, Arm]
    horizon: float
    comparisons: dict[str, Comparison]


@dataclass(frozen=True)
class Analysis:
    durations: list[Durations]
    """The primary outcome is first."""
    primary: list[Contrast]
    secondary: list[Contrast]
    """The other outcomes and the ratings, corrected together as a family of their own."""


def analyse(protocol: Protocol, sessions: pd.DataFrame, answers: pd.DataFrame) -> Analysis:
    order = sorted(OUTCOMES, key=lambda outcome: outcome != protocol.primary_outcome)
    first, *rest = outcomes = [durations(protocol, sessions, outcome) for outcome in order]
    others = [(o.title, name, c) for o in rest for name, c in o.comparisons.items()]
    for question in filter(lambda question: question.scale, protocol.questions):
        others += _ratings(protocol, question, answers)
    primary = [(first.title, name, c) for name, c in first.comparisons.items()]
    return Analysis(outcomes, _corrected(primary), _corrected(others))


def durations(protocol: Protocol, sessions: pd.DataFrame, outcome: Outcome) -> Durations:
    column, divisor, title = OUTCOMES[outcome]
    ended, arms = sessions[sessions["end_reason"] != "running"], {}
    for name in protocol.names:
        rows = ended[ended["condition"] == name]
        arms[name] = Arm(
            rows[column].to_numpy(float) / divisor,
            rows["event"].to_numpy(bool),
            rows["participant"].to_numpy(int),
            rows["position"].to_numpy(int),
        )
    first, *others = protocol.names
    horizon = survival.common_horizon(list(arms.values()))
    compare = survival.within if protocol.design == "within" else survival.between
    comparisons = {name: compare(arms[first], arms[name], horizon) for name in others}
    return Durations(title, arms, horizon, comparisons)


def _ratings(
    protocol: Protocol, question: Question, answers: pd.DataFrame
) -> Iterator[tuple[str, str, Comparison]]:
    given = answers[answers["question"] == question.name].dropna(subset="rating")
    table = given.pivot(index="participant", columns="condition", values="rating")
    table = table.reindex(columns=protocol.names).astype(float)
    first, *others = protocol.names
    for name in others:
        if protocol.design == "within":
            gains = (table[first] - table[name]).dropna().to_numpy()
            comparison = Comparison(len(gains), Estimate.mean(gains))
            if len(gains) > 2 and gains.any():
                result = stats.wilcoxon(gains)
                test = f"Wilcoxon W = {result.statistic:g}"
                comparison = Comparison(len(gains), comparison.difference, test, result.pvalue)
        else:
            a, b = (table[column].dropna().to_numpy() for column in (first, name))
            comparison = Comparison(len(a) + len(b))
            if min(len(a), len(b)) > 1 and np.ptp([*a, *b]):
                ranked = stats.mannwhitneyu(a, b)
                test = f"Mann-Whitney U = {ranked.statistic:g}"
                comparison = Comparison(
                    len(a) + len(b), survival.unpaired(a, b), test, ranked.pvalue
                )
        yield question.name, name, comparison


def _corrected(family: list[tuple[str, str, Comparison]]) -> list[Contrast]:
    corrected = survival.holm([comparison.p for *_, comparison in family])
    return [Contrast(*test, p) for test, p in zip(family, corrected, strict=True)]
