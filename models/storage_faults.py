"""The cause and the remedy, in one line, when a file or a database cannot be used."""

import contextlib
import errno
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from models.errors import RapportError

_REMEDIES = {
    (errno.ENOSPC, errno.EDQUOT, errno.EFBIG): "Check the disk's free space.",
    (errno.EACCES, errno.EPERM, errno.EROFS): (
        "Check its permissions. In place of a read-only home folder, name another in RAPPORT_HOME."
    ),
}


def explanation(error: BaseException, path: Path | None = None) -> str | None:
    """None if the fault is of another kind. `path` is what was in use, if that is known."""
    cause = getattr(error, "orig", error)  # SQLAlchemy wraps the driver's errors.
    if isinstance(cause, sqlite3.Error):
        line = _of_database(cause)
        return f"{path} {line}" if path else f"A database {line} `rapport doctor` names it."
    if not isinstance(cause, OSError):
        return None
    remedy = next((r for codes, r in _REMEDIES.items() if cause.errno in codes), "Check the path.")
    place = path or cause.filename
    return f"{f'{place}: ' if place else ''}{cause.strerror or cause}. {remedy}"


def damaged(finding: object) -> str:
    """What is said of a database, after its name."""
    return (
        f"is damaged ({finding!s:.80}), and has been left as it is. "
        "Restore a copy, or move it away to start a new one."
    )


@contextlib.contextmanager
def explaining(path: Path | None = None) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if line := explanation(error, path):
            raise RapportError(line) from error
        raise


def _of_database(error: sqlite3.Error) -> str:
    # Only the driver's own errors have no code, such as for stored text that is not UTF-8.
    match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(error)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            remedy = "It or its folder is read-only: change that, or use a copy elsewhere"
        case sqlite3.SQLITE_BUSY:
            remedy = "Wait for the other program that is writing to it"
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            remedy = "Check the disk's free space"
        case _:
            remedy = "If another program has changed it, restore a copy"
    return f"cannot be used ({error}). What was stored is unchanged. {remedy}."
