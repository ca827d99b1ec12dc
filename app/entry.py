"""One thing that the user typed or said."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.messages import printable

if TYPE_CHECKING:
    from perception.observation import Speech

_COMMAND = re.compile(r"[/／]([A-Za-z]{1,40})(?:\s+(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Entry:
    text: str
    speech: Speech | None = None
    command: str = ""
    """Such as "/why". Speech is never a command."""
    argument: str = ""

    @staticmethod
    def typed(line: str) -> Entry:
        if match := _COMMAND.fullmatch(line.strip()):
            return Entry(line, command=f"/{match[1].lower()}", argument=match[2] or "")
        return Entry(line)

    @staticmethod
    def spoken(speech: Speech) -> Entry:
        return Entry(speech.words, speech)

    @property
    def is_blank(self) -> bool:
        return not printable(self.text)
