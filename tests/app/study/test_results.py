import json
import re
import shutil
import tomllib

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lifelines.utils import restricted_mean_survival_time
from scipy import stats

from app.study.power import sample_size
from app.study.protocol import Protocol, template
from app.study.results import survival
from app.study.results.analysis import durations
from app.study.results.report import render
from app.study.results.survival import Arm
from app.study.results.tables import Tables, variables
from app.study.stays import Stays

TEMPLATE = Protocol.model_validate(tomllib.loads(template("en")))


def arm(times, events=None):
    events = np.array([t > 0 for t in times] if events is None else events, bool)
    return Arm(
        np.abs(np.array(times, float)), events, np.arange(len(times)), np.ones(len(times), int)
    )


def test_the_6mp_trial_as_worked_by_klein_and_moeschberger():
    """Freireich et al., 1963. Weeks in remission; a minus is a censored time."""
    drug = arm(
        [6, 6, 6, 7, 10, 13, 16, 22, 23, -6, -9, -10, -11, -17, -19, -20, -25, -32, -32, -34, -35]
    )
    placebo = arm([1, 1, 2, 2, 3, 4, 4, 5, 5, 8, 8, 8, 8, 11, 11, 12, 12, 15, 17, 22, 23])
    assert (drug.median().value, placebo.median().value) == (23, 8)
    assert drug.curve.predict(23) == pytest.approx(0.448, abs=5e-4)
    assert survival.common_horizon([drug, placebo]) == 35
    values = drug.pseudo_values(35)
    assert values.mean() == pytest.approx(23.29, abs=0.005)
    assert values.std() / 21**0.5 == pytest.approx(2.83, abs=0.005)
    comparison = survival.between(drug, placebo, 35)
    assert comparison.test == "log-rank χ²(1) = 16.79" and comparison.p == pytest.approx(
        4.17e-5, 0.01
    )


@given(st.lists(st.tuples(st.integers(0, 12), st.booleans()), min_size=1, max_size=20))
def test_pseudo_values_average_to_the_area_under_lifelines_curve(sessions):
    one = arm(*zip(*sessions, strict=True))
    horizon = survival.common_horizon([one])
    area = restricted_mean_survival_time(one.curve, horizon)
    assert one.pseudo_values(horizon).mean() == pytest.approx(area)


@given(st.lists(st.integers(1, 30), min_size=1, max_size=12))
def test_with_no_censoring_the_median_is_the_ordinary_one(times):
    assert arm(times).median().value == np.median(times)


def test_with_no_censoring_and_one_order_it_is_the_paired_t_test():
    a, b = np.random.default_rng(0).exponential(5, (2, 15))
    assert survival.within(arm(a), arm(b), 99).p == pytest.approx(stats.ttest_rel(a, b).pvalue)


def test_holms_correction():
    assert survival.holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert survival.holm([float("nan"), 0.02]) == pytest.approx([float("nan"), 0.04], nan_ok=True)


def sessions_of(protocol, stays, people, chance, tiring=1.0, crashes=0.0):
    seconds, rows = stays.draw(people, 2, chance), []
    for person in range(people):
        for position in (1, 2) if protocol.design == "within" else (1,):
            index = (person + position) % 2
            stay = seconds[person, index] * tiring ** (position - 1)
            stop = 600 * (chance.random() if chance.random() < crashes else 1)
            rows.append(
                (person, position, protocol.names[index], "ended", stay < stop, min(stay, stop))
            )
    return pd.DataFrame(
        rows, columns=["participant", "position", "condition", "end_reason", "event", "active_s"]
    )


def alarms(protocol, stays, people, studies, **more):
    chance = np.random.default_rng(0)
    tables = (sessions_of(protocol, stays, people, chance, **more) for _ in range(studies))
    return np.mean(
        [durations(protocol, t, "active_time").comparisons["no_emotion"].p < 0.05 for t in tables]
    )


@pytest.mark.parametrize("design", ["within", "between"])
def test_false_alarms_are_one_in_twenty_and_the_planned_size_has_its_power(design):
    protocol, planted = TEMPLATE.model_copy(update={"design": design}), Stays(4, 1.5)
    assert 0.03 < alarms(protocol, Stays(4, 1), 40, 1000, tiring=0.7, crashes=0.1) < 0.07
    assert 0.72 < alarms(protocol, planted, sample_size(protocol, planted, 0.8, 0.05), 300) < 0.88


@pytest.mark.parametrize("design", ["within", "between"])
@pytest.mark.parametrize(
    "held",
    [
        [],
        [(1, "full", True)],
        [(n, "full", True) for n in range(5)],
        [(n, c, False) for n in range(5) for c in TEMPLATE.names],
    ],
    ids=["nobody", "one participant", "an empty arm", "all censored"],
)
def test_thin_data_gives_an_honest_page(design, held):
    protocol = TEMPLATE.model_copy(update={"design": design, "title": "<script>x</script>"})
    blank = {table: dict.fromkeys(columns) for table, columns in variables(protocol).items()}
    times = dict.fromkeys(("wall_s", "active_s", "idle_s", "bot_s", "turns"), 60)
    rows = dict.fromkeys(blank, []) | {  # noqa: RUF024
        "participants": [
            blank["participants"]
            | {"participant": n, "participant_id": f"P{n}", "sequence": "full > no_emotion"}
            for n in {n for n, *_ in held}
        ],
        "sessions": [
            blank["sessions"]
            | times
            | {
                "participant": n,
                "position": 1,
                "condition": name,
                "event": left,
                "end_reason": "left" if left else "cap",
            }
            for n, name, left in held
        ],
    }
    page = render(Tables(protocol, None, "real", rows))
    assert (
        "cannot be compared" in page
        and "<script>" not in page
        and not re.search(r"\b(nan|inf)\b", page)
    )
    assert ("was not held" in page) == (0 < len(held) < 10)


@pytest.mark.usefixtures("warm")
def test_a_simulation_goes_through_the_whole_pipeline(rapport, study, exported, tmp_path):
    real, out = study(language="zh", timing={"reply_delay_seconds": 2}), tmp_path / "simulated"
    rapport(
        "study", "simulate", real, "--participants", 24, "--ratio", 3, "--minutes", 2, "--out", out
    )
    rapport("study", "report", out, "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "The conditions differ" in page and page.count("SIMULATED") > page.count("<table") > 5
    assert "gender: woman" in page and not re.search(r"(src|href)=\"[^#]", page)
    assert "SIMULATED" in rapport("study", "status", out).stdout

    tables = exported(out)
    about = json.loads(
        (folder := tables.pop("folder")).joinpath("dataset_description.json").read_bytes()
    )
    assert {name for rows in tables.values() for name in rows[0]} == {
        v["name"] for v in about["variableMeasured"]
    }
    assert {row["data"] for rows in tables.values() for row in rows} == {"simulated"}
    assert {session["end_reason"] for session in tables["sessions"]} == {"left", "cap"}
    [file] = folder.glob("data/*turns*")
    assert pd.read_csv(file)["text"].tolist() == [turn["text"] for turn in tables["turns"]]

    assert "simulated" in rapport("study", "run", out, "--participant", "P1", status=1).stderr
    shutil.copy(out / "study.sqlite3", real)
    assert "cannot mix" in rapport("study", "status", real, status=1).stderr
