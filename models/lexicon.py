"""English words' classes and lemmas, from lemminflect's tables.

Its own loader builds 60,000 dictionaries, which takes most of a second before a first reply.
"""

import gzip
from bisect import bisect_left
from functools import cache
from importlib.metadata import distribution
from pathlib import Path


def lemmas(word: str) -> dict[str, str]:
    """A lower-case word's lemma as each of NOUN, VERB, ADJ, ADV and AUX that it can be."""
    lines = _lines()
    found = lines[bisect_left(lines, f"{word},") : bisect_left(lines, f"{word}-")]
    rows = (line.split(",") for line in reversed(found))  # A correction, in capitals, wins.
    return {kind.upper(): spellings.split("/")[0].strip() for _, kind, spellings in rows}


@cache
def _lines() -> list[str]:
    folder = Path(str(distribution("lemminflect").locate_file("lemminflect/resources")))
    table = gzip.decompress((folder / "lemma_lu.csv.gz").read_bytes())
    return sorted((table + (folder / "lemma_overrides.csv").read_bytes()).decode().splitlines())
