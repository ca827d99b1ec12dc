"""The report's figures, as SVG."""

import io
import warnings
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from app.study.results.analysis import Durations

# Okabe and Ito's colours, and dashes, so that they part in print and for the colour-blind.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_DASHES = ("-", "--", "-.", ":")
_STYLE: Any = {"svg.fonttype": "none", "svg.hashsalt": "rapport", "text.parse_math": False}


def curves(outcome: Durations, mark: str) -> str:
    """Kaplan-Meier curves with their 95% bands. A tick is a censored session."""
    figure = Figure((7.5, 3.6), layout="constrained")
    axes = figure.subplots()
    for (name, arm), colour, dashes in zip(outcome.arms.items(), cycle(_COLOURS), cycle(_DASHES)):
        if not len(arm):
            continue
        times, staying = arm.curve.timeline, arm.curve.survival_function_.iloc[:, 0]
        label = f"{name} (n = {len(arm)})"
        axes.step([0, *times], [1, *staying], dashes, where="post", color=colour, label=label)
        low, high = arm.curve.confidence_interval_.to_numpy().T
        axes.fill_between(times, low, high, step="post", color=colour, alpha=0.13, linewidth=0)
        censored = arm.durations[~arm.events]
        axes.plot(censored, staying.loc[censored], "|", color=colour, markersize=9)
    axes.set(xlabel=outcome.title, ylabel="Still talking", ylim=(0, 1.03), xlim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return _svg(figure, [axes], mark)


def moods(turns: pd.DataFrame, names: Sequence[str], mark: str) -> str:
    figure = Figure((7.5, 3), layout="constrained")
    both = list(figure.subplots(1, 2))
    for axes, measure, limits in zip(both, "WR", ((-1, 1), (0, 1)), strict=True):
        for name, colour, dashes, rows in _by_condition(turns, names):
            means = rows.groupby("turn")[measure].agg(["mean", "sem"])
            axes.plot(means["mean"], dashes, marker=".", color=colour, label=name)
            low, high = (means["mean"] + side * means["sem"] for side in (-1, 1))
            axes.fill_between(means.index, low, high, color=colour, alpha=0.13, linewidth=0)
        axes.set(xlabel="Turn", ylabel=measure, ylim=limits)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return _svg(figure, both, mark)


def _by_condition(
    turns: pd.DataFrame, names: Sequence[str]
) -> Iterator[tuple[str, str, str, pd.DataFrame]]:
    for name, colour, dashes in zip(names, cycle(_COLOURS), cycle(_DASHES)):
        if len(rows := turns[turns["condition"] == name]):
            yield name, colour, dashes, rows


def _svg(figure: Figure, panels: list[Axes], mark: str) -> str:
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_title(mark, loc="left", color="#B00020", fontweight="bold")
    panels[0].legend(frameon=False)
    text = io.StringIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The browser draws the text, in its own fonts.
        figure.savefig(
            text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    return text.getvalue()[text.getvalue().index("<svg") :]
