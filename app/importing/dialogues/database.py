"""A ChatterBot SQLite database.

A copy is read: opened in place, even read-only, a database in WAL mode gets files beside it, and
opened as immutable it lacks the rows that are still in its log.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from app.importing.dialogues.conversation import Conversation, Turn
from app.importing.upload import Upload

_HAS_TABLE = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'statement'"
# The file trainers keep the file's own conversation labels, so a label alone does not mark a chat.
# What does is a reply by the bot.
_PAIRS = """
    SELECT rowid, CAST(in_response_to AS TEXT), CAST(text AS TEXT),
        coalesce(conversation, '') = '' OR conversation NOT IN ('training', 'taught')
            AND conversation IN (SELECT conversation FROM statement WHERE persona LIKE 'bot:%')
    FROM statement
    WHERE in_response_to != '' AND coalesce(conversation, '') NOT LIKE 'starter-%' ORDER BY rowid
"""


def recognises(upload: Upload) -> bool:
    return upload.is_database


def read(upload: Upload) -> Iterator[Conversation]:
    try:
        with TemporaryDirectory() as folder, closing(_open_copy(upload, Path(folder))) as db:
            if not db.execute(_HAS_TABLE).fetchone():
                raise upload.error("is not a ChatterBot database. Name the file of its storage.")
            for row, prompt, reply, is_with_a_user in db.execute(_PAIRS):
                turns = [Turn(0, prompt), Turn(0, reply)]
                yield Conversation(turns, bool(is_with_a_user), f"statement {row}")
    except (sqlite3.Error, UnicodeError) as error:
        raise upload.error(
            f"cannot be read as a ChatterBot database ({error}). Export its corpus as JSON."
        ) from error
    except OSError as error:
        raise upload.error(
            f"could not be copied for reading ({error.strerror}). Set TMPDIR to a folder with room."
        ) from error


def _open_copy(upload: Upload, folder: Path) -> sqlite3.Connection:
    copy = folder / "copy"
    with copy.open("wb") as file:
        file.writelines(upload.blocks())
    for suffix in ("-wal", "-journal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{upload.path.resolve()}{suffix}", f"{copy}{suffix}")
    return sqlite3.connect(copy)
