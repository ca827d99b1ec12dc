"""A folder's dialogues.sqlite3, and the files of dialogues that were imported into it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from adapters import dialogues
from adapters.dialogues import FILE, INDEXES, STORAGE, Origin, Pair, imported_file
from adapters.prompt_index import PromptIndex, prompts_to_encode
from app.database import exclude_others, sqlite_engine
from knowledge.imported import Imported
from models.settings import ModelSettings


def prepared_storage(folder: Path) -> Path:
    """The database, with ChatterBot's tables and ours. Only its owner can read it."""
    from chatterbot.ext.sqlalchemy_app.models import Base

    path = folder / STORAGE
    with FileLock(folder / "dialogues.lock", mode=0o600):  # Two first commands may start together.
        if not path.exists():
            path.touch(mode=0o600)
        engine = sqlite_engine(path)
        with engine.begin() as db:
            Base.metadata.create_all(db)
            dialogues.extend_schema(db)
        engine.dispose()
    return path


class DialogueShelf:
    """Hold `lock` from looking at what it has until the change is made."""

    def __init__(self, folder: Path, models: ModelSettings | None = None) -> None:
        self._folder, self._models = folder, models or ModelSettings()
        self._engine = sqlite_engine(folder / STORAGE)
        self.lock = FileLock(folder / "corpus.lock", mode=0o600)

    def close(self) -> None:
        self._engine.dispose()

    def imported(self) -> list[Imported]:
        if not (self._folder / STORAGE).exists():
            return []
        with self._engine.connect() as db:
            if not sa.inspect(db).has_table(imported_file.name):
                return []
            rows = db.execute(imported_file.select().order_by(imported_file.c.id))
            return [Imported(*row[1:]) for row in rows]

    def add(self, file: Imported, items: Iterable[tuple[str, str]]) -> int:
        pairs, origin = [Pair.of(*item) for item in items], Origin.of_file(file.digest)
        prepared_storage(self._folder)
        try:
            # The index comes first, so that a running chat never has to wait for it.
            self._index(origin, pairs)
            with self._writing() as db:
                replaces = _delete(db, file.path)
                dialogues.insert_pairs(db, origin.name, pairs)
                db.execute(imported_file.insert().values(file._replace(size=len(pairs))._asdict()))
        finally:
            self._sweep()
        self._settle(erasing=replaces)
        return len(pairs)

    def remove(self, path: str) -> None:
        with self._writing() as db:
            _delete(db, path)
        self._sweep()
        self._settle(erasing=True)

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self._engine.begin() as db:
            db.exec_driver_sql("PRAGMA cache_size=-200000")  # Indexes are written all over.
            exclude_others(db)
            yield db

    def _index(self, origin: Origin, pairs: list[Pair]) -> None:
        vectors, fingerprint = {}, ""
        if texts := prompts_to_encode(pairs):
            from tqdm import tqdm

            from adapters.prompt_search import encode
            from models.encoder import SentenceEncoder

            encoder = SentenceEncoder(self._models)
            vectors = encode(tqdm(texts, "Encoding", unit=" prompts", delay=0.5), encoder)
            fingerprint = encoder.fingerprint
        index = PromptIndex(self._folder / INDEXES / origin.name)
        index.erase()
        index.extend(pairs, vectors, origin.version, fingerprint)

    def _sweep(self) -> None:
        """Delete the indexes of files that were removed, or whose import was cut off."""
        kept = {Origin.of_file(file.digest).name for file in self.imported()}
        for path in (self._folder / INDEXES).glob(f"{FILE}*"):
            if path.name.removesuffix("-journal") not in kept:
                path.unlink(missing_ok=True)

    def _settle(self, erasing: bool) -> None:
        with self._engine.connect() as db:
            if erasing:  # Even with secure_delete, pages that were split keep copies of old keys.
                db.exec_driver_sql("VACUUM")
            db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _delete(db: sa.Connection, path: str) -> bool:
    gone = imported_file.delete().filter_by(path=path).returning(imported_file.c.digest)
    if digest := db.scalar(gone):
        dialogues.delete_pairs(db, Origin.of_file(digest).name)
    return digest is not None
