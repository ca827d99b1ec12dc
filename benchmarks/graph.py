"""Imports graphs of 100,000 and a million triples, and chats with them. rdflib reads the same file.

The names are pairs of Wiki27K's labels, beside its single ones, so that everyday words are names.
A tenth of the triples lead from one hub, and as many to it.
"""

import random
import statistics
import time
from pathlib import Path

import rdflib

from app import datasets
from benchmarks.timing import (
    WITHOUT_GENERATOR,
    messages,
    new_home,
    report,
    time_command,
    time_turns,
)

HUB = "Grand Central Registry"


def write_graph(path: Path, size: int) -> list[str]:
    """Returns questions that it answers."""
    draw, labels = random.Random(0), datasets.wiki27k()[1]
    single = [label for id, label in labels.items() if id[0] == "Q"]
    relations = [label for id, label in labels.items() if id[0] == "P"]
    names = [HUB, *single, *(" ".join(draw.sample(single, 2)) for _ in range(size))][: size // 5]
    questions = []
    with path.open("w", encoding="utf-8") as file:
        for kind, texts in (("e", names), ("r", relations)):
            for number, text in enumerate(texts):
                print(
                    f"<x:{kind}{number}> <{rdflib.RDFS.label}> {rdflib.Literal(text).n3()} .",
                    file=file,
                )
        for number in range(size):
            head, tail = (draw.randrange(len(names)) * (number % 10 != end) for end in (0, 1))
            relation = draw.randrange(len(relations))
            print(f"<x:e{head}> <x:r{relation}> <x:e{tail}> .", file=file)
            if number < 500 and head:
                questions.append(f"What is the {relations[relation]} of {names[head]}?")
    return questions[:40]


def time_chat(texts: list[str], questions: list[str]) -> None:
    starts = [time_turns(["Hello"], *WITHOUT_GENERATOR)[0] for _ in range(3)]
    print(f"{'  first reply':44}{statistics.median(starts):7.2f} s")
    of_hub = [f"{question.rpartition(' of ')[0]} of {HUB}?" for question in questions]
    seconds = time_turns([*questions[:1], *texts, *questions, *of_hub], *WITHOUT_GENERATOR)[1:]
    report("  everyday turn", seconds[: len(texts)])
    if questions:
        report("  question to the graph", seconds[len(texts) : -len(of_hub)])
        report("  question about the hub", seconds[-len(of_hub) :])


def main() -> None:
    texts = messages("dailydialog")
    with new_home() as home:
        time_turns(["Hello"], *WITHOUT_GENERATOR)  # The first use builds the caches.
        print("The starter graph alone")
        time_chat(texts, [])
        for size in (100_000, 1_000_000):
            print(f"With {size:,} triples")
            questions = write_graph(file := home / "graph.nt", size)
            time_command("  knowledge add", "knowledge", "add", file)
            time_command("  knowledge show, the hub", "knowledge", "show", HUB)
            time_chat(texts, questions)
            time_command("  knowledge remove", "knowledge", "remove", file)
            began = time.perf_counter()
            rdflib.Graph().parse(file)
            print(f"{'  rdflib, reading it into memory':44}{time.perf_counter() - began:7.2f} s")


if __name__ == "__main__":
    main()
