"""How a dialogue is laid out in tokens for the backbone.

There are two registers. People in the public data sets have bodies, families and pasts, and Rapport
has none, so their talk is laid out as a transcript and only Rapport's as a chat.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tokenizers import Tokenizer

from models.errors import RapportError

Register = Literal["chat", "transcript"]
MESSAGE_TOKENS = 300


@dataclass(frozen=True)
class Message:
    text: str
    mood: str = ""
    """The emotion that its speaker shows."""
    fact: str = ""
    """What the graph knows of the things that it names."""

    @property
    def notes(self) -> str:
        notes = (("feels", self.mood), ("fact:", self.fact))
        return "".join(f" ({title} {note})" for title, note in notes if note)


@dataclass(frozen=True)
class Pair:
    post: str
    reply: str
    register: Register = "transcript"


class Prompts:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.encode_special_tokens = True  # A user who types one gets plain text.
        start, end = map(self.tokenizer.token_to_id, ("<|im_start|>", "<|im_end|>"))
        if start is None or end is None:
            raise RapportError(f"{folder} is not a ChatML model. Choose another models.backbone.")
        self.opening: int = start
        self.ends: dict[Register, int] = {"chat": end, "transcript": self.ids("\n")[0]}

    def ids(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def text(self, ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(ids)).strip()

    def header(self, place: int, register: Register) -> list[int]:
        """What comes before a dialogue's first, second or later message."""
        if register == "transcript":
            return [self.opening] * (place == 0) + self.ids(("A:", "B:")[place % 2])
        role = ("user\n", "assistant\n")[place % 2]
        return [*self.ids("\n" * (place > 0)), self.opening, *self.ids(role)]

    def body(self, message: Message, register: Register) -> list[int]:
        space = " " * (register == "transcript")
        ids = self.ids(space + message.text + message.notes)
        if len(ids) > MESSAGE_TOKENS:  # What a long message is about is mostly at its ends.
            ids = ids[: MESSAGE_TOKENS // 2] + ids[-MESSAGE_TOKENS // 2 :]
        return [*ids, self.ends[register]]

    def prompt(self, messages: Sequence[Message], register: Register) -> list[int]:
        """The dialogue so far, ready for the next speaker's first word."""
        ids: list[int] = []
        for place, message in enumerate(messages):
            ids += self.header(place, register) + self.body(message, register)
        return ids + self.header(len(messages), register)
