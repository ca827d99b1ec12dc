"""Graph files as records. A format is a module with `recognises` and `read`, listed in FORMATS."""

import re
from collections.abc import Iterator

from app.importing.formats import Reader, named, recognised
from app.importing.graphs import (
    cndbpedia,
    conceptnet,
    jsonld,
    kdconv,
    nlpcc,
    ntriples,
    people,
    rdfxml,
    triples,
    turtle,
)
from app.importing.headers import PAIRS
from app.importing.upload import Upload, tidy
from knowledge.own.records import Link, Name, Record, Triple, Value

MAX_NAME_CHARACTERS = 300
MAX_VALUE_CHARACTERS = 20_000

# The first that recognises a file reads it. Each yields records with their line numbers.
FORMATS: dict[str, Reader[tuple[int, Record]]] = {
    "turtle": turtle,
    "ntriples": ntriples,
    "jsonld": jsonld,
    "rdfxml": rdfxml,
    "kdconv": kdconv,
    "nlpcc": nlpcc,
    "people": people,
    "conceptnet": conceptnet,
    "cndbpedia": cndbpedia,
    "csv": triples,
    "tsv": triples,
}

# Sentences, addresses, paths, file names, and text without a letter.
_KEEPS_UNDERSCORES = re.compile(
    r"[ @\\。，！？]|://|^(www\.|[~.]*/)|\.(7z|[A-Za-z][A-Za-z\d]{0,6})(/|$)|^[\W_]*$"
)


def read_graph(upload: Upload, format: str | None = None) -> Iterator[Record]:
    is_empty, characters = True, 0
    for line, record in named(format or _format_of(upload), FORMATS).read(upload):
        characters += len(record[0]) + len(record[1]) + len(record[2])
        upload.check_expansion(characters, "prefixes or entities")
        try:
            cleaned = _cleaned(record)
        except ValueError as fault:
            upload.skip(line, str(fault) if line else f"{record[0][:80]}: {fault}")
        else:
            is_empty = False
            yield cleaned
    if is_empty:
        raise upload.holds_no("facts")


def _format_of(upload: Upload) -> str:
    from app.importing import dialogues

    name = recognised(upload, FORMATS, dialogues.FORMATS, PAIRS)
    if not name and upload.is_json:
        raise upload.error(
            "is JSON, but neither JSON-LD nor KdConv. Give it a @context, or save it as CSV."
        )
    return name or "csv"


def _cleaned(record: Record) -> Record:
    if isinstance(record, Triple):
        head, relation, tail = record
        return Triple(_spaced(_name(head)), _spaced(_name(relation)), _spaced(_value(tail)))
    if isinstance(record, Link):
        return Link(_value(record.subject), _value(record.relation), _value(record.object))
    if isinstance(record, Name):
        return Name(_value(record.subject), _name(record.text), *record[2:])
    return Value(_value(record.subject), _value(record.relation), _value(record.text), record[3])


def _name(text: str) -> str:
    if 0 < len(text := tidy(text)) <= MAX_NAME_CHARACTERS:
        return text
    raise ValueError(f"a name is {f'over {MAX_NAME_CHARACTERS} characters' if text else 'empty'}")


def _value(text: str) -> str:
    if 0 < len(text := tidy(text)) <= MAX_VALUE_CHARACTERS:
        return text
    fault = f"over {MAX_VALUE_CHARACTERS:,} characters" if text else "empty"
    raise ValueError(f"a value is {fault}")


def _spaced(name: str) -> str:
    if "_" not in name or _KEEPS_UNDERSCORES.search(name):
        return name
    return " ".join(name.replace("_", " ").split())
