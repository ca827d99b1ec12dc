"""KdConv's graphs (entity -> triples), and the triples that its dialogues cite."""

import re
from collections.abc import Iterator
from typing import Any

from app.importing.upload import Upload
from knowledge.own.records import Triple

_ENTITY_THEN_ITS_FACT = re.compile(r'[{,]\s*"([^"]{1,2000}+)"\s*:\s*\[\s*\[\s*"\1"')


def recognises(upload: Upload) -> bool:
    head = upload.head
    return upload.is_json and ('"attrname"' in head or bool(_ENTITY_THEN_ITS_FACT.search(head)))


def read(upload: Upload) -> Iterator[tuple[int, Triple]]:
    document = upload.json()
    entries = document.items() if isinstance(document, dict) else enumerate(_listed(document), 1)
    for key, entry in entries:
        for fact in _facts(entry):
            match fact:
                case [str(head), str(relation), str(tail)] | {
                    "name": str(head),
                    "attrname": str(relation),
                    "attrvalue": str(tail),
                }:
                    yield 0, Triple(head, relation, tail)
                case _:
                    upload.skip(0, f"entry {key}: a fact is not three texts")


def _facts(entry: object) -> list[Any]:
    if not isinstance(entry, dict):
        return _listed(entry)
    messages = [m for m in _listed(entry.get("messages")) if isinstance(m, dict)]
    return [fact for message in messages for fact in _listed(message.get("attrs", []))]


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
