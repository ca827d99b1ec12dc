"""The form in which names are indexed and looked up."""

import re
from typing import NamedTuple

from models.language import HAN, fold

_UNIT = re.compile(f"[{HAN}]|[^\\W_{HAN}]+(?:'(?!s\\b)[a-z]+)?(?:'s\\b)?")
_ENDING = re.compile(r"(?<=\w\w[^s'])s(?:'s)?$|'s$")


class Unit(NamedTuple):
    """An English word or a Chinese character, and its place in the text."""

    stem: str
    start: int
    end: int


def units(text: str) -> list[Unit]:
    return [Unit(_stem(match[0]), *match.span()) for match in _UNIT.finditer(fold(text))]


def name_key(name: str) -> str:
    """The same for "The Beatles", "beatles" and "Beatles'"."""
    stems = [unit.stem for unit in units(name)]
    return " ".join(stems[1:] if stems[1:] and stems[0] == "the" else stems)


def _stem(word: str) -> str:
    """A form shared by a noun's singular, plural and possessive."""
    word = _ENDING.sub("", word).replace("'", "")
    if word.endswith(("che", "she", "xe", "oe", "sse", "use")) and len(word) > 3:
        return _ENDING.sub("", word[:-1])
    return re.sub(r"(?<=\w{3})ie$", "y", re.sub(r"(?<=[la])ve$", "f", word))
