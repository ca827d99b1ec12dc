import json
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from adapters.candidate import Precedence
from adapters.settings import BotSettings, ReplySettings
from adapters.turn import Conversation
from app.bot import Bot
from app.cli import cli
from app.importing import corpus
from app.importing.options import folder_of
from app.study.freeze import check_unchanged, fingerprints
from app.study.protocol import read_protocol
from models.errors import RapportError

OWN_ONLY = BotSettings(ReplySettings(sources=("retrieval",), starter=False, seed=0))
HOURS = "What are your opening hours on Monday?"
RUN_BOT = Path(__file__).parents[2] / "run_bot.py"


@pytest.fixture
def run(warm):
    """The real command, in this process, which has the models loaded already."""

    def run(*arguments):
        return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)

    return run


def written(path, *pairs):
    path.write_text("".join(f"{prompt}\t{reply}\n" for prompt, reply in pairs), "utf-8")
    return path


def listed(run, *options):
    lines = run("corpus", "list", "--json", *options).stdout.splitlines()
    return {Path(row["file"]).name: row["pairs"] for row in map(json.loads, lines)}


def own_reply(bot, text):
    turn = bot.respond(text, Conversation())
    assert not turn.failures
    best = turn.ranking[0].candidate
    return best.text if best.precedence >= Precedence.OWN else None


def stored_files(home):
    return [path for path in (*home.iterdir(), *home.glob("dialogues.index/*")) if path.is_file()]


def parts(count):
    return [(f"Where is part {n} of the engine kept?", f"On shelf {n}.") for n in range(count)]


def test_a_running_chat_follows_each_add_edit_and_remove(run, home, tmp_path):
    bot = Bot(OWN_ONLY)
    faq = written(tmp_path / "faq.tsv", (HOURS, "9 to 5, says Quillon."), ("Well?", "Oh shit."))
    added = run("corpus", "add", faq)
    assert "Added 1 pair" in added.stdout and "“Well?”" in added.stderr
    assert own_reply(bot, HOURS) == "9 to 5, says Quillon."
    assert "already" in run("corpus", "add", faq).stdout

    written(faq, (HOURS, "10 to 6, says Zephyrine."), ("Who keeps the marmoset?", "Nobody."))
    assert "in place of" in run("corpus", "add", faq).stdout
    assert listed(run) == {"faq.tsv": 2}
    assert own_reply(bot, HOURS) == "10 to 6, says Zephyrine."
    private = (path for path in stored_files(home) if path.suffix != ".lock")
    assert {stat.S_IMODE(path.stat().st_mode) for path in private} == {0o600}

    run("corpus", "remove", "faq")
    assert listed(run) == {} and own_reply(bot, HOURS) is None
    left = b"".join(path.read_bytes() for path in stored_files(home)).lower()
    assert [word for word in (b"quillon", b"zephyrine", b"marmoset") if word in left] == []


def test_a_large_corpus_is_searched_by_its_words_and_its_index_is_rebuilt(run, home, tmp_path):
    bot = Bot(OWN_ONLY)
    run(
        "corpus", "add", written(tmp_path / "a.tsv", *parts(10_001), ("怎么取消订单？", "打电话。"))
    )
    assert own_reply(bot, "Where do you keep part 7312 of the engine?") == "On shelf 7312."
    assert own_reply(bot, "Where is part 77312 of the engine kept?") is None
    (index,) = home.glob("dialogues.index/file-*")
    index.write_bytes(index.read_bytes()[:8192] + b"damage" * 5000)
    assert own_reply(bot, "请问订单怎么取消") == "打电话。"


def test_an_import_killed_while_it_writes_changes_nothing(run, home, tmp_path):
    file = written(tmp_path / "parts.tsv", (HOURS, "9 to 5."))
    run("corpus", "add", file)
    written(file, *parts(60_000))
    with (
        closing(sqlite3.connect(home / "dialogues.sqlite3", timeout=0, isolation_level=None)) as db,
        subprocess.Popen([sys.executable, RUN_BOT, "corpus", "add", file]) as importing,
    ):
        locked = 0
        while locked < 20:  # Long enough for it to be the import's own transaction.
            with pytest.raises(subprocess.TimeoutExpired):
                importing.wait(0.01)
            try:
                db.executescript("BEGIN IMMEDIATE; ROLLBACK")
                locked = 0
            except sqlite3.OperationalError:
                locked += 1
        importing.kill()
    bot = Bot(OWN_ONLY)
    assert listed(run) == {"parts.tsv": 1} and bot.chatbot.storage.count() == 1
    assert own_reply(bot, HOURS) == "9 to 5."
    run("corpus", "remove", file)
    assert list(home.glob("dialogues.index/file-*")) == []


def test_a_file_past_the_limit_is_refused(run, tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "MAX_PAIRS", 5)
    with pytest.raises(RapportError, match="over 5 pairs"):
        run("corpus", "add", written(tmp_path / "parts.tsv", *parts(6)))
    assert listed(run) == {}


def test_a_database_from_before_imports_keeps_what_was_taught(run, home, tmp_path):
    from chatterbot.storage import SQLStorageAdapter

    storage = SQLStorageAdapter(database_uri=f"sqlite+pysqlite:///{home / 'dialogues.sqlite3'}")
    keys = {"search_text": "underthepot", "search_in_response_to": "whereisthekey"}
    storage.create("Under the pot.", "Where is the key?", conversation="taught", **keys)
    storage.close()
    assert listed(run) == {}
    run("corpus", "add", written(tmp_path / "faq.tsv", ("Where is the key?", "Lost.")))
    assert own_reply(Bot(OWN_ONLY), "Where's the key?") == "Under the pot."


def test_a_study_has_dialogues_of_its_own_and_they_are_frozen(run, tmp_path):
    run("study", "init", study := tmp_path / "study")
    run("corpus", "add", written(tmp_path / "mine.tsv", ("Where is the key?", "Under the pot.")))
    protocol = read_protocol(study)
    before = fingerprints(protocol, study)
    run("corpus", "add", written(tmp_path / "faq.tsv", (HOURS, "9 to 5.")), "--study", study)
    assert (listed(run), listed(run, "--study", study)) == ({"mine.tsv": 1}, {"faq.tsv": 1})
    bot = Bot(OWN_ONLY, folder_of(study))
    assert (own_reply(bot, HOURS), own_reply(bot, "Where is the key?")) == ("9 to 5.", None)
    with pytest.raises(RapportError, match="added dialogues changed"):
        check_unchanged(protocol, before, protocol, fingerprints(protocol, study))


def test_listing_loads_no_model(rapport):
    imports = rapport("corpus", "list", PYTHONPROFILEIMPORTTIME="1").stderr
    assert " torch\n" not in imports and " chatterbot\n" not in imports
