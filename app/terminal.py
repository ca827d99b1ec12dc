"""The interactive chat. The prompt comes up at once, and the bot loads behind it."""

import contextlib
import os
import sys
import threading
from concurrent.futures import Future
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from rich.console import Console
from rich.text import Text

from app import slash
from app.settings import Settings
from app.startup import start
from models.errors import RapportError

if TYPE_CHECKING:
    from app.chat import Chat

_SHOWN_TURNS = 5


class Terminal:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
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
        # Imports hold the interpreter, so they start only once the prompt is on the screen.
        self._session.app.after_render += lambda _: self._start_loading()

    def run(self) -> None:
        kept = "logged on this computer" if self._settings.log.enabled else "not logged"
        self._console.print(
            f"Rapport. Chat in English or 中文. /help lists commands. Chats are {kept}."
        )
        while True:
            try:
                if not self._handle(self._session.prompt()):
                    break
            except KeyboardInterrupt:
                self._console.print("\rCancelled. Ctrl-D leaves.", style="dim")
            except EOFError:
                break
        if self._loader.is_alive():  # An ordinary exit in the middle of importing torch can abort.
            sys.stdout.flush()
            os._exit(0)

    def _handle(self, line: str) -> bool:
        """Whether to carry on."""
        command = slash.parse(line)
        if command and command[0] == "/quit":
            return False
        if command and command[0] == "/help":
            self._console.print(slash.HELP)
        elif line.strip():
            chat = self._loaded()
            try:
                if command:
                    self._console.print(slash.run(*command, chat))
                else:
                    reply = chat.say(line)["reply"]
                    self._console.print(Text.assemble(("bot> ", "bold cyan"), reply))
            except RapportError as error:
                self._console.print(Text(str(error), "yellow"))
        return True

    def _loaded(self) -> "Chat":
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

            self._chat.set_result(Chat(*start(self._settings)))
        except Exception as error:  # Raised again in the main thread.
            self._chat.set_exception(error)
        self._session.app.invalidate()
        if not self._chat.exception():
            with contextlib.suppress(Exception):  # The first turn to need it will say what failed.
                self._chat.result().bot.warm_up()

    def _status(self) -> str:
        if not self._chat.done():
            return " Loading the models. You can start typing."
        if self._chat.exception():
            return " Loading failed. Send any message to see why."
        mood = self._chat.result().conversation.mood
        recent = " ".join(f"{w:+.2f}" for w in mood.recent[-_SHOWN_TURNS:]) or "none yet"
        return f" R {mood.friendliness:.2f}  C {mood.certainty:.2f}  W {recent}"
