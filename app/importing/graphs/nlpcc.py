"""NLPCC's `s ||| p ||| o`: its knowledge base, and the <triple> lines of its question files."""

import re
from collections.abc import Iterator

from app.importing.cells import unquoted
from app.importing.upload import Upload
from knowledge.own.records import Triple

_NOT_A_FACT = re.compile(r"\s*(<(question|answer) id=|=+\s*$)")
_TAG = re.compile(r"^\s*<triple id=\d+>")


def recognises(upload: Upload) -> bool:
    return upload.mostly(r"[^|]\|\|\|[^|]+\|\|\||^<(question|triple|answer) id=\d+>")


def read(upload: Upload) -> Iterator[tuple[int, Triple]]:
    lines = ((n, _TAG.sub("", line)) for n, line in upload.lines() if not _NOT_A_FACT.match(line))
    return ((n, Triple(*cells)) for n, cells in unquoted(upload, lines, "|||"))
