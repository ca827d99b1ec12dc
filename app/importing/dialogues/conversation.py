"""What a reader of a dialogue file yields."""

from collections.abc import Sequence
from typing import NamedTuple


class Turn(NamedTuple):
    """`text` is None where the file has something else than text."""

    line: int
    text: str | None
    why_not_text: str = "a turn is not text"


class Conversation(NamedTuple):
    turns: Sequence[Turn]
    is_with_a_user: bool = False
    # How to find it in the file, where turns have no line.
    place: str = ""


def on_line(line: int, texts: Sequence[str | None], place: str = "") -> Conversation:
    return Conversation([Turn(line, text) for text in texts], place=place)
