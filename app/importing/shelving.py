"""Adding, listing and removing files, which is the same for facts and for dialogues."""

import hashlib
import json
import sys
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path

from tqdm import tqdm

from app.importing.upload import Upload
from app.messages import printable
from knowledge.imported import Imported, Shelf
from models.errors import RapportError


def add[Item](
    shelf: Shelf[Item],
    things: str,
    path: Path,
    encoding: str | None,
    read: Callable[[Upload], Iterable[Item]],
    *options: object,
) -> None:
    """`options` are all else that decides what `read` finds."""
    upload = Upload(path, encoding)
    upload.check()
    now = datetime.now(UTC).isoformat(timespec="seconds")
    file = Imported(_place(path), _digest(path, encoding, *options), now)
    known, name = {earlier.path: earlier for earlier in shelf.imported()}, printable(path.name)
    if twin := next((earlier for earlier in known.values() if earlier.digest == file.digest), None):
        if twin.path != file.path and file.path in known:
            shelf.remove(file.path)
        where = "" if twin.path == file.path else f", as {twin.path}"
        print(f"{name} was already added{where}.")
        return
    size = path.stat().st_size
    with tqdm(desc=name, total=size, unit="B", unit_scale=True, delay=0.5) as progress:

        def advance(by: int) -> None:
            progress.update(min(by, size - progress.n))

        upload.on_progress = advance
        count = shelf.add(file, read(upload))
    for line, reason in upload.bad_lines:
        print(f"{name}{f', line {line}' if line else ''}: {reason}.", file=sys.stderr)
    if unlisted := upload.bad_count - len(upload.bad_lines):
        print(f"{name}: {unlisted:,} more are left out.", file=sys.stderr)
    instead = ", in place of its earlier version" if file.path in known else ""
    skipped = f" Left out: {upload.bad_count:,}." if upload.bad_count else ""
    print(
        f"Added {count:,} {things.removesuffix('s' * (count == 1))} from {name}{instead}.{skipped}"
    )


def list_files[Item](shelf: Shelf[Item], things: str, as_json: bool) -> None:
    files = shelf.imported()
    if as_json:
        for file in files:
            row = {"file": file.path, things: file.size, "added_at": file.added_at}
            print(json.dumps(row, ensure_ascii=False))
    elif not files:
        print("No file has been added.", file=sys.stderr)
    else:
        print(f"{things.title():>10}  {'Added':16}  File")
        for file in files:
            added = datetime.fromisoformat(file.added_at).astimezone()
            print(f"{file.size:10,}  {added:%Y-%m-%d %H:%M}  {file.path}")


def remove[Item](shelf: Shelf[Item], things: str, name: str) -> None:
    """By its path, or by its name with or without the suffix. The file need not still exist."""
    files = shelf.imported()
    found = [file for file in files if file.path == _place(Path(name))] or [
        file for file in files if name in (Path(file.path).name, Path(file.path).name.split(".")[0])
    ]
    if not found:
        raise RapportError(f"{printable(name)} has not been added. `list` shows what has.")
    if len(found) > 1:
        paths = " and ".join(file.path for file in found)
        raise RapportError(f"{printable(name)} could mean {paths}. Give the whole path.")
    shelf.remove(found[0].path)
    print(f"Removed {found[0].path} and its {things} ({found[0].size:,}).")


def _place(path: Path) -> str:
    return printable(str(path.resolve()))


def _digest(path: Path, *options: object) -> str:
    total = hashlib.sha256(repr(options).encode())
    journal = path.with_name(f"{path.name}-wal")  # A database's newest rows may still be here.
    for part in filter(Path.is_file, (path, journal)):
        with part.open("rb") as file:
            hashlib.file_digest(file, lambda: total)
    return total.hexdigest()[:24]
