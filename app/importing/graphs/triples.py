"""Triples in CSV or TSV."""

from collections.abc import Iterator

from app.importing import table
from app.importing.headers import TRIPLES
from app.importing.upload import Upload
from knowledge.own.records import Triple


def recognises(upload: Upload) -> bool:
    return table.has_header(upload, TRIPLES)


def read(upload: Upload) -> Iterator[tuple[int, Triple]]:
    return ((line, Triple(*cells)) for line, cells in table.read(upload, TRIPLES))
