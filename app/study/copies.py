"""Backups, and the new folders that copies of a study's data go into."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from app.importing.options import STUDY_BOT
from app.study import schema
from app.study.protocol import FILE
from app.study.store import Study
from models.errors import RapportError

_ROWS_AT_ONCE = 1000


def check_is_new(path: Path) -> None:
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise RapportError(f"{path} already exists. Choose another name, or delete it first.")


@contextlib.contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """A private folder to fill, which appears at `path` whole or not at all."""
    check_is_new(path)
    path.resolve().parent.mkdir(parents=True, exist_ok=True)
    partial = Path(tempfile.mkdtemp(".partial", f"{path.name}.", path.resolve().parent))
    try:
        yield partial
        if path.exists():
            path.rmdir()
        partial.rename(path)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def copy_imports(source: Path, out: Path) -> None:
    """The graphs and dialogues that were added to a study's bots."""
    if (source / STUDY_BOT).is_dir():
        shutil.copytree(source / STUDY_BOT, out / STUDY_BOT)


def back_up(study: Study, out: Path) -> None:
    """A study folder of its own, on SQLite, with the data as it stood at one moment."""
    frozen = study.frozen()
    with new_folder(out) as folder:
        (folder / FILE).write_text(frozen.text if frozen else study.text, "utf-8")
        copy_imports(study.folder, folder)
        with (
            contextlib.closing(Study(folder).database) as copy,
            study.database.reading() as source,
            copy.writing() as target,
        ):
            for table in schema.metadata.sorted_tables:
                for rows in source.execute(table.select()).mappings().partitions(_ROWS_AT_ONCE):
                    target.execute(table.insert(), [dict(row) for row in rows])
        study.note_copy("backup", out)
