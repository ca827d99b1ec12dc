import csv
import json
import sqlite3
import stat

import pytest


def test_piped_chat_gives_a_reply_per_line_and_teaching_lasts(rapport):
    lines = ["\ufeffWhat's the capital of Peru?", "", "秘鲁的首都是哪里", "bad bytes \udcff\x1b[2J"]
    lines += ["Where is the spare key?", "/teach Under the [b]pot[/b].", "Where is the spare key?"]
    result = rapport(lines=[*lines, "/quit", "never read"])
    assert result.lines[:2] == ["The capital of Peru is Lima.", "秘鲁的首都是利马。"]
    assert len(result.lines) == 6 and result.lines[-1] == "Under the [b]pot[/b]."
    assert result.stderr == "" and "\x1b" not in result.stdout
    again = rapport("chat", "--no-log", lines=["where is the spare key"])
    assert again.lines == ["Under the [b]pot[/b]."]
    assert len(rapport("log", "list", "--json").lines) == 1


def test_json_chat_follows_the_contract(rapport):
    requests = [
        {"text": "My name is Ingrid", "conversation": "a"},
        {"text": "My cat died this morning", "conversation": "a"},
        "not json",
        {"text": 5},
        {"text": " "},
        {"text": "x" * 5000},
        {"text": "What's my name?", "conversation": "b"},
        {"text": "What's my name?", "conversation": "a"},
    ]
    turns = list(map(json.loads, rapport("chat", "--json", "--alpha", 0.3, lines=requests).lines))
    assert [list(turn) for turn in turns[2:6]] == [["error"]] * 4
    sad, stranger, known = turns[1], turns[6], turns[7]
    assert {"text", "reply", "source", "entities", "facts", "latency_ms"} < set(sad)
    assert sad["channels"]["text"]["label"] == "sad"
    assert [sad["channels"][name] for name in ("face", "gesture", "voice")] == [None] * 3
    assert sad["R"] == pytest.approx(turns[0]["R"] + sad["W"] * sad["C"])
    scores = [candidate["score"] for candidate in sad["candidates"]]
    assert len(scores) > 3 and scores == sorted(scores, reverse=True)
    assert sad["candidates"][0]["text"] == sad["reply"]
    for candidate in sad["candidates"]:
        expected = 0.3 * candidate["emotion"] + 0.7 * candidate["content"]
        assert candidate["score"] == pytest.approx(expected)
    assert (stranger["conversation"], stranger["turn"], stranger["R"]) == ("b", 1, 0.5)
    assert known["turn"] == 3 and "Ingrid" in known["reply"]
    assert "Ingrid" not in json.dumps(stranger)


def test_a_seed_makes_a_chat_repeatable(rapport):
    lines = ["hello", "tell me a joke", "I like cycling", "ok"]
    assert rapport("--seed", 3, lines=lines).lines == rapport("--seed", 3, lines=lines).lines


def test_rank_scores_candidates_in_their_order(rapport, tmp_path):
    requests = [
        {
            "context": ["What is the capital of France?"],
            "candidates": ["It is Lima.", "It is Paris.", "What is the capital of France?"],
        },
        {"context": [], "candidates": ["x"]},
        {"context": ["我的狗死了"], "candidates": ["太棒了，恭喜你！", "听到这个我很难过。"]},
        {"context": ["Hi"], "candidates": []},
    ]
    (file := tmp_path / "in.jsonl").write_text("\r\n".join(map(json.dumps, requests)), "utf-8-sig")
    fact, error, mood, empty = map(json.loads, rapport("rank", file).lines)
    assert fact["scores"][1] == max(fact["scores"]) and mood["scores"][1] > mood["scores"][0]
    assert "Line 2, context" in error["error"] and empty == {"scores": []}


def test_the_log_is_private_and_can_be_listed_shown_exported_and_erased(rapport, home, tmp_path):
    rapport(lines=["=HYPERLINK(1) 你好", "hello", "/new", "my secret is xylophone77"])
    assert {stat.S_IMODE(file.stat().st_mode) for file in home.glob("*.sqlite3*")} == {0o600}
    first, second = map(json.loads, rapport("log", "list", "--json").lines)
    assert (first["turns"], second["turns"]) == (2, 1) and first["duration_s"] > 0
    assert "Duration" in rapport("log", "list").stdout
    assert "you> my secret is xylophone77" in rapport("log", "show", 2).lines
    rapport("log", "export", "--out", out := tmp_path / "turns.csv")
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert [row["text"] for row in rows][:2] == ["'=HYPERLINK(1) 你好", "hello"]
    assert "already exists" in rapport("log", "export", "--out", out, status=1).stderr
    assert "--yes" in rapport("log", "delete", 2, status=1).stderr
    rapport("log", "delete", 2, "--yes")
    assert not any(b"xylophone77" in f.read_bytes() for f in home.rglob("*") if f.is_file())
    assert len(rapport("log", "export").lines) == 2
    assert "no conversation 2" in rapport("log", "show", 2, status=1).stderr


def test_a_damaged_or_newer_log_is_left_alone(rapport, home):
    rapport("log", "list")
    db = sqlite3.connect(home / "log.sqlite3", isolation_level=None)
    db.execute("UPDATE alembic_version SET version_num = '9999'")
    db.close()
    assert "newer Rapport" in rapport("log", "list", status=1).stderr
    (home / "log.sqlite3").write_bytes(damage := b"not a database" * 500)
    assert "--no-log" in rapport(lines=["hi"], status=1).stderr
    assert "FAILED  log" in rapport("doctor", status=1).stdout
    assert (home / "log.sqlite3").read_bytes() == damage


@pytest.mark.parametrize(
    ("toml", "named"),
    [
        ("[replies]\nalhpa = 1", "replies.alhpa is not a setting"),
        ("colour = 1", "colour is not a setting"),
        ("[knowledge]\nhops = 9", "knowledge.hops cannot be 9"),
        ("[replies]\nsources = ['oracle']", "'oracle'"),
        ("[replies", "is not TOML"),
    ],
)
def test_a_bad_setting_is_named(rapport, tmp_path, toml, named):
    (file := tmp_path / "settings.toml").write_text(toml, "utf-8-sig")
    (line,) = rapport("chat", "--config", file, status=1).stderr.splitlines()
    assert named in line


@pytest.mark.parametrize(
    "arguments", [("--alpha", "1.5"), ("--alpha", "nan"), ("--config", "absent")]
)
def test_a_bad_option_gets_one_line(rapport, arguments):
    (line,) = rapport("chat", *arguments, status=1).stderr.splitlines()
    assert arguments[1] in line
