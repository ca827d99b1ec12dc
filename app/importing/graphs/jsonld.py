"""JSON-LD. A context given by URL is not fetched: the URL stands for the vocabulary."""

import json
import re
from collections.abc import Iterator

from pyoxigraph import RdfFormat

from app.importing.graphs import rdf
from app.importing.upload import MAX_DEPTH, Upload
from knowledge.own.records import Record

_KEYWORD = re.compile(r'"@(context|graph|id)"\s*:')
_MAX_PREFIXES = 500


def recognises(upload: Upload) -> bool:
    has_keyword = _KEYWORD.search(upload.head)
    return upload.suffix in (".jsonld", ".json-ld") or (upload.is_json and bool(has_keyword))


def read(upload: Upload) -> Iterator[tuple[int, Record]]:
    try:
        text = json.dumps(_self_contained(upload.json(), 0), ensure_ascii=False)
        if not _KEYWORD.search(text):
            raise upload.error(
                "is JSON, but neither JSON-LD nor KdConv. Give it a @context, or save it as CSV."
            )
        quads = rdf.parse([text], RdfFormat.JSON_LD, lenient=True)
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
    # schema.org's own context has several addresses, and most contexts have these two aliases.
    url = re.sub(r"^(https?://)(?:www\.)?schema\.org(/.*)?$", r"\1schema.org/", url)
    return {"@vocab": url if url.endswith(("/", "#")) else f"{url}/", "id": "@id", "type": "@type"}
