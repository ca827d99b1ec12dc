"""Where a user's data is kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The user's data folder, made on first use so that only its owner can enter it."""
    folder = Path(os.environ.get("RAPPORT_HOME") or platformdirs.user_data_dir("rapport", False))
    folder = folder.expanduser()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def private_file(name: str) -> Path:
    """A file in the data folder that only its owner can read.

    SQLite gives a database's journal the permissions of the database itself.
    """
    path = home() / name
    if not path.exists():
        path.touch(mode=0o600)
    return path
