"""The index of one origin's prompts: a SQLite file that can always be made again from the storage.

Prompts are found by their vectors. Where there are too many to encode, they are found by their
words, with FTS5.
"""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from adapters.dialogues import Pair
from models.language import HAN, fold, wording

MOST_ENCODED = 10_000

_FORMAT = 1
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS about (format, version, encoder, chained);
    CREATE TABLE IF NOT EXISTS prompt (id INTEGER PRIMARY KEY, text, key, wording, vector);
    CREATE INDEX IF NOT EXISTS by_wording ON prompt (wording);
    CREATE INDEX IF NOT EXISTS encoded ON prompt (id) WHERE vector IS NOT NULL;
    CREATE VIRTUAL TABLE IF NOT EXISTS search
        USING fts5 (terms, content='', detail=none, columnsize=0, tokenize=porter);
"""
_TERM = re.compile(f"[{HAN}]|[^\\W_{HAN}]+")
# A prompt's row in `search` is its length, then its id. So FTS5 gives the shortest matches first,
# which are the closest, and can stop early: ranking by BM25 would visit every match.
_ID_BITS = 32
_MOST_TERMS, _RAREST, _COMMON, _PER_QUERY, _ENOUGH = 24, 4, 1000, 16, 48


class About(NamedTuple):
    version: str
    encoder: str
    """The fingerprint of the encoder whose vectors it holds, if it holds any."""
    chained: int
    """How many of its prompts are themselves replies."""


def terms(text: str) -> set[str]:
    """English words and Chinese characters."""
    return set(_TERM.findall(fold(text)))


def prompts_to_encode(pairs: Sequence[Pair], room: int = MOST_ENCODED) -> list[str]:
    prompts = list(dict.fromkeys(pair.prompt for pair in pairs))
    return prompts if len(prompts) <= room else []


class PromptIndex:
    """In memory if it has no path. A file is open only while in use, so that it can be deleted."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._memory = sqlite3.connect(":memory:", check_same_thread=False)

    def about(self) -> About | None:
        """None if it is missing, unfinished or of another format."""
        with self._open() as db:
            query = "SELECT version, encoder, chained FROM about WHERE format = ?"
            is_made = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'about'").fetchone()
            row = db.execute(query, (_FORMAT,)).fetchone() if is_made else None
        return About(*row) if row else None

    def erase(self) -> None:
        self._memory.close()
        self._memory = sqlite3.connect(":memory:", check_same_thread=False)
        for suffix in ("", "-journal") if self._path else ():
            Path(f"{self._path}{suffix}").unlink(missing_ok=True)

    def extend(
        self, pairs: Sequence[Pair], vectors: dict[str, bytes], version: str, encoder: str
    ) -> None:
        """All or nothing. A prompt that it already has is passed over."""
        keys = {pair.prompt: pair.key for pair in pairs}
        chained = len(keys.keys() & (pair.reply for pair in pairs))
        with self._open() as db, db:
            db.executescript(f"BEGIN IMMEDIATE; {_SCHEMA}")
            last = db.execute("SELECT coalesce(max(id), 0) FROM prompt").fetchone()[0]
            new = [text for text in keys if not last or (text, keys[text]) not in _worded(db, text)]
            db.executemany(
                "INSERT INTO prompt (text, key, wording, vector) VALUES (?, ?, ?, ?)",
                ((text, keys[text], wording(text), vectors.get(text)) for text in new),
            )
            words = ((n, terms(t)) for n, t in enumerate(new, last + 1) if t not in vectors)
            db.executemany(
                "INSERT INTO search (rowid, terms) VALUES (?, ?)",
                sorted((len(own) << _ID_BITS | n, " ".join(own)) for n, own in words),
            )
            chained += db.execute("SELECT total(chained) FROM about").fetchone()[0]
            db.execute("DELETE FROM about")
            db.execute(
                "INSERT INTO about VALUES (?, ?, ?, ?)", (_FORMAT, version, encoder, chained)
            )

    def encoded(self) -> list[tuple[str, str, str, bytes]]:
        """(Text, key, wording, vector) of the prompts that have a vector."""
        with self._open() as db:
            query = "SELECT text, key, wording, vector FROM prompt WHERE vector IS NOT NULL"
            return db.execute(query).fetchall()

    def size(self) -> int:
        with self._open() as db:
            return int(db.execute("SELECT coalesce(max(id), 0) FROM prompt").fetchone()[0])

    def shortlist(self, text: str) -> list[tuple[float, str, str]]:
        """(Share of terms in common, text, key) of prompts that have the text's rarest terms."""
        heard = terms(text)
        with self._open() as db:
            found = [(1.0, *row) for row in _worded(db, text)]
            for row in _sharing_terms(db, heard) if not found else ():
                prompt, key = db.execute(
                    "SELECT text, key FROM prompt WHERE id = ?", (row,)
                ).fetchone()
                theirs = terms(prompt)
                found.append((2 * len(heard & theirs) / (len(heard) + len(theirs)), prompt, key))
        return found

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        if self._path is None:
            yield self._memory
            return
        if not self._path.exists():
            self._path.parent.mkdir(mode=0o700, exist_ok=True)
            self._path.touch(mode=0o600)
        with closing(sqlite3.connect(self._path, timeout=60)) as db:
            yield db


def _worded(db: sqlite3.Connection, text: str) -> list[tuple[str, str]]:
    query = "SELECT text, key FROM prompt WHERE wording = ? ORDER BY text != ? LIMIT ?"
    return db.execute(query, (wording(text), text, _PER_QUERY)).fetchall()


def _sharing_terms(db: sqlite3.Connection, heard: set[str]) -> list[int]:
    """Ids of prompts of like length, with all the rarest terms, then all but one, and so on."""
    lengths = (len(heard) // 2 << _ID_BITS, 2 * len(heard) + 1 << _ID_BITS)
    matching = "SELECT rowid FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ? LIMIT ?"

    def count(term: str) -> int:
        query = f"SELECT count(*) FROM ({matching})"
        return int(db.execute(query, (term, *lengths, _COMMON)).fetchone()[0])

    longest = sorted(heard, key=lambda term: (-len(term), term))[:_MOST_TERMS]
    counts = {term: count(term) for term in (f'"{term}"' for term in longest)}
    known = sorted(filter(counts.__getitem__, counts), key=counts.__getitem__)
    rarest = known[:_RAREST]
    subsets = (some for n in range(len(rarest), 0, -1) for some in combinations(rarest, n))
    rows: dict[int, None] = {}
    for some in (known, *subsets) if known else ():
        found = db.execute(matching, (" AND ".join(some), *lengths, _PER_QUERY))
        rows |= dict.fromkeys(row % (1 << _ID_BITS) for (row,) in found)
        if len(rows) >= _ENOUGH:
            break
    return list(rows)
