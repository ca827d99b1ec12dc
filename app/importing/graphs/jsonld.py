"""JSON-LD. A context given by URL is not fetched: the URL stands for the vocabulary."""

import json
import re
from collections.abc import Iterator

from pyoxigraph import RdfFormat

from app.importing.graphs import rdf
from app.importing.upload import MAX_DEPTH, Upload
from knowledge.own.records import Record

_MAX_PREFIXES = 500
# What published contexts commonly define. Without these, nothing would have a name.
_USUAL_TERMS = {
    "id": "@id",
    "type": "@type",
    "name": "http://schema.org/name",
    "alternateName": "http://schema.org/alternateName",
    "label": "http://www.w3.org/2000/01/rdf-schema#label",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
}


def recognises(upload: Upload) -> bool:
    return upload.suffix in (".jsonld", ".json-ld") or upload.is_linked_data


def read(upload: Upload) -> Iterator[tuple[int, Record]]:
    try:
        text = json.dumps(_self_contained(upload.json(), 0), ensure_ascii=False)
        quads = rdf.parse([text], RdfFormat.JSON_LD)
        yield from rdf.records((0, quad) for quad in quads)
    except RecursionError as error:
        raise upload.too_deep() from error
    except (SyntaxError, MemoryError) as error:
        raise upload.syntax_error("JSON-LD", None, rdf.cause(error)) from error


def _self_contained(value: object, depth: int, is_context: bool = False) -> object:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, list):
        return [_self_contained(item, depth + 1, is_context) for item in value]
    if isinstance(value, dict):
        if is_context and len(_built_upon(value)) > _MAX_PREFIXES:
            raise RecursionError
        found = {k: _self_contained(v, depth + 1, k == "@context") for k, v in value.items()}
        if "@version" in found:
            found["@version"] = 1.1
        imported = found.pop("@import", None)
        return _vocabulary(imported) | found if isinstance(imported, str) else found
    return _vocabulary(value) if is_context and isinstance(value, str) else value


def _built_upon(context: dict[str, object]) -> set[str]:
    """The terms that others are defined by. The parser recurses along them, without a limit."""
    used = set()
    for term, definition in context.items():
        parts = definition.values() if isinstance(definition, dict) else [definition]
        for text in (term, *parts):
            if isinstance(text, str):
                used |= {text, text.partition(":")[0]} - {term}
    return used & context.keys()


def _vocabulary(url: str) -> dict[str, object]:
    # schema.org's own context has several addresses.
    url = re.sub(r"^(https?://)(?:www\.)?schema\.org(/.*)?$", r"\1schema.org/", url)
    return {"@vocab": url if url.endswith(("/", "#")) else f"{url}/", **_USUAL_TERMS}
