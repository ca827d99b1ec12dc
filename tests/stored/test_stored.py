"""What every release wrote must open whole. See write.py for what is in it."""

import csv
import json
import shutil
from pathlib import Path

import pytest

RELEASES = sorted(home.parent for home in Path(__file__).parent.glob("*/home"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def rows(result):
    return [json.loads(line) for line in result.lines]


def test_a_home_folder_opens_whole(release, rapport, home, warm):
    shutil.copytree(release / "home", home, dirs_exist_ok=True)
    logged = rows(rapport("log", "export"))
    assert [(turn["id"], turn["text"]) for turn in logged] == [
        (1, "My cat died"),
        (2, "我喜欢爬山"),
    ]
    assert "text: sad" in rapport("log", "show", 1).stdout
    assert rows(rapport("corpus", "list", "--json"))[0]["pairs"] == 2
    assert rows(rapport("knowledge", "list", "--json"))[0]["facts"] == 2
    expected = {
        "Where is the spare key?": "Under the pot.",
        "When does the library open?": "At nine.",
        "图书馆几点开门？": "九点。",
        "Tell me about Quillon": "Onward",
        "青岚的作者是谁？": "林溪",
    }
    turns = rows(rapport("--json", lines=[{"text": text} for text in expected]))
    assert [turn["text"] for turn in turns if expected[turn["text"]] in turn["reply"]] == [
        *expected
    ]
    best = turns[0]["candidates"][0]  # Its settings have an alpha of their own.
    assert best["score"] == pytest.approx(0.3 * best["emotion"] + 0.7 * best["content"])
    assert [row["turns"] for row in rows(rapport("log", "list", "--json"))] == [1, 1, 5]


def test_a_study_opens_whole(release, rapport, tmp_path):
    study, out = shutil.copytree(release / "study", tmp_path / "study"), tmp_path / "export"
    status = rapport("study", "status", study).stdout
    assert "Enrolled 2, finished 2" in status and "CHANGED" not in status
    for command, things in (("corpus", "pairs"), ("knowledge", "facts")):
        assert rows(rapport(command, "list", "--json", "--study", study))[0][things] == 2
    rapport("study", "export", study, "--out", out)
    tables = {
        file.stem.split("-")[-1]: list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
        for file in (out / "data").iterdir()
    }
    assert [turn["text"] for turn in tables["turns_data"]] == ["I keep bees", "你好", "hello"] * 2
    assert sorted(map(len, tables.values())) == [2, 4, 6, 8]
    rapport("study", "report", study, "--out", tmp_path / "report.html")
    assert "Erased P01" in rapport("study", "withdraw", study, "P01", "--yes").stdout
