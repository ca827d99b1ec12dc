"""The user's facts in SQLite. Every lookup is bounded, so a hub costs what another entity does."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from more_itertools import chunked

from knowledge.imported import Imported
from knowledge.own.records import Record
from knowledge.own.rows import Rank, Rows
from models.errors import RapportError
from models.sqlite import use_wal

FILE = "knowledge.sqlite3"
MAX_FACTS = 50_000_000  # In one file.

_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS source (
    id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT UNIQUE, digest TEXT, added_at TEXT, size INT);
CREATE TABLE IF NOT EXISTS fact (
    s INT, p INT, is_foreign INT, source INT, place INT, o INT, text TEXT, language TEXT,
    PRIMARY KEY (s, p, is_foreign, source, place)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS fact_into ON fact (o, p) WHERE o IS NOT NULL;
CREATE TABLE IF NOT EXISTS name (
    id INT, rank INT, source INT, place INT, text TEXT, language TEXT, key TEXT,
    PRIMARY KEY (id, rank, source, place)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS name_by_key ON name (key, rank);
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_STAGING = """
PRAGMA cache_size = -400000;
DROP TABLE IF EXISTS temp.new_fact;
DROP TABLE IF EXISTS temp.new_name;
CREATE TEMP TABLE new_fact (s, p, is_foreign, o, text, language);
CREATE TEMP TABLE new_name (id, rank, text, language, key);
"""
_ADD_FACTS = """
INSERT INTO fact SELECT s, p, is_foreign, ?, min(rowid), o, text, language FROM new_fact
GROUP BY s, p, is_foreign, o, text, language
"""
_ADD_NAMES = """
INSERT INTO name SELECT id, rank, ?, min(rowid), text, language, key FROM new_name
GROUP BY id, rank, text, language
"""
# Jumps from each relation to the next in the index, however many facts lie between.
_RELATIONS = """
WITH RECURSIVE found (p) AS (
    SELECT min(p) FROM fact WHERE {0} = :id
    UNION ALL SELECT (SELECT min(p) FROM fact WHERE {0} = :id AND p > found.p)
    FROM found WHERE p IS NOT NULL LIMIT :limit)
SELECT p FROM found WHERE p IS NOT NULL
"""


class End(NamedTuple):
    """What a fact leads to: an entity, a text, or a text that may be an entity's name."""

    id: int | None
    text: str | None
    language: str
    source: int
    place: int


class OwnStore:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, it is in memory."""
        path = folder / FILE if folder else None
        if path and not path.exists():
            path.touch(mode=0o600)
        self._db = sqlite3.connect(
            path or ":memory:", timeout=600, isolation_level=None, check_same_thread=False
        )
        self._lock = threading.Lock()
        [(version,)] = self._rows("PRAGMA user_version")
        if version > _VERSION:
            raise RapportError(f"{path} was written by a newer Rapport. Upgrade this one.")
        if not version:
            use_wal(self._db)
            self._db.executescript(_SCHEMA)

    def imported(self) -> list[Imported]:
        rows = self._rows("SELECT path, digest, added_at, size FROM source ORDER BY id")
        return [Imported(*row) for row in rows]

    def add(self, file: Imported, items: Iterable[Record]) -> int:
        """The file is read into temporary tables first, so others can write meanwhile."""
        db, rows, count = self._db, Rows(), 0
        db.executescript(_STAGING)
        for records in chunked(items, 20_000):
            facts, names = rows.of(records)
            if (count := count + len(facts)) > MAX_FACTS:
                raise RapportError(f"{file.path} has over {MAX_FACTS:,} facts. Split it up.")
            with db:
                db.execute("BEGIN")
                db.executemany("INSERT INTO new_fact VALUES (?, ?, ?, ?, ?, ?)", facts)
                db.executemany("INSERT INTO new_name VALUES (?, ?, ?, ?, ?)", names)
        with self._replacing(file.path):
            source = db.execute("INSERT INTO source VALUES (NULL, ?, ?, ?, ?)", file).lastrowid
            size = db.execute(_ADD_FACTS, [source]).rowcount
            db.execute(_ADD_NAMES, [source])
            db.execute("UPDATE source SET size = ? WHERE id = ?", [size, source])
        return size

    def remove(self, path: str) -> None:
        with self._replacing(path):
            pass

    def first_key_from(self, key: str) -> str:
        """The first name key that is not before this one, or ""."""
        return self._rows("SELECT min(key) FROM name WHERE key >= ?", key)[0][0] or ""

    def bearers(self, key: str, limit: int) -> list[tuple[int, Rank, str]]:
        """What has a name with this key, the best kind of name first."""
        query = "SELECT id, rank, text FROM name WHERE key = ? ORDER BY rank LIMIT ?"
        return [(id, Rank(rank), text) for id, rank, text in self._rows(query, key, limit)]

    def names(self, id: int, limit: int) -> list[tuple[Rank, str, str]]:
        query = "SELECT rank, text, language FROM name WHERE id = ? ORDER BY rank, source, place"
        rows = self._rows(f"{query} LIMIT ?", id, limit)
        return [(Rank(rank), text, language) for rank, text, language in rows]

    def relations(self, id: int, backwards: bool, limit: int) -> list[int]:
        with self._lock:
            query = _RELATIONS.format("o" if backwards else "s")
            return [p for (p,) in self._db.execute(query, {"id": id, "limit": limit})]

    def ends(self, id: int, relation: int, backwards: bool, limit: int) -> list[End]:
        query = (
            "SELECT s, NULL, '', source, place FROM fact INDEXED BY fact_into WHERE o = ?"
            if backwards
            else "SELECT o, text, language, source, place FROM fact WHERE s = ?"
        )
        return [End(*row) for row in self._rows(f"{query} AND p = ? LIMIT ?", id, relation, limit)]

    def holds(self, head: int, relation: int, tail: int) -> bool:
        query = "SELECT 1 FROM fact INDEXED BY fact_into WHERE o = ? AND p = ? AND s = ? LIMIT 1"
        return bool(self._rows(query, tail, relation, head))

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _replacing(self, path: str) -> Iterator[None]:
        """One transaction, which begins by erasing what came from a file."""
        self._db.execute("PRAGMA secure_delete = ON")
        with self._db as db:
            db.execute("BEGIN IMMEDIATE")
            for (source,) in self._rows("DELETE FROM source WHERE path = ? RETURNING id", path):
                db.execute("DELETE FROM fact WHERE source = ?", [source])
                db.execute("DELETE FROM name WHERE source = ?", [source])
            yield
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
