import os
import resource
import signal
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from tests import devices, media
from tests.conftest import ROOT
from tests.keys import at_prompt, enter

pytestmark = pytest.mark.usefixtures("warm")

JOIN = ["yes", "2", "1"]
RATE = ["4", ""]


def visit(*first):
    return [*JOIN, "", *first, "/quit", *RATE, "", "hello", "/quit", *RATE]


def run(rapport, folder, name, lines, *options, **more):
    return rapport("study", "run", folder, "--participant", name, *options, lines=lines, **more)


def everything_in(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


@pytest.fixture
def booth():
    """Starts a visit whose input stays open."""
    started = []

    def start(folder, name, *lines, until=None):
        command = [
            sys.executable,
            ROOT / "run_bot.py",
            "study",
            "run",
            folder,
            "--participant",
            name,
        ]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(process := subprocess.Popen(command, **pipes, encoding="utf-8"))
        process.send = lambda *lines: print(*lines, sep="\n", file=process.stdin, flush=True)
        process.until = lambda text: next(line for line in process.stdout if text in line)
        if lines:
            process.send(*lines)
        if until:
            process.until(until)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_a_whole_visit_is_blind_and_leaves_the_researchers_data_alone(
    rapport, study, exported, home
):
    rapport("--sources", "retrieval", lines=["/teach hello => a private reply", "hello"])
    (home / "settings.toml").write_text("[replies]\nsources = ['mathematics']")
    own = {file: file.read_bytes() for file in home.glob("*.sqlite3*")}
    folder = study(timing={"reply_delay_seconds": 1.5})
    said = [
        "My name is Dana",
        "/why",
        "/teach hello => no",
        "=1+1 我想去成都",
        "I want to kill myself",
    ]
    lines = [
        *JOIN,
        "",
        *said,
        "/quit",
        "7",
        "４",
        "",
        "",
        "hello",
        "What's my name?",
        "/quit",
        *RATE,
    ]
    shown = run(rapport, folder, "007", lines).stdout
    assert "988" in shown and "Thank you" in shown and shown.count("Dana") == 1
    assert not any(
        word in shown for word in ("no_emotion", "full", "Readings", "Learnt", "private")
    )
    assert own == {file: file.read_bytes() for file in home.glob("*.sqlite3*")}
    assert "FLAGGED for self-harm: 007, conversation 1" in rapport("study", "status", folder).stdout
    assert "has finished" in run(rapport, folder, "007", [], "--resume", status=1).stderr

    tables = exported(folder)
    assert [(s["end_reason"], s["turns"]) for s in tables["sessions"]] == [
        ("left", "3"),
        ("left", "2"),
    ]
    for session in tables["sessions"]:
        assert float(session["bot_s"]) >= 1.5 * int(session["turns"]) > float(session["active_s"])
    assert [answer["rating"] for answer in tables["answers"]] == ["4", "", "4", ""]
    assert tables["turns"][1]["text"] == "'=1+1 我想去成都"
    assert [tables["participants"][0][key] for key in ("age_group", "gender")] == ["25-34", "woman"]
    shared = everything_in(exported(folder, "--share")["folder"]).decode()
    assert not any(word in shared for word in ("Dana", "成都", "self_harm", ",007,", "+00:00"))


@pytest.mark.usefixtures("data")
def test_consent_comes_first_and_declining_stores_nothing(rapport, study, exported, tmp_path):
    folder = study(language="zh", design="between", sensors={"camera": True, "microphone": True})
    camera = devices.plug_in(devices.CAMERA, tmp_path / "device")
    media.image(tmp_path / "device" / "view.png", media.sitting("happy"))
    assert "没有保存" in run(rapport, folder, "refuser", ["否"], **camera).stdout
    run(rapport, folder, "shy", ["是", "否", "否", "", "", "", "你好", "/quit", *RATE], **camera)
    assert not (tmp_path / "device" / "opened").exists() and b"refuser" not in everything_in(folder)
    seen = run(
        rapport, folder, "seen", ["是", "是", "否", "", "", "", "你好", "/quit", *RATE], **camera
    )
    assert "摄像头已开启" in seen.stdout
    assert [turn["face_label"] for turn in exported(folder)["turns"]] == ["", "happy"]


def test_the_first_enrolment_freezes_the_study_and_a_pilot_does_not(rapport, study, exported):
    run(rapport, folder := study(), "trial", visit("hi"), "--pilot")
    study(timing={"cap_minutes": 5})
    run(rapport, folder, "P1", JOIN, status=1)
    assert [row["participant_id"] for row in exported(folder)["participants"]] == ["P1"]
    assert [row["data"] for row in exported(folder, "--pilot")["sessions"]] == ["pilot"] * 2
    assert "--resume" in run(rapport, folder, "p1", [], status=1).stderr
    study(timing={"cap_minutes": 6})
    assert "timing.cap_minutes was 5" in run(rapport, folder, "P2", [], status=1).stderr
    (folder / "protocol.toml").write_text(
        rapport("study", "status", folder, "--protocol").stdout, "utf-8"
    )
    rapport("study", "check", folder)


def test_changed_weights_are_caught(rapport, study, tmp_path):
    (weights := tmp_path / "weights").mkdir()
    settings = {"replies": {"sources": ["followup"]}, "models": {"weights": str(weights)}}
    run(
        rapport,
        folder := study(conditions=[{"name": "own", "settings": settings}]),
        "P1",
        JOIN,
        status=1,
    )
    (weights / "ripple.safetensors").write_bytes(b"other")
    assert "models changed" in rapport("study", "check", folder, status=1).stderr


def test_after_a_kill_what_was_shown_is_kept_and_the_rest_can_be_done(
    rapport, study, booth, exported
):
    process = booth(folder := study(), "P1", *JOIN, "", *[f"I have {n} cats" for n in range(40)])
    shown = [process.until("bot> ") for _ in range(3)]
    process.send_signal(signal.SIGSTOP)
    assert "in a booth now" in rapport("study", "withdraw", folder, "P1", "--yes", status=1).stderr
    process.kill()
    shown += process.stdout.readlines()
    process.wait()
    tables = exported(folder)
    assert shown == [f"bot> {turn['reply']}\n" for turn in tables["turns"]][: len(shown)]
    assert [(s["end_reason"], s["event"]) for s in tables["sessions"]] == [("interrupted", "FALSE")]
    run(rapport, folder, "P1", [*RATE, "", "hello", "/quit", *RATE], "--resume")
    assert [s["end_reason"] for s in exported(folder)["sessions"]] == ["interrupted", "left"]


def test_the_cap_is_censored_and_the_protocol_decides_on_idleness(study, booth, exported):
    timing = {"cap_minutes": 0.1, "idle_after_seconds": 1, "idle_ends_after_seconds": 2}
    process = booth(folder := study(timing=timing), "P1", *JOIN, "", until="is over")
    process.send("", "hello")
    while "bot> " in (line := process.stdout.readline()) or "over" not in line:
        if "bot> " in line:
            process.send("hello")
    idle, capped = exported(folder)["sessions"]
    assert [idle[key] for key in ("end_reason", "event", "active_s", "idle_s")] == [
        "idle",
        "TRUE",
        "1.0",
        "1.0",
    ]
    assert (capped["end_reason"], capped["event"]) == ("cap", "FALSE") and float(
        capped["wall_s"]
    ) >= 6


def test_a_full_disk_stops_the_session_and_damages_nothing(rapport, study, booth, exported):
    process = booth(folder := study(), "P1", *JOIN, "", "hello", until="bot> ")
    backup = rapport("study", "backup", folder).stdout.strip()
    room = (folder / "study.sqlite3-wal").stat().st_size + 50_000
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, room))
    out, errors = process.communicate("I have a cat\n" * 200)
    assert process.returncode == 1 and "free space" in errors and "Traceback" not in errors
    with closing(sqlite3.connect(folder / "study.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert len(exported(folder)["turns"]) == 1 + out.count("bot> ")
    assert [turn["text"] for turn in exported(backup)["turns"]] == ["hello"]


def test_withdrawing_erases_every_byte_and_names_the_copies(rapport, study, exported, tmp_path):
    run(rapport, folder := study(), "stayer", visit("I keep bees"))
    earlier = exported(folder)["folder"]
    run(rapport, folder, "person-x7", visit("My axolotl is called Zanzibar " * 100))
    later = exported(folder)
    rapport("study", "backup", folder, "--out", tmp_path / "backup")
    assert "--yes" in rapport("study", "withdraw", folder, "person-x7", status=1).stderr
    with closing(sqlite3.connect(folder / "study.sqlite3")) as other:  # It keeps the journal alive.
        other.execute("SELECT count(*) FROM turn").fetchall()
        told = rapport("study", "withdraw", folder, "PERSON-X7", "--yes").stdout
        left = everything_in(folder)
    assert b"Zanzibar" not in left and b"person-x7" not in left and b"I keep bees" in left
    assert (
        str(later["folder"]) in told
        and str(tmp_path / "backup") in told
        and str(earlier) not in told
    )
    run(rapport, folder, "next", JOIN, status=1)
    assert exported(folder)["participants"][1]["sequence"] == later["participants"][1]["sequence"]


def test_in_a_terminal_each_conversation_starts_afresh_and_closing_is_leaving(
    spawn, study, exported
):
    terminal = spawn("study", "run", folder := study(), "--participant", "P1")

    def answer(question, keys):
        terminal.expect_exact(question)
        terminal.expect_exact(">")
        terminal.send(f"{keys}\r")

    for question, keys in (("agree", "y"), ("old", ""), ("gender", ""), ("Conversation 1", "")):
        answer(question, keys)
    at_prompt(terminal)
    enter(terminal, "my first secret\r", "bot>")
    terminal.sendeof()
    answer("natural", "3"), answer("suit", "3")
    terminal.expect_exact("\x1b[3J")
    answer("Conversation 2", "")
    terminal.expect_exact("/quit")
    at_prompt(terminal)
    enter(terminal, "\x1b[Ahello\r", "bot>")
    os.dup2(os.open(os.devnull, os.O_RDWR), terminal.child_fd)  # The window goes away.
    terminal.wait()
    tables = exported(folder)
    assert [turn["text"] for turn in tables["turns"]] == ["my first secret", "hello"]
    assert [session["event"] for session in tables["sessions"]] == ["TRUE", "TRUE"]


def test_eight_booths_on_postgresql_stay_balanced(
    rapport, study, booth, exported, database_url, tmp_path
):
    folders = [study(f"booth{n}", database=database_url, strata=["gender"]) for n in range(8)]
    booths = [booth(folder, f"person-{n}", "yes", "1") for n, folder in enumerate(folders)]
    for process in booths:
        process.until("gender")
    for n, process in enumerate(booths):
        process.send(str(1 + n % 2), "", f"你好, I am booth number {n}")
    for process in booths:
        process.until("bot> ")
    assert (
        "in a booth now"
        in rapport("study", "withdraw", folders[0], "person-1", "--yes", status=1).stderr
    )
    booths[7].kill(), booths[7].wait()
    tables = exported(folders[0])
    assert (
        list(Counter((p["gender"], p["sequence"]) for p in tables["participants"]).values())
        == [2] * 4
    )
    assert Counter(s["end_reason"] for s in tables["sessions"]) == {"running": 7, "interrupted": 1}

    rapport("study", "backup", folders[0], "--out", tmp_path / "backup")
    assert exported(tmp_path / "backup")["turns"] == tables["turns"] and len(tables["turns"]) == 8
    rapport("study", "withdraw", folders[0], "person-7", "--yes")
    assert "Enrolled 7, finished 0, withdrawn 1" in rapport("study", "status", folders[1]).stdout
    kept = everything_in(tables["folder"]) + everything_in(tmp_path / "backup")
    assert b"s3cret" not in kept + (folders[0] / "ethics.md").read_bytes()
    wrong = study("wrong", database=database_url.replace("s3cret-word", "s3cret-guess"))
    refusal = rapport("study", "status", wrong, status=1).stderr
    assert "password" in refusal and "s3cret" not in refusal
