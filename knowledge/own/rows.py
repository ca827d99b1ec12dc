"""Records as the store's rows. An entity's id is a hash, so files join up without a lookup."""

import re
import secrets
from collections.abc import Iterable
from enum import IntEnum
from hashlib import blake2b

from knowledge.names import name_key
from knowledge.own.labels import is_alias_label, local_name, unqualified
from knowledge.own.records import Link, Name, Record, Triple

_OURS = ("", "en", "zh")
_LONGEST_TAIL_NAME = 80  # Characters. A longer value is only text.
_REMEMBERED = 500_000
_BETWEEN_ALIASES = re.compile(r"[、，；;|]|, ")

FactRow = tuple[int, int, bool, int | None, str | None, str]
NameRow = tuple[int, int, str, str, str]


class Rank(IntEnum):
    """The kinds of name, best first. The numbers are stored."""

    LABEL = 0
    FOREIGN = 1  # A label in neither English nor Chinese.
    FROM_IRI = 2
    ALIAS = 3
    VALUE = 4  # What some fact leads to, or a foreign alias.
    RELATION = 5


class Rows:
    """For one file."""

    def __init__(self) -> None:
        self._salt = secrets.token_hex(8)  # Keeps its blank nodes apart from other files'.
        self._ids: dict[tuple[str, Rank], int] = {}
        self._names: list[NameRow] = []

    def of(self, records: Iterable[Record]) -> tuple[list[FactRow], list[NameRow]]:
        facts: list[FactRow] = []
        self._names = []
        if len(self._ids) > _REMEMBERED:
            self._ids.clear()
        for record in records:
            if isinstance(record, Triple):
                s, p = self._id(record.head, Rank.LABEL), self._id(record.relation, Rank.RELATION)
                facts.append(self._text(s, p, record.relation, record.tail, ""))
                continue
            s = self._id(record.subject, Rank.FROM_IRI)
            if isinstance(record, Name):
                ranks = (Rank.ALIAS, Rank.VALUE) if record.is_alias else (Rank.LABEL, Rank.FOREIGN)
                self._call(s, record.text, ranks[record.language not in _OURS], record.language)
                continue
            p = self._id(record.relation, Rank.FROM_IRI)
            if isinstance(record, Link):
                facts.append((s, p, False, self._id(record.object, Rank.FROM_IRI), None, ""))
            else:
                facts.append(self._text(s, p, record.relation, record.text, record.language))
        return facts, self._names

    def _text(self, s: int, p: int, relation: str, text: str, language: str) -> FactRow:
        is_ours = language in _OURS
        if is_ours and is_alias_label(relation):
            for alias in _BETWEEN_ALIASES.split(text):
                self._call(s, alias.strip(), Rank.ALIAS)
        o = self._id(text, Rank.VALUE) if is_ours and len(text) <= _LONGEST_TAIL_NAME else None
        return s, p, not is_ours, o, text, language

    def _id(self, name: str, rank: Rank) -> int:
        if (id := self._ids.get((name, rank))) is not None:
            return id
        if rank != Rank.FROM_IRI:
            id = _hash(f"{'r' if rank == Rank.RELATION else 'n'} {name.casefold()}")
            self._call(id, name, rank)
        elif name.startswith("_:"):
            id = _hash(f"{self._salt} {name}")
        else:
            id = _hash(f"i {name}")
            self._call(id, local_name(name) or name, rank)
        self._ids[name, rank] = id
        return id

    def _call(self, id: int, text: str, rank: Rank, language: str = "") -> None:
        if text:
            self._names.append((id, rank.value, text, language, name_key(text)))
        if rank in (Rank.LABEL, Rank.FROM_IRI) and (plain := unqualified(text)) != text:
            self._call(id, plain, Rank.ALIAS, language)


def _hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)
