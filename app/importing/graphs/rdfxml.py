"""RDF/XML. Expat reads it first, since the RDF parser expands entities without any limit."""

import re
from collections.abc import Iterator
from itertools import chain
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from pyoxigraph import RdfFormat

from app.importing.graphs import rdf
from app.importing.upload import MAX_DEPTH, MAX_LINE_CHARACTERS, Upload
from knowledge.own.records import Record

_MAX_ENTITIES = 200
_MAX_ENTITY_CHARACTERS = 1000


def recognises(upload: Upload) -> bool:
    starts_as_xml = re.match(r"\s*<(\?xml|!--|!DOCTYPE\s[\w:]+\s*\[|[\w:]+\s+xmlns)", upload.head)
    return upload.suffix in (".rdf", ".rdfs", ".owl", ".xml") or bool(starts_as_xml)


def read(upload: Upload) -> Iterator[tuple[int, Record]]:
    if "1999/02/22-rdf-syntax-ns" not in upload.head or re.search(r"<Ontology\s", upload.head):
        raise upload.error("is not RDF/XML. Export it as RDF/XML or Turtle.")
    xml = _PlainXml(upload)
    try:
        quads = rdf.parse(xml.pieces(), RdfFormat.RDF_XML)
        yield from rdf.records((xml.line, quad) for quad in quads)
    except expat.ExpatError as error:
        raise upload.syntax_error("XML", error.lineno, expat.ErrorString(error.code)) from error
    except SyntaxError as error:
        raise upload.syntax_error("RDF/XML", xml.line, rdf.cause(error)) from error


class _PlainXml:
    """The same document as only tags and text. `line` is where the last piece given out was."""

    def __init__(self, upload: Upload) -> None:
        self.line = 0
        self._upload = upload
        self._depth = self._entities = 0
        self._ready: list[tuple[int, str]] = []
        self._parser = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = lambda text: self._add(escape(text))
        parser.StartDoctypeDeclHandler = self._check_doctype
        parser.EntityDeclHandler = self._check_entity
        parser.SkippedEntityHandler = lambda name, _: self._check_entity(name, False, None)

    def pieces(self) -> Iterator[str]:
        unfinished = 0
        for chunk in chain(self._upload.chunks(), [None]):
            self._parser.Parse((chunk or "").encode(errors="replace"), chunk is None)
            # Expat reads an unfinished tag again from its start with every chunk.
            unfinished = 0 if self._ready else unfinished + len(chunk or "")
            if unfinished > MAX_LINE_CHARACTERS:
                raise self._upload.syntax_error("XML", self.line, "a tag or comment is over 1 MB")
            for line, piece in self._ready:
                self.line = line
                yield piece
            self._ready.clear()

    def _add(self, piece: str) -> None:
        self._ready.append((self._parser.CurrentLineNumber, piece))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH * 4:
            raise self._upload.too_deep()
        self._add(f"<{tag}{''.join(f' {k}={quoteattr(v)}' for k, v in attributes.items())}>")

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._add(f"</{tag}>")

    def _check_doctype(self, name: str, address: str | None, *_: object) -> None:
        # With a DTD that it has not read, Expat drops unknown entities from attributes silently.
        if address is not None:
            raise self._upload.error(
                "has a DOCTYPE that refers to another file. Declare its entities in place."
            )

    def _check_entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        self._entities += 1
        if value is None or is_parameter:
            fault = "refers to another file or declaration"
        elif value.count("&") > 1:
            fault = "is nested"
        elif len(value) > _MAX_ENTITY_CHARACTERS or self._entities > _MAX_ENTITIES:
            fault = "is over the limit for entities"
        else:
            return
        raise self._upload.error(
            f"has an XML entity, {name[:40]}, that {fault}. Write its text out in place."
        )
