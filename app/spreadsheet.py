"""CSV that R, pandas and Excel all read rightly."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

ENCODING = "utf-8-sig"  # Excel needs the mark to read Chinese.


def as_csv(header: Sequence[str], rows: Iterable[Iterable[Any]]) -> str:
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return buffer.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).upper()
    runs_as_formula = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{value}" if runs_as_formula else value
