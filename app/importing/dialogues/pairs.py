"""Prompts and replies in CSV or TSV."""

from collections.abc import Iterator

from app.importing import table
from app.importing.dialogues.conversation import Conversation, on_line
from app.importing.headers import PAIRS
from app.importing.upload import Upload


def recognises(upload: Upload) -> bool:
    return table.has_header(upload, PAIRS)


def read(upload: Upload) -> Iterator[Conversation]:
    return (on_line(line, cells) for line, cells in table.read(upload, PAIRS))
