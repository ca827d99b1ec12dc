"""A confusion matrix as lines of text."""

from collections.abc import Iterator, Sequence


def table(titles: Sequence[str], matrix: list[list[int]]) -> Iterator[str]:
    yield f"{'true / read':>14}" + "".join(f"{title:>12}" for title in titles)
    for title, counts in zip(titles, matrix, strict=True):
        yield f"{title:>14}" + "".join(f"{count:12}" for count in counts)
