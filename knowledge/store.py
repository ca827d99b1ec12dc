"""An rdflib store on SQLite. It opens at once at any size, and several chats can share it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from rdflib import RDFS, SKOS, BNode, Literal, URIRef
from rdflib.store import Store
from rdflib.term import Node

from knowledge.names import name_key

_SCHEMA = """
CREATE TABLE IF NOT EXISTS triple (s TEXT, p TEXT, o TEXT, UNIQUE (s, p, o));
CREATE INDEX IF NOT EXISTS triple_by_object ON triple (o, p);
CREATE TABLE IF NOT EXISTS name (key TEXT, s TEXT, is_alias INT, PRIMARY KEY (key, s));
"""


class SQLiteStore(Store):
    """Triples come back in the order that they were added. Labels are indexed for linking."""

    def __init__(self, path: Path | str) -> None:
        super().__init__()
        # From Python 3.12, threads that share a cached statement take each other's rows.
        self._db = sqlite3.connect(path, check_same_thread=False, cached_statements=0)
        self._db.executescript(_SCHEMA)

    def add(self, triple: Any, context: Any, quoted: bool = False) -> None:
        subject, predicate, value = triple
        row = [_encode(term) for term in triple]
        self._db.execute("INSERT OR IGNORE INTO triple VALUES (?, ?, ?)", row)
        if predicate in (RDFS.label, SKOS.altLabel):
            name = (name_key(value), _encode(subject), predicate == SKOS.altLabel)
            self._db.execute("INSERT OR IGNORE INTO name VALUES (?, ?, ?)", name)

    def triples(self, triple_pattern: Any, context: Any = None) -> Iterator[Any]:
        bound = {c: _encode(t) for c, t in zip("spo", triple_pattern, strict=True) if t is not None}
        where = " AND ".join(f"{column} = :{column}" for column in bound) or "1"
        query = f"SELECT s, p, o FROM triple WHERE {where} ORDER BY rowid"
        for row in self._db.execute(query, bound):
            yield tuple(map(_decode, row)), iter(())

    def __len__(self, context: Any = None) -> int:
        return int(self._db.execute("SELECT count(*) FROM triple").fetchone()[0])

    def named(self, keys: Iterable[str]) -> list[tuple[str, Node, bool]]:
        """Each of these name keys that is known, with its bearer and whether it is an alias."""
        query = "SELECT * FROM name WHERE key IN (SELECT value FROM json_each(?)) ORDER BY rowid"
        rows = self._db.execute(query, [json.dumps(list(keys))])
        return [(key, _decode(subject), bool(is_alias)) for key, subject, is_alias in rows]

    def commit(self) -> None:
        self._db.commit()

    def close(self, commit_pending_transaction: bool = False) -> None:
        if commit_pending_transaction:
            self.commit()
        self._db.close()


def _encode(term: Node) -> str:
    if isinstance(term, Literal):
        return f'"{term.language or ""} {term.datatype or ""} {term}'
    return f"_{term}" if isinstance(term, BNode) else f"<{term}"


def _decode(text: str) -> Node:
    if text[0] == '"':
        language, datatype, value = text[1:].split(" ", 2)
        return Literal(value, lang=language or None, datatype=datatype or None)
    return BNode(text[1:]) if text[0] == "_" else URIRef(text[1:])
