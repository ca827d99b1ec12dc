"""CSV and TSV as people save them: finding the separator, the header and the wanted columns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from app.importing.cells import Row, split
from app.importing.headers import PAIRS, TRIPLES, Shape
from app.importing.upload import Upload

_SEPARATORS = "\t;,|，"
_DECLARATION = re.compile(r'(?i)"?sep=([^"\w ])"?[,;\s]*')
_SAMPLE_LINES = 200
_MAX_TITLE_ROWS = 10
_ENOUGH_ROWS = 20


def has_header(upload: Upload, shape: Shape) -> bool:
    lines = list(enumerate(upload.head_lines))
    samples = (list(split(lines, separator)) for separator in _SEPARATORS)
    return not upload.is_json and any(_header_row(s, shape) is not None for s in samples)


def read(upload: Upload, shape: Shape) -> Iterator[Row]:
    """The shape's columns of each row of data."""
    needed = len(shape.words)
    separator, found = rows(upload, needed)
    sample = list(islice(found, _SAMPLE_LINES))
    if not sample:
        return
    header: list[str] = []
    if (at := _header_row(sample, shape)) is not None:
        for line, cells in sample[:at]:
            if sum(map(bool, cells)) >= len(sample[at][1]):
                upload.skip(line, "it is above the header")
        header, sample = sample[at][1], sample[at + 1 :]
    columns = shape.columns(header) or _unnamed_columns(upload, sample, shape, separator)
    width = len(header) or max(_usual_width(sample, needed, separator), columns[-1] + 1)
    least, repeated = max(columns) + 1, [name.strip() for name in header]
    for line, cells in chain(sample, found):
        if len(cells) > width and separator != "\t":
            cells = _rejoined(cells, width, separator)
        if len(cells) < least:
            upload.skip(line, f"it has {len(cells)} of the {least} columns needed")
        elif len(cells) > width and (separator != "\t" or (shape is PAIRS and not header)):
            upload.skip(line, f"it has too many columns; put text with {separator!r} in quotes")
        elif not header or cells[0].strip() != repeated[0] or [*map(str.strip, cells)] != repeated:
            yield line, [cells[column] for column in columns]


def rows(upload: Upload, needed: int) -> tuple[str, Iterator[Row]]:
    """The separator, and the rows that are not blank, without their trailing empty cells."""
    lines = (pair for pair in upload.lines() if pair[1])
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and (declared := _DECLARATION.fullmatch(sample[0][1])):
        separator, sample = declared[1], sample[1:]
    else:
        separator = max(_SEPARATORS, key=lambda s: _fit(list(split(sample, s)), s, needed))
    return separator, split(chain(sample, lines), separator)


def _fit(sample: list[Row], separator: str, needed: int) -> tuple[bool, bool, int, int]:
    widths = [len(cells) for _, cells in sample]
    return (
        any(_header_row(sample, shape) is not None for shape in (TRIPLES, PAIRS)),
        separator == "\t" and sum(width > 1 for width in widths) * 2 > len(widths),
        sum(width >= needed for width in widths) + widths.count(needed),
        sum(width > 1 for width in widths),
    )


def _header_row(sample: list[Row], shape: Shape) -> int | None:
    top = sample[: _MAX_TITLE_ROWS + 1]
    return next((at for at, (_, cells) in enumerate(top) if shape.columns(cells)), None)


def _unnamed_columns(upload: Upload, sample: list[Row], shape: Shape, separator: str) -> list[int]:
    needed, other = len(shape.words), PAIRS if shape is TRIPLES else TRIPLES
    width = _usual_width(sample, needed, separator)
    full = [row for row in sample if len(row[1]) >= width]
    usual = sum(len(_rejoined(cells, needed, separator)) == width for _, cells in sample)
    if width < 2 or (len(sample) >= _ENOUGH_ROWS and usual * 2 < len(sample)):
        raise upload.error(
            f"is in no format that Rapport knows. Give it the columns {shape.header}, "
            "or name its --format."
        )
    is_odd = shape is TRIPLES and _stands_apart([cells[1] for _, cells in full])
    if is_odd or shape.resembles_header(full[0][1]):
        raise upload.error(
            f"has a row at line {full[0][0]} that may be a header or data. "
            f"Make {shape.header} the header, in its place or above it."
        )
    # Columns on the left that are empty, or that number the rows, are not data.
    start = 0
    while width - start > needed and all(re.fullmatch(r"\s*\d*\s*", c[start]) for _, c in full):
        start += 1
    end = start + needed
    is_weighted = shape is TRIPLES and all(
        _is_weighted(c[end - 1 : width], separator) for _, c in full
    )
    if width < end or (width > end and not is_weighted):
        hint = f" If it holds {other.holds}, use `{other.command}`."
        raise upload.error(
            f"has {width} columns and no header. Name the right ones {shape.header} in a first "
            f"row, and put text with commas in quotes.{hint if width == len(other.words) else ''}"
        )
    return list(range(start, end))


def _is_weighted(cells: list[str], separator: str) -> bool:
    """Whether only numbers follow the first cell, and cannot be the rest of it, as in 709,000."""
    is_cut = separator == "," and re.search(r"\d,\d{3}(,|$)", ",".join(cells[:2]))
    return not is_cut and all(re.fullmatch(r"[\d\s.,eE+%-]*", cell) for cell in cells[1:])


def _stands_apart(column: list[str]) -> bool:
    """Whether the first value of a long column is the only one that is never repeated."""
    unrepeated = [value for value, count in Counter(column).items() if count == 1]
    return len(column) >= _ENOUGH_ROWS and unrepeated == column[:1]


def _usual_width(sample: list[Row], needed: int, separator: str) -> int:
    widths = Counter(len(_rejoined(cells, needed, separator)) for _, cells in sample)
    return max(widths, key=lambda width: (widths[width], width == needed, width))


def _rejoined(cells: list[str], width: int, separator: str) -> list[str]:
    """Take each separator that a space follows for punctuation, if that gives the right width."""
    if len(cells) <= width or separator == "\t":
        return cells
    starts = [at for at, cell in enumerate(cells) if not at or not cell.startswith(" ")]
    if len(starts) != width:
        return cells
    return [separator.join(cells[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]
