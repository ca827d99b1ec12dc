import json
import os

import pytest

from tests.keys import at_prompt, enter

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

UP, BACKSPACE = "\x1b[A", "\x7f"


@pytest.fixture
def terminal(spawn):
    return spawn()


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
