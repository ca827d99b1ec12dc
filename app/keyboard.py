"""Waiting for the user's next words, typed or spoken, while the senses are kept going."""

import asyncio
import contextlib
import os
import queue
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from app.entry import Entry
from app.senses import Senses

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

_TICK_S = 1 / 30


class Keyboard:
    """A prompt that speech can answer too."""

    def __init__(self, session: PromptSession[str], tell: Callable[[str], None]) -> None:
        self._session, self._tell = session, tell
        self._draft = ""

    def read(self, senses: Senses, tick: Callable[[], None]) -> Entry:
        """`tick` is called many times a second, and may raise to end the wait."""
        session, spoken = self._session, list[Entry]()

        async def attend() -> None:
            from prompt_toolkit.application import run_in_terminal

            lights = None
            while not session.app.is_done:
                if speech := senses.heard():
                    spoken.append(Entry.spoken(speech))
                    buffer = session.default_buffer  # What is half typed comes back afterwards.
                    self._draft, buffer.text = buffer.text, speech.words
                    buffer.validate_and_handle()
                    return
                try:
                    tick()
                except Exception as error:  # Raised again by the prompt.
                    session.app.exit(exception=error)
                    return
                if news := senses.news():
                    await run_in_terminal(lambda: [self._tell(line) for line in news])
                if lights != (lights := senses.lights()):
                    session.app.invalidate()
                await asyncio.sleep(_TICK_S)

        def begin() -> None:
            session.app.create_background_task(attend())

        draft, self._draft = self._draft, ""
        line = session.prompt(default=draft, pre_run=begin)
        return spoken[0] if spoken else Entry.typed(line)


class Lines:
    """Standard input, read as the keyboard is. It has ended once the microphone has too."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._is_open = tell, True
        self._lines: queue.Queue[str] = queue.Queue(1)
        threading.Thread(target=self._fill, daemon=True).start()

    def read(self, senses: Senses, tick: Callable[[], None]) -> Entry:
        while True:
            is_over = not self._is_open and not senses.is_listening
            for news in senses.news():
                self._tell(news)
            if is_over:
                raise EOFError
            tick()
            if speech := senses.heard():
                return Entry.spoken(speech)
            with contextlib.suppress(queue.Empty):
                if line := self._lines.get(timeout=_TICK_S):
                    return Entry.typed(line)
                self._is_open = False

    def _fill(self) -> None:
        # A reader of its own, since Python cannot shut down while a thread waits on sys.stdin.
        try:
            with os.fdopen(os.dup(0), encoding="utf-8-sig", errors="replace") as own:
                for line in own:
                    self._lines.put(line)
        finally:
            self._lines.put("")
