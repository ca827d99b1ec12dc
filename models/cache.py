"""Folders that can be built again, and are whenever they are not as they were built."""

import shutil
import sqlite3
import zlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError

from models.errors import RapportError

_SEAL = "checksum"
_KEPT = 3  # Of each kind, of up to 400 MB each.


def cached(root: Path, kind: str, key: str, build: Callable[[Path], None]) -> Path:
    """The folder, which `build` fills unless it is sound. `key` stands for all that goes in."""
    folder = root / f"{kind}-{key}"
    if _is_sound(folder):
        return folder
    try:
        root.mkdir(exist_ok=True)
        with FileLock(root / f"{kind}.lock"):
            if not _is_sound(folder):  # Another process may have built it meanwhile.
                others = sorted({*root.glob(f"{kind}-*")} - {folder}, key=_age)
                for stale in (folder, *others[_KEPT - 1 :]):
                    shutil.rmtree(stale, ignore_errors=True)
                _build(folder, build)
    except (OSError, sqlite3.Error, SafetensorError) as error:
        raise RapportError(
            f"The cache {root} cannot be written ({getattr(error, 'strerror', None) or error}). "
            "Check its permissions and the disk's free space, or name another home folder in "
            "RAPPORT_HOME."
        ) from error
    return folder


def _build(folder: Path, build: Callable[[Path], None]) -> None:
    folder.mkdir()
    try:
        build(folder)
        (folder / _SEAL).write_bytes(_checksum(folder))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)  # It may be what filled the disk.
        raise


def _is_sound(folder: Path) -> bool:
    """Loading is no test: weights with a hole in them load, and then give nonsense."""
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    total = 1
    for path in sorted({*folder.iterdir()} - {folder / _SEAL}):
        with path.open("rb") as file:
            while block := file.read(1 << 18):
                total = zlib.adler32(block, total)
    return b"%08x" % total


def _age(path: Path) -> float:
    return -path.stat().st_mtime
