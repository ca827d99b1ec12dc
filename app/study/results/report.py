"""`rapport study report`: one HTML page that needs nothing else."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, StrictUndefined

from app.study.protocol import Protocol
from app.study.results import plots
from app.study.results.analysis import analyse
from app.study.results.survival import Estimate
from app.study.results.tables import Tables, read_tables, variables
from app.study.store import Study

_NONE = "–"


def write_report(study: Study, out: Path) -> None:
    page = render(read_tables(study))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.touch(mode=0o600)
    out.write_text(page, "utf-8")
    study.note_copy("report", out)


def render(tables: Tables) -> str:
    protocol, book = tables.protocol, variables(tables.protocol)
    people, sessions, turns, answers = (
        pd.DataFrame(tables.rows[table], columns=list(book[table])) for table in book
    )
    analysis = analyse(protocol, sessions, answers)
    mark = "" if tables.data == "real" else tables.data.upper()
    drawn = [outcome for outcome in analysis.durations if any(map(len, outcome.arms.values()))]
    ours = turns[turns["condition"].isin(protocol.names)]
    pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    pages.filters |= {"estimate": _estimate, "p": _p}
    return pages.from_string(Path(__file__).with_name("report.html").read_text("utf-8")).render(
        p=protocol,
        mark=mark,
        frozen=tables.frozen,
        enrolled=len(people),
        analysis=analysis,
        curves={outcome.title: plots.curves(outcome, mark) for outcome in drawn},
        moods=plots.moods(ours, protocol.names, mark) if len(ours) else "",
        ratings=dict(_ratings(protocol, answers.merge(people, on="participant"))),
        conduct=_conduct(protocol, sessions, turns),
        coverage=_coverage(protocol, people, turns),
        left_out=list(_left_out(protocol, people, sessions)),
    )


def _ratings(
    protocol: Protocol, answers: pd.DataFrame
) -> Iterator[tuple[str, dict[str, list[str]]]]:
    """For each question, a row for everyone and for each demographic group."""
    for question in protocol.questions:
        if not question.scale:
            continue
        given = answers[answers["question"] == question.name].dropna(subset="rating")
        groups = {"All": given}
        for item in protocol.demographics:
            own = given[item.name]
            groups |= {f"{item.name}: {option}": given[own == option] for option in item.options}
            groups[f"{item.name}: not given"] = given[own.isna()]
        yield (
            f"{question.name}: {question.text(protocol.language)}",
            {
                group: [
                    _mean(rows[rows["condition"] == c]["rating"], question.scale)
                    for c in protocol.names
                ]
                for group, rows in groups.items()
                if len(rows) or group == "All"
            },
        )


def _conduct(
    protocol: Protocol, sessions: pd.DataFrame, turns: pd.DataFrame
) -> dict[str, list[str]]:
    held = [sessions[sessions["condition"] == name] for name in protocol.names]
    said = [turns[turns["condition"] == name] for name in protocol.names]
    rows = {
        f"Ended as “{reason}”": [_share(s["end_reason"] == reason) for s in held]
        for reason in sessions["end_reason"].unique()
    }
    for title, column in (("Idle", "idle_s"), ("Waiting for the bot", "bot_s")):
        rows[f"{title}, mean seconds"] = [_number(s[column].mean()) for s in held]
    for title, share in (("median", 0.5), ("95th percentile", 0.95)):
        latencies = (t["latency_ms"].astype(float).quantile(share) / 1000 for t in said)
        rows[f"Time to choose a reply, {title} seconds"] = [*map(_number, latencies)]
    rows["Replies that overran the delay"] = [_share(t["overrun"]) for t in said]
    rows["Turns on which a source failed"] = [_share(t["source_failed"]) for t in said]
    rows["Sessions flagged for self-harm or danger"] = [_share(s["flag"].notna()) for s in held]
    return rows


def _coverage(
    protocol: Protocol, people: pd.DataFrame, turns: pd.DataFrame
) -> dict[str, list[str]]:
    said = [turns[turns["condition"] == name] for name in protocol.names]
    allocated = people["sequence"].astype(str).str.split(" > ")
    arms = [people.loc[[name in own for own in allocated]] for name in protocol.names]
    sensors, rows = protocol.sensors, {}
    for sensor in ("camera", "microphone"):
        if getattr(sensors, sensor):
            rows[f"People who agreed to the {sensor}"] = [
                _share(a[f"{sensor}_consent"]) for a in arms
            ]
    for channel in ("text", *["face", "gesture"] * sensors.camera, *["voice"] * sensors.microphone):
        rows[f"Turns with a {channel} reading"] = [
            _share(t[f"{channel}_label"].notna()) for t in said
        ]
    if sensors.camera or sensors.microphone:
        rows["Turns with a device fault"] = [_share(t["sensor_failed"]) for t in said]
    return rows


def _left_out(
    protocol: Protocol, people: pd.DataFrame, sessions: pd.DataFrame
) -> Iterator[tuple[str, str]]:
    ends = dict(
        zip(
            zip(sessions["participant"], sessions["condition"], strict=True),
            sessions["end_reason"],
            strict=True,
        )
    )
    for number, name, sequence in people[["participant", "participant_id", "sequence"]].to_numpy():
        for condition in sequence.split(" > "):
            end = ends.get((number, condition))
            if end in (None, "running"):
                what = "is still running" if end else "was not held"
                pairs = ", so they are in no paired test of it" * (protocol.design == "within")
                yield name, f"Their conversation in {condition} {what}{pairs}."


def _mean(ratings: pd.Series[Any], scale: tuple[int, int]) -> str:
    mean = Estimate.mean(ratings.to_numpy(float))
    mean = replace(mean, low=max(mean.low, scale[0]), high=min(mean.high, scale[1]))
    return f"{_estimate(mean)}, n = {len(ratings)}" if len(ratings) else _NONE


def _share(flags: pd.Series[Any]) -> str:
    return f"{int(flags.sum())} of {len(flags)} ({flags.mean():.0%})" if len(flags) else _NONE


def _estimate(estimate: Estimate) -> str:
    if not math.isfinite(estimate.low):
        return _number(estimate.value)
    return f"{_number(estimate.value)} [{_number(estimate.low)}, {_number(estimate.high)}]"


def _number(value: float) -> str:
    return _NONE if math.isnan(value) else "not reached" if math.isinf(value) else f"{value:.2f}"


def _p(value: float) -> str:
    return _NONE if math.isnan(value) else "< .001" if value < 0.001 else f"{value:.3f}".lstrip("0")
