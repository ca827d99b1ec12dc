"""The kinds of entity and the relations that the bot can talk about, read from schema.yaml."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from models.datafiles import read_yaml
from models.language import LANGUAGES, Language

Pattern = re.Pattern[str]
Cue = tuple[Pattern, ...]
"""Patterns that must all be found in a question, in any order."""


@dataclass(frozen=True)
class Kind:
    words: Pattern
    group: str
    """person, place, work or thing: it decides which pronouns can stand for the entity."""


@dataclass(frozen=True)
class Step:
    """A relation in one direction: how to ask for it and how to say it."""

    relation: str
    backwards: bool
    cues: tuple[Cue, ...]
    may_add: Pattern
    """Question words that suit the answer, such as "who" for an author."""
    unless: Pattern
    """Wording that rules the step out, such as the entity on the wrong side of the verb."""
    templates: dict[Language, str]
    kind_templates: dict[str, dict[Language, str]]
    traits: frozenset[str]


@cache
def _schema() -> Any:
    return read_yaml(Path(__file__).with_name("schema.yaml"))


@cache
def pattern(source: str) -> Pattern:
    """Whole English words or any Chinese characters. A NAME stands for that entry of `words`."""
    while name := re.search(r"\b[A-Z_]{2,}\b", source, re.ASCII):
        words = _schema()["words"][name[0]].replace("| ", "|")  # Long entries span lines.
        source = f"{source[: name.start()]}(?:{words}){source[name.end() :]}"
    return re.compile(f"(?<![a-z])(?:{source})(?![a-z])" if source else "(?!)")


@cache
def kinds() -> dict[str, Kind]:
    return {
        name: Kind(pattern(words), group)
        for group, members in _schema()["kinds"].items()
        for name, words in members.items()
    }


@cache
def steps() -> dict[tuple[str, bool], Step]:
    """Every step, in the order of preference when a question fits several."""
    relations = _schema()["relations"]
    entries = [(name, False, entry) for name, entry in relations.items()]
    entries += [(name, True, e["back"]) for name, e in relations.items() if "back" in e]
    return {
        (name, backwards): Step(
            name,
            backwards,
            tuple(tuple(map(pattern, cue.split(" & "))) for cue in entry.get("ask", [])),
            pattern(entry.get("add", "")),
            pattern(entry.get("unless", "")),
            _by_language(entry["say"]),
            {kind: _by_language(say) for kind, say in entry.get("say_of", {}).items()},
            frozenset(entry.get("traits", [])),
        )
        for name, backwards, entry in entries
    }


def _by_language(texts: list[str]) -> dict[Language, str]:
    return dict(zip(LANGUAGES, texts, strict=True))


def relation_name(relation: str, language: Language) -> str:
    chinese = _schema()["relations"].get(relation, {}).get("zh")
    return chinese if chinese and language == "zh" else relation.replace("_", " ")


def group_of(kind: str) -> str:
    return kinds()[kind].group if kind in kinds() else "thing"
