"""Logic adapters that misbehave when the user says "now"."""

import sys
import threading

from chatterbot.conversation import Statement
from chatterbot.logic import LogicAdapter


class Unruly(LogicAdapter):
    def can_process(self, statement):
        return statement.text.endswith("now")


class Raising(Unruly):
    def process(self, *_):
        raise KeyError("\x1b[2J\nlost")


class Wordless(Unruly):
    def process(self, *_):
        response = Statement("", confidence=0.5)
        response.text = None
        return response


class Spinning(Unruly):
    def process(self, *_):
        Spinning.thread = threading.current_thread()
        while True:
            pass


class Blocked(Unruly):
    def process(self, *_):
        print("blocked", file=sys.stderr, flush=True)
        threading.Event().wait()
