import json
import re
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from adapters.settings import BotSettings, ReplySettings
from app.bot import Bot
from app.chat import Chat

QUICK = BotSettings(ReplySettings(sources=("retrieval", "facts", "followup"), seed=0))
ORCHARD = """\
subject,relation,object
Pellam Orchard,owner,Ida Quennell
Pellam Orchard,founded in,1911
Pellam Orchard,phone number,0555 0142
Pellam Orchard,main_crop,quinces
Ida Quennell,birthPlace,Tarnwick
Ida Quennell,spouse,Osric Vale
Brindle Farm,owner,Hob Marrable
Peru,capital,Quennellton
青禾书屋,营业时间,9:00-21:30
青禾书屋,店长,林晚舟
林晚舟,毕业院校,南屿大学
"""


@pytest.fixture
def orchard(tmp_path):
    (path := tmp_path / "orchard.csv").write_text(ORCHARD, "utf-8")
    return path


@pytest.fixture
def say(warm):
    bot = Bot(QUICK)

    def say(*texts):
        chat = Chat(bot, None)
        return [chat.say(text) for text in texts][-1]

    return say


def listed(rapport):
    rows = map(json.loads, rapport("knowledge", "list", "--json").lines)
    return {Path(row["file"]).name: row["facts"] for row in rows}


def test_a_running_chat_follows_each_add_edit_and_remove(say, rapport, orchard, home):
    question = "Who owns Pellam Orchard?"
    assert not say(question)["facts"]
    assert "Added 11 facts" in rapport("knowledge", "add", orchard).stdout
    assert say(question)["facts"] == [["Pellam Orchard", "owner", "Ida Quennell"]]
    assert "already" in rapport("knowledge", "add", orchard).stdout
    orchard.write_text(ORCHARD.replace("owner,Ida Quennell", "owner,Bea Stroud") + "a,b\n", "utf-8")
    assert "line 13" in rapport("knowledge", "add", orchard).stderr
    assert say(question)["reply"] == "Pellam Orchard's owner is Bea Stroud."
    assert listed(rapport) == {"orchard.csv": 11}
    shown = rapport("knowledge", "show", "peru").lines
    assert {"Peru\tcapital\tQuennellton\town", "Peru\tcapital\tLima\tstarter"} <= set(shown)
    assert stat.S_IMODE((home / "knowledge.sqlite3").stat().st_mode) == 0o600
    rapport("knowledge", "remove", "orchard")
    assert not say(question)["facts"] and not listed(rapport)
    assert not any(b"Stroud" in path.read_bytes() for path in home.glob("knowledge.*"))
    assert "Nothing is called" in rapport("knowledge", "show", "Pellam Orchard", status=1).stderr


def test_questions_follow_ups_and_what_the_graph_lacks(say, rapport, orchard):
    rapport("knowledge", "add", orchard)
    for *texts, expected in (
        ("How can I ring Pellam Orchard?", "0555 0142"),
        ("when was pellam orchard started", "1911"),
        ("Where was the owner of Pellam Orchard born?", "Tarnwick"),
        ("What does Hob Marrable own?", "Brindle Farm"),
        ("Is Ida Quennell the owner of Pellam Orchard?", "Yes."),
        ("Who owns Pellam Orchard?", "And Brindle Farm?", "Hob Marrable"),
        ("Who owns Pellam Orchard?", "Who is she married to?", "Osric Vale"),
        ("Tell me about Pellam Orchard", "1911"),
        ("青禾书屋几点开门？", "9:00-21:30"),
        ("青禾书屋的店长是哪个学校毕业的？", "南屿大学"),
        ("What is the capital of Peru?", "Quennellton"),
        ("What is the currency of Peru?", "sol"),
    ):
        assert expected in say(*texts)["reply"], texts
    assert "Yes" not in say("Is Hob Marrable the owner of Pellam Orchard?")["reply"]
    for lacking in ("How many people work at Pellam Orchard?", "青禾书屋的电话是多少？"):
        assert not say(lacking)["facts"], lacking


def test_a_doubtful_fact_is_hedged_and_the_generator_makes_none_up(rapport, warm, orchard):
    rapport("knowledge", "add", orchard)
    questions = ["What grows at Pellam Orchard?", "Is Ida Quennell rich?", "Was she ever famous?"]
    lines = rapport("--json", lines=[{"text": text} for text in questions]).lines
    doubtful, *unknown = map(json.loads, lines)
    assert "not sure" in doubtful["reply"] and "quinces" in doubtful["reply"]
    assert all(c["source"] != "visad" for turn in unknown for c in turn["candidates"])


def test_the_starter_data_can_be_left_out_and_rank_uses_the_graph(rapport, warm, orchard):
    rapport("knowledge", "add", orchard)
    questions = ["Who owns Brindle Farm?", "What is the capital of France?"]
    own, other = rapport("--no-starter", "--sources", "retrieval,facts", lines=questions).lines
    assert "Hob Marrable" in own and "Paris" not in other
    requests = [
        {"context": ["Who owns Brindle Farm?"], "candidates": ["Ida Quennell.", "Hob Marrable."]},
        {"context": ["I lost my keys today"], "candidates": ["Lost my keys today!", "Oh. Where?"]},
    ]
    for line in rapport("rank", "-", lines=requests).lines:
        worse, better = json.loads(line)["scores"]
        assert worse < better


def test_a_killed_import_leaves_the_earlier_version_whole(rapport, orchard, home):
    rapport("knowledge", "add", orchard)
    orchard.write_text("".join(f"Tree {n},height,{n} cm\n" for n in range(150_000)), "utf-8")
    command = [
        sys.executable,
        Path(__file__).parents[2] / "run_bot.py",
        "knowledge",
        "add",
        orchard,
    ]
    journal = home / "knowledge.sqlite3-wal"
    with subprocess.Popen(command) as adding:
        while adding.poll() is None and not (journal.exists() and journal.stat().st_size):
            time.sleep(0.001)
        adding.kill()
    assert adding.returncode and listed(rapport) == {"orchard.csv": 11}
    assert "Ida Quennell" in rapport("knowledge", "show", "Pellam Orchard").stdout


def test_the_guide_can_be_followed_word_for_word(rapport, warm, tmp_path, monkeypatch):
    guide = (Path(__file__).parents[2] / "docs" / "importing.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    for name, content in re.findall(r"as `(.+)`:\n\n```csv\n([^`]+)", guide):
        Path(name).write_text(content, "utf-8")
    for command in re.findall(r"^rapport (.+)", guide, re.M):
        rapport(*command.split())
    said, replies = (re.findall(f"^{who}> (.+)", guide, re.M) for who in ("you", "bot"))
    assert len(said) == 3 and rapport(lines=said).lines == replies
