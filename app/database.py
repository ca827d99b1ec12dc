"""What the log and the studies share: durable SQLite, and migrations."""

import sqlite3
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from models.errors import RapportError
from models.sqlite import use_wal


def sqlite_engine(path: Path) -> sa.Engine:
    """A commit survives a power cut, and what is deleted is overwritten."""
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, creator=partial(_connect, path), hide_parameters=True)
    sa.event.listen(engine, "connect", _configure)
    return engine


def exclude_others(db: sa.Connection) -> None:
    """Make this transaction the only one that writes, until it ends."""
    is_sqlite = db.dialect.name == "sqlite"
    db.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "SELECT pg_advisory_xact_lock(7277, 0)")


def migrate(engine: sa.Engine, scripts: Path, version: str, name: str) -> None:
    """Bring a database up to `version`: all or nothing, and one process at a time."""
    with engine.connect() as db:
        exists = sa.inspect(db).has_table("alembic_version")
        if exists and db.scalar(sa.text("SELECT version_num FROM alembic_version")) == version:
            return
    from alembic import command, config, util

    with engine.begin() as db:
        exclude_others(db)
        alembic = config.Config(attributes={"connection": db})
        alembic.set_main_option("script_location", str(scripts).replace("%", "%%"))
        try:
            command.upgrade(alembic, "head")
        except util.CommandError as error:
            raise RapportError(
                f"{name} was written by a newer Rapport. Upgrade to open it."
            ) from error


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=30, check_same_thread=False)
    use_wal(connection)  # Before a stock ChatBot's hook on every engine does so without waiting.
    return connection


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # A stock ChatBot lowers `synchronous` on every engine in the process; this runs after it.
    for pragma in ("synchronous=FULL", "secure_delete=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
