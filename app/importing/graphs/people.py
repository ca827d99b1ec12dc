"""`person1###person2###relation###n`, where person2 is person1's <relation>."""

from collections.abc import Iterator

from app.importing.cells import unquoted
from app.importing.upload import Upload
from knowledge.own.records import Triple


def recognises(upload: Upload) -> bool:
    return upload.mostly(r"^[^#]+###[^#]+###[^#]")


def read(upload: Upload) -> Iterator[tuple[int, Triple]]:
    for line, (person, other, relation, *_) in unquoted(upload, upload.lines(), "###", 3):
        yield line, Triple(person, relation, other)
