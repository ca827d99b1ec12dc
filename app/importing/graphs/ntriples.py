"""N-Triples, parsed as Turtle so that relative IRIs work. A bad line costs only itself."""

from collections.abc import Iterator

from more_itertools import constrained_batches
from pyoxigraph import Quad, RdfFormat

from app.importing.graphs import rdf
from app.importing.upload import MAX_DEPTH, Upload
from knowledge.own.records import Record

_BATCH_CHARACTERS = 20_000


def recognises(upload: Upload) -> bool:
    statement = r'^(<[^\s>]*>|_:\S+)\s*<[^\s>]*>\s*[<"_].*\.\s*(#.*)?$'
    return upload.suffix in (".nt", ".ntriples") or upload.mostly(statement)


def read(upload: Upload) -> Iterator[tuple[int, Record]]:
    lines = (pair for pair in upload.lines() if pair[1].lstrip()[:1] not in ("", "#"))
    for batch in constrained_batches(
        lines, _BATCH_CHARACTERS, get_len=lambda pair: len(pair[1]), strict=False
    ):
        yield from rdf.records(_quads(upload, batch))


def _quads(upload: Upload, batch: tuple[tuple[int, str], ...]) -> list[tuple[int, Quad]]:
    numbers, lines = zip(*batch, strict=True)
    text = "\n".join(lines)
    reason = "it is not one triple"
    try:
        if text.count(rdf.TRIPLE_TERM) <= MAX_DEPTH:
            quads = list(rdf.parse([text], RdfFormat.TURTLE))
            if len(quads) == len(numbers):
                return list(zip(numbers, quads, strict=True))
    except SyntaxError as error:
        reason = rdf.cause(error)
    if len(batch) > 1:
        return [found for line in batch for found in _quads(upload, (line,))]
    upload.skip(numbers[0], reason)
    return []
