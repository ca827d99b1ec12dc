"""What every SQLite file of the user's is opened with."""

import sqlite3


def use_wal(db: sqlite3.Connection) -> None:
    """So that a chat can read while another process writes."""
    try:
        db.execute("PRAGMA journal_mode=WAL")
    except sqlite3.OperationalError:
        # This alone does not wait for a writer, such as another process that is making the file.
        db.executescript("BEGIN IMMEDIATE; COMMIT; PRAGMA journal_mode=WAL")
