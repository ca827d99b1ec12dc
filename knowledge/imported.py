"""A file that a user imported, and what the stores of facts and of dialogues have in common."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol


class Imported(NamedTuple):
    path: str
    digest: str
    """Of the file's bytes and the options that it was read with."""
    added_at: str
    size: int = 0
    """In facts, or in pairs of prompt and reply."""


class Shelf[Item](Protocol):
    """Each change is all or nothing."""

    def imported(self) -> list[Imported]: ...

    def add(self, file: Imported, items: Iterable[Item]) -> int:
        """Replaces whatever came from the same path, and returns the size."""

    def remove(self, path: str) -> None: ...
