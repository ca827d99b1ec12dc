"""Turtle."""

import re
from collections.abc import Iterator

from pyoxigraph import RdfFormat

from app.importing.graphs import rdf
from app.importing.upload import Upload
from knowledge.own.records import Record

_DIRECTIVE = re.compile(r"(?i)@?(prefix\s+[\w.-]*:|base\s)\s*<")
_CONTINUED_STATEMENT = re.compile(r"<[^\s>]*>\s+(a\s|<[^\s>]*>.*[;,]$)")


def recognises(upload: Upload) -> bool:
    lines = upload.head_lines
    return upload.suffix in (".ttl", ".turtle", ".n3") or (
        any(map(_DIRECTIVE.match, lines))
        or (upload.suffix != ".nt" and any(map(_CONTINUED_STATEMENT.match, lines)))
    )


def read(upload: Upload) -> Iterator[tuple[int, Record]]:
    try:
        yield from rdf.records((0, quad) for quad in rdf.parse(_chunks(upload), RdfFormat.TURTLE))
    except (SyntaxError, MemoryError) as error:
        line = getattr(error, "lineno", None)
        raise upload.syntax_error("Turtle", line, rdf.cause(error)) from error


def _chunks(upload: Upload) -> Iterator[str]:
    triple_terms = 0
    for chunk in upload.chunks():
        triple_terms += chunk.count(rdf.TRIPLE_TERM)
        if triple_terms > rdf.MAX_TRIPLE_TERMS:
            raise upload.error("has too many <<( triple terms )>>. Export it without them.")
        yield chunk
