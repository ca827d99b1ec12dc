"""What a participant sees and types: in a terminal, or through pipes."""

import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from app.entry import Entry
from app.keyboard import Keyboard, Lines
from app.senses import Senses
from app.settings import Settings
from models.datafiles import read_yaml
from models.language import Language

Tick = Callable[[], None]


class Screen:
    """Plain lines. At the end of its input, `ask` and `read` raise EOFError."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._lines: Lines | None = None

    def phrase(self, name: str, **slots: object) -> str:
        return str(_phrases()[name][self.language]).format(**slots)

    def clear(self) -> None:
        """Leave nothing of what went before, on the screen or in the input's history."""

    def show(self, text: str) -> None:
        print(text, flush=True)

    def reply(self, text: str) -> None:
        self.show(self.phrase("bot") + text)

    def ask(self, question: str, choices: range | None = None) -> str:
        """`choices` are the numbers that the question offers, if any."""
        self.show(question)
        return self.read(Senses(Settings(), None, None), lambda: None, lambda: None).text

    def read(self, senses: Senses, tick: Tick, stir: Tick) -> Entry:
        """The next message. `tick` is called all the while, and `stir` for each key."""
        self._lines = self._lines or Lines(lambda _: None)
        return self._lines.read(senses, tick)


class TerminalScreen(Screen):
    def __init__(self, language: Language) -> None:
        from rich.console import Console

        super().__init__(language)
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._keyboard: Keyboard | None = None

    def clear(self) -> None:
        self._keyboard = None
        self._console.clear()
        self._console.file.write("\x1b[3J")  # What has scrolled out of sight, too.
        self._console.file.flush()

    def show(self, text: str) -> None:
        self._console.print(text)

    def reply(self, text: str) -> None:
        self._console.print(self.phrase("bot"), style="bold cyan", end="")
        self.show(text)

    def ask(self, question: str, choices: range | None = None) -> str:
        from prompt_toolkit import prompt

        self.show(f"\n{question}")
        return prompt("> ")

    def read(self, senses: Senses, tick: Tick, stir: Tick) -> Entry:
        from prompt_toolkit import PromptSession

        def toolbar() -> str:
            on = [
                self.phrase(f"{kind}_on") for kind, s in senses.sensors.items() if not s.has_ended
            ]
            return "\n".join([*(f"● {light}" for light in on), self.phrase("how_to_leave")])

        if not self._keyboard:
            message = [("bold ansigreen", self.phrase("you"))]
            session: PromptSession[str] = PromptSession([*message], bottom_toolbar=toolbar)
            session.app.key_processor.after_key_press += lambda _: stir()
            self._keyboard = Keyboard(session, lambda _: None)
        return self._keyboard.read(senses, tick)


def screen_for(language: Language) -> Screen:
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return TerminalScreen(language) if is_terminal else Screen(language)


@cache
def _phrases() -> Any:
    return read_yaml(Path(__file__).with_name("phrases.yaml"))
