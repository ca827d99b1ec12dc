import json
import os
import sys
from pathlib import Path

import pytest

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

UP, BACKSPACE = "\x1b[A", "\x7f"


@pytest.fixture
def terminal(home):
    command = [str(Path(__file__).parents[2] / "run_bot.py")]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    child = pexpect.spawn(
        sys.executable,
        command,
        env=environment,
        encoding="utf-8",
        timeout=120,
        dimensions=(50, 160),
    )
    yield child
    child.close(force=True)


def at_prompt(terminal):
    terminal.expect_exact("\x1b[6n")  # Each prompt asks where the cursor is, as a terminal knows.
    terminal.send("\x1b[5;1R")
    terminal.expect_exact("you>")


def enter(terminal, keys, *expected):
    terminal.send(keys)
    for text in expected:
        terminal.expect_exact(text)
    at_prompt(terminal)


def test_a_session_at_the_keyboard(terminal, rapport):
    at_prompt(terminal)
    terminal.send("this one is cancelled while the models load\r")
    terminal.expect_exact("\x1b[?2004l")
    terminal.expect("Loading\x1b|Loading\r|Loading$")
    enter(terminal, "\x03", "Cancelled")
    enter(terminal, f"法国的首都是谁{BACKSPACE}哪里\r", "法国的首都是巴黎。")
    enter(terminal, f"{UP}\r", "法国的首都是巴黎。")
    enter(terminal, "/why\r", "Readings", "Entities", "法国 → 首都 → 巴黎", "score", "facts")
    enter(terminal, "My cat died\r", "bot>")
    terminal.expect(r"R 0\.[34]\d +C 0\.20 +W \+0\.00 \+0\.00 -0\.\d\d")
    enter(terminal, "/new\r", "fresh")
    enter(terminal, "/nonsense\r", "/help lists them")
    enter(terminal, "/help\r", "/teach")
    terminal.sendeof()
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0
    logged = [json.loads(line)["text"] for line in rapport("log", "export").lines]
    assert logged == ["法国的首都是哪里", "法国的首都是哪里", "My cat died"]


def test_leaving_while_the_models_load(terminal):
    at_prompt(terminal)
    terminal.send("/quit\r")
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0 and "Traceback" not in terminal.before
