"""A study's database: SQLite in its folder, or PostgreSQL for several booths."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from app.database import exclude_others, migrate, sqlite_engine
from app.study import schema
from models.errors import RapportError
from models.storage_faults import explanation

_BOOTHS = 7278  # The key of PostgreSQL's locks on participants.


class Database:
    def __init__(self, path: Path, url: str = "") -> None:
        """`path` is the SQLite file, used unless there is a `url`."""
        self._path, self.is_local, self._password = path, not url, ""
        if url:
            address = _parsed(url)
            self._password = str(address.password or address.query.get("password", ""))
            self.name = (
                f"the PostgreSQL database {address.database} on {address.host or 'this machine'}"
            )
            self._engine = sa.create_engine(
                address,
                hide_parameters=True,
                pool_pre_ping=True,
                connect_args={"connect_timeout": 10, "client_encoding": "utf8"},
            )
        else:
            if not path.exists():
                path.touch(mode=0o600)
            self.name, self._engine = str(path), sqlite_engine(path)
        with self._explained():
            migrate(self._engine, Path(__file__).with_name("migrations"), schema.VERSION, self.name)

    @contextlib.contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self._explained(), self._engine.begin() as db:
            exclude_others(db)
            yield db

    @contextlib.contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """All that is read is as it stood at one moment."""
        with self._explained(), self._engine.connect() as db:
            snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            db.exec_driver_sql("BEGIN" if self.is_local else snapshot)
            yield db

    @contextlib.contextmanager
    def holding(self, participant: int) -> Iterator[bool]:
        """Whether this process alone has the participant. The hold ends if the process dies."""
        if self.is_local:
            folder = self._path.parent / ".locks"
            folder.mkdir(exist_ok=True)
            with contextlib.ExitStack() as held:
                try:
                    held.enter_context(FileLock(folder / f"{self._path.stem}-{participant}", 0))
                except Timeout:
                    yield False
                else:
                    yield True
            return
        with self._explained(), self._outside_transactions() as db:
            db.detach()  # So that closing it really does, and lets go of the lock.
            yield bool(db.scalar(sa.select(sa.func.pg_try_advisory_lock(_BOOTHS, participant))))

    def scrub(self) -> None:
        """Rewrite the files without what has been deleted."""
        with self._explained(), self._outside_transactions() as db:
            if not self.is_local:
                db.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {', '.join(schema.metadata.tables)}")
                return
            db.exec_driver_sql("VACUUM")
            if db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]:
                raise RapportError(
                    f"Another program has {self.name} open, so its journal cannot be emptied. "
                    "Close that program and run the same command again."
                )

    def close(self) -> None:
        self._engine.dispose()

    def _outside_transactions(self) -> sa.Connection:
        return self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            cause = " ".join(str(getattr(error, "orig", error)).split())
            cause = cause.replace(self._password, "***") if self._password else cause
            raise RapportError(
                explanation(error, self._path)
                or f"Cannot use {self.name}: {cause}. What was stored is unchanged. "
                "Check the server and the password."
            ) from None


def _parsed(url: str) -> sa.URL:
    try:
        address = sa.make_url(url).set(drivername="postgresql+psycopg")
    except ValueError, sa.exc.ArgumentError:
        address = None
    if address is None or url.count("@") > 1:  # Part of the password would be taken for the host.
        raise RapportError(
            "The protocol's `database` is not a URL like postgresql://user@host:5432/name. "
            "Give the password in PGPASSWORD."
        )
    return address
