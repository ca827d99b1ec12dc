"""Each fault ends in a reply or in one line, with nothing lost."""

import json
import os
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
import termios
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pexpect
import pytest

from app.log.store import Log
from knowledge.starter import starter_graph
from tests.conftest import ROOT
from tests.keys import at_prompt, enter

pytestmark = pytest.mark.usefixtures("warm")

QUICK = ("--sources", "retrieval,facts,followup", "--no-starter")
STOPPED = "Stopped. What was finished has been kept."
# Without this capability, root is bound by permissions as other users are.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.fixture
def launch():
    """Starts the real command, with its output buffered as it is for users."""
    started = []

    def launch(*arguments, under=(), stdout=subprocess.PIPE, **environment):
        process = subprocess.Popen(
            [*under, sys.executable, ROOT / "run_bot.py", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"PYTHONUNBUFFERED": ""} | environment,
        )
        started.append(process)
        return process

    yield launch
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def blocking(tmp_path):
    """Options under which a message that ends in "now" is never answered."""
    settings = "[replies]\nadapters = ['tests.unruly.Blocked']\nadapter_timeout_s = 3600"
    (tmp_path / "blocking.toml").write_text(settings, "utf-8")
    return (*QUICK, "--config", tmp_path / "blocking.toml")


def say(process, text):
    print(text, file=process.stdin, flush=True)
    return process.stdout.readline()


def last_words(process, status=1):
    """The one line on standard error."""
    (line,) = process.communicate()[1].splitlines()
    assert process.returncode == status
    return line


def logged():
    log = Log()
    texts = [record["text"] for record in log.records()]
    log.engine.dispose()
    return texts


def fill_log(*texts):
    log = Log()
    for number, text in enumerate(texts, 1):
        log.add("key", {"conversation": "default", "turn": number, "text": text}, 1)
    log.engine.dispose()


def punch_hole(path):
    """Its size and its first and last pages stay as they were."""
    content = bytearray(path.read_bytes())
    content[4096:-4096] = bytes(len(content) - 8192)
    path.write_bytes(content)
    return content


def test_escapes_and_markup_stay_text_wherever_they_come_from(rapport, tmp_path):
    odd = "[bold]x[/red] :smile: [link=a]\x1b]0;title\x07\x1b[2J\x9b31m\u202e"
    shown = "[bold]x[/red] :smile: [link=a]"
    corpus, graph = tmp_path / "[b]faq.tsv", tmp_path / "[b]graph.nt"
    corpus.write_text(f"Where is the spare key?\tUnder {odd}\n", "utf-8")
    label, value = "<http://www.w3.org/2000/01/rdf-schema#label>", json.dumps(odd)
    rows = [f'{label} "Quillon"', f"<urn:x:motto> {value}", "<urn:x:%1B%5B2J%5Bi%5D> <urn:x:b>"]
    lines = [*(f"<urn:x:a> {row} ." for row in rows), f"<urn:x:b> {label} {value} .", odd]
    graph.write_text("\n".join(lines), "utf-8")
    said = [f"I like {odd}", "Where is the spare key?", "/why", "Tell me about Quillon", "/why"]
    said += ["\x00\x07", "x" * 10**6, f"/teach {odd} => {odd}"]
    results = [
        rapport("corpus", "add", corpus),
        rapport("knowledge", "add", graph),
        facts := rapport("knowledge", "show", "Quillon"),
        chat := rapport(*QUICK, lines=said, status=1, COLUMNS="400"),
        transcript := rapport("log", "show"),
        rapport("knowledge", "show", f"no {odd}", status=1),
        rapport("chat", "--config", odd, status=1),
    ]
    assert not {*"\x1b\x07\x9b\u202e"} & {*"".join(r.stdout + r.stderr for r in results)}
    assert facts.stdout.count(shown) == 2 and f"you> I like {shown}" in transcript.stdout
    assert chat.stdout.count(f"Under {shown}") == 2 and f"→ motto → {shown}" in chat.stdout
    assert chat.stderr == "That is over 4,000 characters. Send it in shorter parts.\n"


def test_two_first_chats_share_a_home_and_outlast_a_closed_pipe_and_a_signal(launch):
    one, other = launch(*QUICK), launch(*QUICK)
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(lambda chat: all(say(chat, "hi") for _ in range(10)), (one, other)))
    say(one, "/teach Where is the key? => Under the pot.")
    assert say(other, "Where is the key?") == "Under the pot.\n"
    one.stdout.close()
    print("Is anybody reading?", file=one.stdin, flush=True)
    assert (one.stderr.read(), one.wait()) == ("", 1)
    other.terminate()
    other.wait()
    assert last_words(other, 143) == STOPPED and len(logged()) == 22


