"""Choosing the reader of a file, by what the file looks like or by the name that the user gave."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from app.importing.headers import Shape
from app.importing.upload import Upload
from models.errors import RapportError


class Reader[Item](Protocol):
    """The module of one format."""

    def recognises(self, upload: Upload) -> bool: ...

    def read(self, upload: Upload) -> Iterator[Item]: ...


def recognised(
    upload: Upload,
    formats: Mapping[str, Reader[object]],
    others: Mapping[str, Reader[object]],
    other: Shape,
) -> str | None:
    """`others` are the formats of the `other` command, to which such a file's user is sent."""
    for name, reader in formats.items():
        if reader.recognises(upload):
            return name
    if any(reader.recognises(upload) for reader in others.values()):
        raise upload.error(
            f"seems to hold {other.holds}. Add it with `{other.command}`, or name its --format."
        )
    return None


def named[Item](name: str, formats: Mapping[str, Reader[Item]]) -> Reader[Item]:
    if name.lower() not in formats:
        raise RapportError(f"{name!r} is not a format. Use one of {', '.join(sorted(formats))}.")
    return formats[name.lower()]
