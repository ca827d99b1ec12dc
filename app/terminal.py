"""The interactive chat. The prompt comes up at once, and the bot loads behind it."""

import contextlib
import os
import sys
import threading
from concurrent.futures import Future
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.formatted_text import StyleAndTextTuples
from rich.console import Console
from rich.text import Text

from app import slash
from app.entry import Entry
from app.keyboard import Keyboard
from app.messages import printable
from app.senses import Senses
from app.settings import Settings
from app.startup import start
from models.errors import RapportError

if TYPE_CHECKING:
    from app.chat import Chat

_SHOWN_TURNS = 5


class Terminal:
    def __init__(self, settings: Settings, senses: Senses) -> None:
        self._settings, self._senses = settings, senses
        self._console = Console(highlight=False)
        self._chat: Future[Chat] = Future()
        self._loader = threading.Thread(target=self._load, daemon=True)
        self._session: PromptSession[str] = PromptSession(
            [("bold ansigreen", "you> ")],
            bottom_toolbar=self._status,
            completer=WordCompleter(list(slash.COMMANDS), sentence=True),
            complete_while_typing=False,
            reserve_space_for_menu=0,
        )
        self._keyboard = Keyboard(self._session, self._warn)
        # Imports hold the interpreter, so they start only once the prompt is on the screen.
        self._session.app.after_render += lambda _: self._start_loading()

    def run(self) -> None:
        kept = "logged on this computer" if self._settings.log.enabled else "not logged"
        self._console.print(
            f"Rapport. Chat in English or 中文. /help lists commands. Chats are {kept}."
        )
        while True:
            try:
                if not self._handle(self._keyboard.read(self._senses, self._draw)):
                    break
            except KeyboardInterrupt:
                self._console.print("\rCancelled. Ctrl-D leaves.", style="dim")
            except EOFError:
                break
        if self._loader.is_alive():  # An ordinary exit in the middle of importing torch can abort.
            self._senses.close()
            sys.stdout.flush()
            os._exit(0)

    def _handle(self, entry: Entry) -> bool:
        """Whether to carry on."""
        if entry.command == "/quit":
            return False
        if entry.command == "/help":
            self._console.print(slash.HELP)
        elif not entry.is_blank:
            chat = self._loaded()
            try:
                if entry.command:
                    self._console.print(slash.run(entry, chat))
                else:
                    with self._senses.turn(entry.speech) as seen:
                        reply = chat.say(entry.text, seen)["reply"]
                    self._console.print(Text.assemble(("bot> ", "bold cyan"), reply))
            except RapportError as error:
                self._warn(str(error))
        return True

    def _warn(self, line: str) -> None:
        self._console.print(Text(printable(line), "yellow"))

    def _draw(self) -> None:
        if self._chat.done() and self._senses.sensors:  # Nobody may type, so a failure ends it.
            self._senses.draw(self._chat.result())

    def _loaded(self) -> Chat:
        self._start_loading()
        waiting = contextlib.nullcontext() if self._chat.done() else self._console.status("Loading")
        with waiting:
            return self._chat.result()

    def _start_loading(self) -> None:
        if self._loader.ident is None:
            self._loader.start()

    def _load(self) -> None:
        try:
            from app.chat import Chat

            self._chat.set_result(Chat(*start(self._settings, self._senses)))
        except Exception as error:  # Raised again in the main thread.
            self._chat.set_exception(error)
        self._session.app.invalidate()
        if not self._chat.exception():
            with contextlib.suppress(Exception):  # The first turn to need it will say what failed.
                self._chat.result().bot.warm_up()

    def _status(self) -> StyleAndTextTuples:
        lights: StyleAndTextTuples = [
            ("noreverse bg:ansired ansiwhite bold" if is_on else "", f" ● {text} ")
            for text, is_on in self._senses.lights()
        ]
        if not self._chat.done():
            return [*lights, ("", " Loading the models. You can start typing.")]
        if self._chat.exception():
            return [*lights, ("", " Loading failed. Send any message to see why.")]
        measured = self._chat.result().conversation.measured
        mood, readings = measured.mood, measured.readings
        recent = " ".join(f"{w:+.2f}" for w in mood.recent[-_SHOWN_TURNS:]) or "none yet"
        line = f" R {mood.friendliness:.2f}  C {mood.certainty:.2f}  W {recent}"
        if not lights:
            return [("", line)]
        channels = (f"{c}: {r.label if r else '-'}" for c, r in readings.items())
        return [*lights, ("", f"\n{line}\n {'  '.join(channels)}")]