def test_a_new_log_waits_for_another_process_that_is_making_it(home):
    other = sqlite3.connect(home / "log.sqlite3", check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    threading.Timer(0.5, other.close).start()
    assert logged() == []


def test_the_short_commands_load_no_model_and_leave_no_journal(rapport, home):
    rapport("study", "init", study := home / "study")
    for command in (["log", "list"], ["study", "status", study]):
        assert " torch\n" not in rapport(*command, PYTHONPROFILEIMPORTTIME="1").stderr
    assert not [*home.rglob("*-wal")]


def test_output_that_cannot_be_written_and_streams_that_are_closed(launch):
    fill_log("hello")
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as closed:
        assert launch("log", "list", stdout=closed).communicate()[1] == ""
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        assert "free space" in last_words(launch("log", "list", stdout=full))
    without_streams = ["sh", "-c", 'exec "$@" <&- >&-', "sh"]
    assert "--yes" in last_words(launch("log", "delete", 1, under=without_streams))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_the_libraries_load(launch, number):
    process = launch(*QUICK, PYTHONPROFILEIMPORTTIME="1")
    assert any("torch._utils" in line for line in process.stderr)
    process.send_signal(number)
    told = [line.strip() for line in process.stderr if not line.startswith("import time:")]
    assert (told, process.wait()) == ([STOPPED], 128 + number)


def test_ctrl_c_during_the_first_download(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        mirror = f"http://127.0.0.1:{silent.getsockname()[1]}"
        process = launch(RAPPORT_MODELS="", HF_HUB_CACHE=str(tmp_path), HF_ENDPOINT=mirror)
        with silent.accept()[0]:
            process.send_signal(signal.SIGINT)
            assert process.communicate()[1].splitlines()[1:] == [STOPPED]


def test_ctrl_c_in_a_piped_turn_keeps_the_turns_before_it(launch, blocking):
    process = launch(*blocking)
    say(process, "hello")
    print("What now", file=process.stdin, flush=True)
    assert process.stderr.readline() == "blocked\n"
    process.send_signal(signal.SIGINT)
    process.wait()
    assert last_words(process, 130) == STOPPED and logged() == ["hello"]


def test_at_the_keyboard_ctrl_c_cancels_a_turn_and_sigterm_restores_the_terminal(spawn, blocking):
    terminal = spawn(*blocking)
    at_prompt(terminal)
    terminal.send("What now\r")
    terminal.expect_exact("blocked")
    enter(terminal, "\x03", "Cancelled")
    enter(terminal, "/teach Key? => [b]Pot[/i]\r", "“[b]Pot[/i]”")
    enter(terminal, "Key?\r", "bot>", "[b]Pot[/i]")
    terminal.kill(signal.SIGTERM)
    terminal.expect_exact(STOPPED)
    assert termios.tcgetattr(terminal.child_fd)[3] & termios.ECHO
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 143 and logged() == ["Key?"]


def test_a_turn_that_was_cancelled_just_after_it_was_stored_gives_way():
    fill_log("cancelled")
    fill_log("said next", "and then")
    assert logged() == ["said next", "and then"]


def test_a_read_only_home_is_not_called_damaged(launch, home, tmp_path):
    fill_log("hello")
    (home / "cache").unlink()
    (home / "log.sqlite3").chmod(0o400)
    home.chmod(0o500)
    for command in (["log", "list"], ["knowledge", "list"], [*QUICK, "--no-log"]):
        line = last_words(launch(*command, under=UNPRIVILEGED))
        assert "is read-only" in line or "RAPPORT_HOME" in line
    no_models = {"RAPPORT_MODELS": "", "HF_HUB_CACHE": str(tmp_path)}
    findings = launch("doctor", under=UNPRIVILEGED, **no_models).communicate()[0]
    assert f"FAILED  home       {home}: Permission denied" in findings and "damaged" not in findings
    home.chmod(0o700)
    assert logged() == ["hello"]


def test_on_a_full_disk_a_chat_says_so_and_goes_on_once_there_is_room(launch, tmp_path):
    process, room = launch(*QUICK), resource.RLIM_INFINITY
    say(process, "hello")
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, room))
    for text in ("This is not stored", "/teach Nor => this"):
        print(text, file=process.stdin, flush=True)
        assert "free space" in process.stderr.readline()
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, room))
    assert say(process, "I have a cat " * 300) and process.communicate()[1] == ""
    assert [text[:5] for text in logged()] == ["hello", "I hav"]


def test_what_did_not_fit_on_the_disk_is_not_left_there(launch, home, tmp_path):
    fill_log("x" * 200_000)
    (home / "cache").unlink()
    full, out = ["prlimit", "--fsize=100000"], tmp_path / "turns.jsonl"
    assert "free space" in last_words(launch("log", "export", "--out", out, under=full))
    assert "free space" in last_words(launch("knowledge", "show", "Peru", under=full))
    assert not out.exists() and not [*home.glob("cache/graph-*")]


def test_a_damaged_starter_graph_is_rebuilt(home):
    with closing(starter_graph(home / "cache").rdf) as graph:
        size = len(graph)
    for path in home.glob("cache/graph-*/*.sqlite3"):
        punch_hole(path)
    assert len(starter_graph(home / "cache").rdf) == size


def test_damaged_data_is_named_and_never_overwritten(launch, rapport, home, tmp_path):
    (corpus := tmp_path / "faq.tsv").write_text("Where is the key?\tUnder the pot.\n", "utf-8")
    (graph := tmp_path / "facts.tsv").write_text("Quillon\tmotto\tOnward\n", "utf-8")
    launch(*QUICK).communicate("hello\n")
    rapport("knowledge", "add", graph)
    damaged = {path: punch_hole(path) for path in home.glob("*.sqlite3")}
    commands = [["log", "export"], ["corpus", "add", corpus], ["knowledge", "add", graph]]
    for command in (*commands, [*QUICK, "--no-log"]):
        assert "is damaged" in last_words(launch(*command))
    no_models = {"RAPPORT_MODELS": "", "HF_HUB_CACHE": str(tmp_path)}
    findings = rapport("doctor", status=1, **no_models).stdout
    assert len(damaged) == 3 and all(f"{path} is damaged" in findings for path in damaged)
    assert all(path.read_bytes() == content for path, content in damaged.items())


def test_a_turn_that_is_garbled_inside_a_sound_log_is_reported(launch, home):
    fill_log("hello")
    with closing(sqlite3.connect(home / "log.sqlite3")) as db, db:
        db.execute("UPDATE turn SET record = substr(record, 5)")
    assert "is damaged" in last_words(launch("log", "export"))
