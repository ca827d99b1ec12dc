"""A data set's graph, imported as a user's would be."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from app import datasets
from knowledge.imported import Imported
from knowledge.own.records import Record, Triple
from knowledge.own.store import OwnStore


@contextmanager
def imported(records: Iterable[Record]) -> Iterator[Path]:
    """A folder to give to `Resources` or `Bot`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        OwnStore(Path(folder)).add(Imported("data set", "", ""), records)
        yield Path(folder)


def graph_of(name: str, split: datasets.Split) -> list[Triple]:
    return [Triple(*triple) for triple in datasets.graph_triples(name, split)]
