"""Who meets which conditions, and in what order. It depends only on the protocol and the place."""

import random

from app.study.protocol import Protocol

_LEAST_BLOCK = 4  # With blocks of two, every second allocation could be foretold.


def williams(count: int) -> list[tuple[int, ...]]:
    """Orders in which each item is equally often in each position, and after each other item."""
    first = [(i + 1) // 2 if i % 2 else -(i // 2) for i in range(count)]
    rows = [tuple((item + shift) % count for item in first) for shift in range(count)]
    return list(dict.fromkeys(rows + [row[::-1] for row in rows])) if count % 2 else rows


def sequences(protocol: Protocol) -> list[tuple[str, ...]]:
    names = protocol.names
    if protocol.design == "between":
        return [(name,) for name in names]
    return [tuple(names[index] for index in row) for row in williams(len(names))]


def allocation(protocol: Protocol, stratum: str, place: int) -> tuple[str, ...]:
    """The sequence for a stratum's `place`, from 0. Each shuffled block holds all equally often."""
    every = sequences(protocol)
    block = every * -(-_LEAST_BLOCK // len(every))
    number, within = divmod(place, len(block))
    random.Random(f"{protocol.seed} {stratum} {number}").shuffle(block)
    return block[within]
