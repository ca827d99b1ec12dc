"""The log's SQLite database: a row for each conversation and for each turn."""

import contextlib
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.database import migrate, sqlite_engine
from models.errors import RapportError
from models.home import private_file
from models.storage_faults import damaged, explaining

VERSION = "0001"  # The newest migration.

metadata = sa.MetaData()
conversations = sa.Table(
    "conversation",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.String, nullable=False, unique=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("started_at", sa.String, nullable=False),
    sqlite_autoincrement=True,  # A deleted conversation's number is never given out again.
)
turns = sa.Table(
    "turn",
    metadata,
    sa.Column("conversation_id", sa.ForeignKey("conversation.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("at", sa.String, nullable=False),
    sa.Column("elapsed_s", sa.Float, nullable=False),
    sa.Column("record", sa.JSON, nullable=False),
)


class Log:
    def __init__(self) -> None:
        self.path = private_file("log.sqlite3")
        self.engine = sqlite_engine(self.path)
        with explaining(self.path):
            migrate(self.engine, Path(__file__).with_name("migrations"), VERSION, str(self.path))

    def add(self, key: str, record: dict[str, Any], elapsed_s: float) -> None:
        """A turn that Ctrl-C cancelled just as it was stored gives way to the next."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        started = conversations.insert().values(
            key=key, name=record["conversation"], started_at=now
        )
        turn = turns.insert().values(
            conversation_id=sa.select(conversations.c.id).filter_by(key=key).scalar_subquery(),
            number=record["turn"],
            at=now,
            elapsed_s=round(elapsed_s, 3),
            record=record,
        )
        with self._transaction() as db:
            if db.scalar(sa.select(conversations.c.id).filter_by(key=key)) is None:
                db.execute(started)
            db.execute(turn.prefix_with("OR REPLACE"))

    def summaries(self) -> list[dict[str, Any]]:
        query = sa.select(
            *conversations.c["id", "name", "started_at"],
            sa.func.count().label("turns"),
            sa.func.max(turns.c.elapsed_s).label("duration_s"),
        )
        with self._transaction() as db:
            rows = db.execute(query.join(turns).group_by(conversations.c.id))
            return [dict(row) for row in rows.mappings()]

    def records(self, conversation: int | None = None) -> list[dict[str, Any]]:
        """The turns of one conversation, or of all, each with its conversation's id and time."""
        query = sa.select(turns).order_by(turns.c.conversation_id, turns.c.number)
        with self._transaction() as db:
            rows = db.execute(query.where(self._chosen(db, turns.c.conversation_id, conversation)))
            return [
                {"id": row.conversation_id, "at": row.at, "elapsed_s": row.elapsed_s} | row.record
                for row in rows
            ]

    def delete(self, conversation: int | None) -> int:
        """Erase one conversation, or all, from the file's free pages and its journal too."""
        with self._transaction() as db:
            db.execute(
                turns.delete().where(self._chosen(db, turns.c.conversation_id, conversation))
            )
            chosen = self._chosen(db, conversations.c.id, conversation)
            count = db.execute(conversations.delete().where(chosen)).rowcount
        with self._transaction() as db:
            db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        return count

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with explaining(self.path), self.engine.begin() as db:
                yield db
        except json.JSONDecodeError as error:
            raise RapportError(f"{self.path} {damaged('a turn cannot be read')}") from error

    def _chosen(self, db: sa.Connection, column: Any, conversation: int | None) -> Any:
        if conversation is None:
            return sa.true()
        if db.scalar(sa.select(conversations.c.id).filter_by(id=conversation)) is None:
            raise RapportError(f"There is no conversation {conversation}. See `rapport log list`.")
        return column == conversation
