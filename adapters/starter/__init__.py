"""What the bot can say from its first run: small talk, follow-ups and set phrases."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from models.datafiles import read_yaml_folder
from models.language import LANGUAGES, Language

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Scene:
    """One thing that a user might say, in several wordings, and replies that fit them all."""

    name: str
    language: Language
    mood: str
    act: str | None
    prompts: tuple[str, ...]
    replies: tuple[str, ...]


@cache
def scenes() -> list[Scene]:
    return [
        Scene(
            name,
            language,
            entry["mood"],
            entry.get("act"),
            tuple(entry[language]["say"]),
            tuple(entry[language]["reply"]),
        )
        for name, entry in read_yaml_folder(FOLDER / "smalltalk")
        for language in LANGUAGES
        if language in entry
    ]


@cache
def followups() -> dict[tuple[str, Language], list[str]]:
    """Replies by the act that they answer, or by the name of the occasion that they are for."""
    found: dict[tuple[str, Language], list[str]] = {}
    for name, entry in read_yaml_folder(FOLDER / "followups"):
        for language in LANGUAGES:
            found.setdefault((name, language), []).extend(entry[language])
    return found


@dataclass(frozen=True, eq=False)
class Subject:
    """A part of life that people talk about at length, and what to say while they do."""

    name: str
    language: Language
    words: tuple[str, ...]
    examples: tuple[str, ...]
    questions: tuple[str, ...]
    views: tuple[str, ...]


@cache
def subjects() -> list[Subject]:
    return [
        Subject(
            name, language, *(tuple(entry[language][k]) for k in ("words", "say", "ask", "view"))
        )
        for name, entry in read_yaml_folder(FOLDER / "subjects")
        for language in LANGUAGES
    ]
