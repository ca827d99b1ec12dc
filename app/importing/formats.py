"""Choosing the reader of a file, by what the file looks like or by the name that the user gave."""

from collections.abc import Iterator, Mapping
from typing import Protocol, TypeVar

from app.importing.upload import Upload
from models.errors import RapportError

T_co = TypeVar("T_co", covariant=True)


class Reader(Protocol[T_co]):
    """The module of one format."""

    def recognises(self, upload: Upload) -> bool: ...

    def read(self, upload: Upload) -> Iterator[T_co]: ...


def recognised(upload: Upload, formats: Mapping[str, Reader[object]]) -> str | None:
    return next((name for name, reader in formats.items() if reader.recognises(upload)), None)


def named(name: str, formats: Mapping[str, Reader[T_co]]) -> Reader[T_co]:
    if name.lower() not in formats:
        raise RapportError(f"{name!r} is not a format. Use one of {', '.join(sorted(formats))}.")
    return formats[name.lower()]
