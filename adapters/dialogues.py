"""The prompts and replies in ChatterBot's SQL storage: starter, taught, imported and trained.

ChatterBot takes seconds to import, so its table is described here, for the commands that do
without it.
"""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa
from more_itertools import chunked

from adapters import starter
from models.datafiles import digest, read_yaml
from models.language import wording

STORAGE = "dialogues.sqlite3"
INDEXES = "dialogues.index"

# ChatterBot's `conversation` column says where a row came from. Any other label is a trainer's.
TAUGHT = "taught"
STARTER = "starter-"
CORPUS = "starter-corpus"
FILE = "file-"

_TEXTS = ("text", "search_text", "in_response_to", "search_in_response_to", "conversation")
_metadata = sa.MetaData()
_statement = sa.Table(
    "statement",
    _metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    *(sa.Column(name, sa.String) for name in (*_TEXTS, "created_at")),
)
imported_file = sa.Table(
    "imported_file",
    _metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("path", sa.String, nullable=False, unique=True),
    sa.Column("digest", sa.String, nullable=False, unique=True),
    sa.Column("added_at", sa.String, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
)
_row = _statement.c
# Written out, since SQLite uses a partial index only for a query with the very same terms.
_IS_TRAINED = sa.text(
    f"conversation != '{TAUGHT}' AND substr(conversation, 1, {len(FILE)}) != '{FILE}' "
    f"AND substr(conversation, 1, {len(STARTER)}) != '{STARTER}'"
)
sa.Index("idx_origin_prompt", _row.conversation, _row.search_in_response_to)
sa.Index("idx_trained", _row.id, sqlite_where=_IS_TRAINED)


class Origin(NamedTuple):
    """Rows that are indexed together. The trainers' rows have no one `label`."""

    name: str
    label: str | None
    version: str = ""

    @classmethod
    def of_file(cls, digest: str) -> Origin:
        return cls(FILE + digest, FILE + digest)

    @property
    def is_own(self) -> bool:
        return self.label is None or self.label.startswith(FILE)


class Pair(NamedTuple):
    prompt: str
    key: str
    """The prompt's search text, by the tagger of whoever stored it."""
    reply: str

    @classmethod
    def of(cls, prompt: str, reply: str) -> Pair:
        return cls(prompt, wording(prompt), reply)


class Prompt(NamedTuple):
    text: str
    key: str
    origin: Origin


def starter_pairs() -> Iterator[tuple[str, str, bool]]:
    """(Prompt, reply, whether it is from chatterbot-corpus) for the whole starter set."""
    for scene in starter.scenes():
        yield from ((prompt, reply, False) for prompt in scene.prompts for reply in scene.replies)
    corpus = Path(str(files("chatterbot_corpus"))) / "data"
    for name, positions in read_yaml(starter.FOLDER / "corpus.yaml").items():
        conversations = read_yaml(corpus / f"{name}.yml")["conversations"]
        for position in positions:
            prompt, reply, *_ = conversations[int(position)]
            yield prompt, reply, True


def extend_schema(db: sa.Connection) -> None:
    """Add our table and indexes to ChatterBot's."""
    imported_file.create(db, checkfirst=True)
    for index in _statement.indexes:
        index.create(db, checkfirst=True)


def insert_pairs(db: sa.Connection, label: str, pairs: Iterable[Pair]) -> None:
    for some in chunked(pairs, 5000):
        rows = ((reply, wording(reply), prompt, key, label) for prompt, key, reply in some)
        db.execute(_statement.insert(), [dict(zip(_TEXTS, row, strict=True)) for row in rows])


def delete_pairs(db: sa.Connection, label: str) -> None:
    db.execute(_statement.delete().filter_by(conversation=label))


class Dialogues:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._has_files = sa.inspect(engine).has_table(imported_file.name)

    def install_starter(self) -> None:
        """Bring the starter rows up to date, in one transaction. Other rows are not touched."""
        sources = [*starter.FOLDER.glob("smalltalk/*.yaml"), starter.FOLDER / "corpus.yaml"]
        current = STARTER + digest(sources)
        if self._starter_label() == current:
            return
        pairs = list(starter_pairs())
        with self._engine.begin() as db:
            db.execute(_statement.delete().where(_row.conversation.startswith(STARTER)))
            insert_pairs(db, current, (Pair.of(p, r) for p, r, corpus in pairs if not corpus))
            insert_pairs(db, CORPUS, (Pair.of(p, r) for p, r, corpus in pairs if corpus))

    def teach(self, prompt: str, reply: str) -> None:
        """Replaces whatever was taught for this prompt before."""
        with self._engine.begin() as db:
            _forget(db, prompt)
            insert_pairs(db, TAUGHT, [Pair.of(prompt, reply)])

    def forget(self, prompt: str) -> bool:
        with self._engine.begin() as db:
            return _forget(db, prompt)

    def origins(self) -> list[Origin]:
        """Those that hold anything now, the later files first. This is asked on every turn."""
        taught = self._rows(sa.select(_row.in_response_to).filter_by(conversation=TAUGHT))
        found = [Origin(TAUGHT, TAUGHT, repr(taught))] if taught else []
        if self._has_files:
            latest = sa.select(imported_file.c.digest).order_by(imported_file.c.id.desc())
            found += [Origin.of_file(row.digest) for row in self._rows(latest)]
        if version := self._trained_version():
            found.append(Origin("trained", None, version))
        if label := self._starter_label():
            found += [Origin("starter", label, label), Origin(CORPUS, CORPUS, label)]
        return found

    def has_only_grown(self, origin: Origin, since: str) -> bool:
        """SQLite reuses an id only once every row from that id on has been deleted."""
        return origin.label is None and self._trained_version(_last_id(since)) == since

    def pairs(self, origin: Origin, since: str | None = None) -> list[Pair]:
        """All of an origin's, or those that came after a version that it has only grown from."""
        query = sa.select(_row.in_response_to, _row.search_in_response_to, _row.text).where(
            _is_from(origin), _row.in_response_to != "", _row.text != ""
        )
        later = query.where(_row.id > _last_id(since)) if since else query
        return [Pair(*row) for row in self._rows(later.order_by(_row.id))]

    def wordings(self, prompt: Prompt) -> list[str]:
        """Every starter prompt that shares a reply with this one."""
        replies = sa.select(_row.search_text).filter_by(
            conversation=prompt.origin.label, search_in_response_to=prompt.key
        )
        query = sa.select(_row.in_response_to).where(
            _row.search_text.in_(replies), _row.conversation.startswith(STARTER)
        )
        return [text for (text,) in self._rows(query.distinct().limit(50))]

    def replies(self, prompt: Prompt, limit: int = 200) -> list[str]:
        """Its different replies, in the order in which they were stored."""
        query = sa.select(_row.text).where(
            _is_from(prompt.origin),
            _row.search_in_response_to == prompt.key,
            _row.in_response_to == prompt.text,
            _row.text != "",
        )
        return [
            *dict.fromkeys(row.text for row in self._rows(query.order_by(_row.id).limit(limit)))
        ]

    def _starter_label(self) -> str | None:
        is_label = _row.conversation.between(STARTER, STARTER + "z") & (_row.conversation != CORPUS)
        rows = self._rows(sa.select(_row.conversation).where(is_label).limit(1))
        return rows[0].conversation if rows else None

    def _trained_version(self, up_to: int | None = None) -> str | None:
        """The newest row's id, and enough to tell it from a later row with the same id."""
        query = sa.select(_row.id, _row.created_at, _row.in_response_to).where(_IS_TRAINED)
        query = query if up_to is None else query.where(_row.id <= up_to)
        rows = self._rows(query.order_by(_row.id.desc()).limit(1))
        return " ".join(map(str, rows[0])) if rows else None

    def _rows(self, query: sa.Select[Any]) -> list[sa.Row[Any]]:
        with self._engine.connect() as db:
            return list(db.execute(query))


def _is_from(origin: Origin) -> sa.ColumnElement[bool] | sa.TextClause:
    return _IS_TRAINED if origin.label is None else _row.conversation == origin.label


def _last_id(version: str) -> int:
    return int(version.partition(" ")[0])


def _forget(db: sa.Connection, prompt: str) -> bool:
    taught = _statement.delete().filter_by(conversation=TAUGHT)
    return bool(db.execute(taught.filter_by(search_in_response_to=wording(prompt))).rowcount)
