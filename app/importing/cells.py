"""Lines cut into cells, once the separator is known."""

import re
from collections.abc import Iterable, Iterator

from more_itertools import peekable

from app.importing.headers import TRIPLES
from app.importing.upload import Upload

Row = tuple[int, list[str]]

_MAX_LINES_IN_A_ROW = 200
_IN_QUOTES = r'(?:[^"]++|"")*+'


def split(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    """Unlike the csv module, this reads a quote that does not enclose a whole cell as text."""
    mark = re.escape(separator)
    quoted = rf' *+"({_IN_QUOTES})" *+(?={mark}|\Z)'
    cell = re.compile(rf"(?:{quoted}|([^{mark}]*+))(?:{mark}|\Z)")
    has_quoted = re.compile(rf'(?:^|{mark}) *+"')
    is_open = re.compile(rf'(?:(?>{quoted}|[^{mark}\n]*+){mark})*? *+"{_IN_QUOTES}').fullmatch

    def cells_of(text: str) -> list[str]:
        return [inner.replace('""', '"') or bare for inner, bare in cell.findall(text)]

    ahead = peekable(lines)
    for number, line in ahead:
        if '"' not in line or not has_quoted.search(line):
            cells = line.split(separator)
        else:
            taken: list[tuple[int, str]] = []
            text, is_unclosed = line, is_open(line)
            while is_unclosed and ahead and len(taken) < _MAX_LINES_IN_A_ROW:
                taken.append(next(ahead))
                text += "\n" + taken[-1][1]
                if '"' in taken[-1][1]:
                    is_unclosed = is_open(text)
            if taken and any("\n" in b or ("\n" in q and "\t" in q) for q, b in cell.findall(text)):
                ahead.prepend(*taken)
                text = line
            cells = cells_of(text)
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield number, cells


def unquoted(
    upload: Upload, lines: Iterable[tuple[int, str]], separator: str, maxsplit: int = 2
) -> Iterator[Row]:
    """The rows of a dump of facts, which has a fixed separator and no quoting."""
    is_first = True
    for number, line in lines:
        cells = line.rstrip().split(separator, maxsplit)
        if len(cells) >= 3:
            if not (is_first and TRIPLES.columns(cells)):
                yield number, cells
            is_first = False
        elif line.strip():
            upload.skip(number, f"it is not three parts with {separator!r} between them")
