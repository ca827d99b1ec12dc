"""What the RDF formats share: the parser, which never fetches anything, and what names things."""

import html
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

import pyoxigraph as ox

from knowledge.own.records import Link, Name, Record, Value

BASE = "http://rapport.invalid/"
# The parser recurses into nested triple terms, and would overflow the stack.
TRIPLE_TERM, MAX_TRIPLE_TERMS = "<<(", 1000

_IS_ALIAS = {
    "http://www.w3.org/2000/01/rdf-schema#label": False,
    "http://www.w3.org/2004/02/skos/core#prefLabel": False,
    "http://www.w3.org/2004/02/skos/core#altLabel": True,
    "http://www.w3.org/2004/02/skos/core#hiddenLabel": True,
    "http://schema.org/name": False,
    "https://schema.org/name": False,
    "http://schema.org/alternateName": True,
    "https://schema.org/alternateName": True,
    "http://xmlns.com/foaf/0.1/name": False,
    "http://xmlns.com/foaf/0.1/nick": True,
    "http://purl.org/dc/elements/1.1/title": False,
    "http://purl.org/dc/terms/title": False,
}
_MARKUP = {
    ox.NamedNode(f"http://www.w3.org/1999/02/22-rdf-syntax-ns#{name}")
    for name in ("XMLLiteral", "HTML")
}


def parse(pieces: Iterable[str], format: ox.RdfFormat) -> Iterator[ox.Quad]:
    """Lenient, since real graphs have IRIs with a bare % and language tags like zh-classical."""
    stream: Any = _Stream(iter(pieces))
    return ox.parse(stream, format, base_iri=BASE, lenient=True)


def records(quads: Iterable[tuple[int, ox.Quad]]) -> Iterator[tuple[int, Record]]:
    """Statements about statements are left out."""
    for line, quad in quads:
        subject, relation, term = _iri(quad.subject), quad.predicate.value, quad.object
        if isinstance(term, ox.Literal):
            language = _primary(term.language or "")
            text = _without_markup(term.value) if term.datatype in _MARKUP else term.value
            if relation in _IS_ALIAS:
                yield line, Name(subject, text, language, _IS_ALIAS[relation])
            else:
                yield line, Value(subject, relation, text, language)
        elif not isinstance(term, ox.Triple):
            yield line, Link(subject, relation, _iri(term))


def cause(error: Exception) -> str:
    """The parser's message, without the position that it starts with."""
    message = str(error.msg if isinstance(error, SyntaxError) else error)
    return message.partition(": ")[2] if message.startswith("Parser error") else message


def _primary(tag: str) -> str:
    language = tag.replace("_", "-").partition("-")[0].lower()
    return language if language.isalpha() else ""


def _without_markup(text: str) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", text))


def _iri(node: Any) -> str:
    return f"_:{node.value}" if isinstance(node, ox.BlankNode) else node.value


class _Stream:
    """Pieces of text as a binary file. A piece is taken only when the one before is used up."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._current = io.BytesIO()

    def read(self, size: int) -> bytes:
        while not (data := self._current.read(size)):
            if (piece := next(self._pieces, None)) is None:
                break
            self._current = io.BytesIO(piece.encode(errors="replace"))
        return data
