"""Times `rapport corpus add` and turns without the generator, on DailyDialog and ten times it.

Stock ChatterBot imports and answers from the same dialogues in the same run. It needs a spaCy model
for its default tagger, and is left out if `en_core_web_sm` is not installed.
"""

import argparse
import importlib.util
import json
import random
import statistics
import time
from pathlib import Path

from app import datasets
from benchmarks.timing import (
    WITHOUT_GENERATOR,
    messages,
    new_home,
    report,
    time_command,
    time_turns,
)

STOCK_TURNS = 40  # Each can take many seconds.


def multiplied(dialogues: list[list[str]], times: int) -> list[list[str]]:
    """In a copy, each turn gains a word from the corpus, or the index would hold no more."""
    draw = random.Random(0)
    words = [word for turns in dialogues for turn in turns for word in turn.split()]
    copies = dialogues * (times - 1)
    return dialogues + [[f"{turn} {draw.choice(words)}" for turn in turns] for turns in copies]


def report_once(title: str, seconds: float) -> None:
    print(f"{title:44}{seconds:.1f} s", flush=True)


def time_rapport(dialogues: list[list[str]], texts: list[str], home: Path) -> None:
    """With no dialogues, this is the starter set alone."""
    file = home / "dialogues.jsonl"
    if dialogues:
        file.write_text("".join(f"{json.dumps(turns)}\n" for turns in dialogues), "utf-8")
        time_command("  corpus add", "corpus", "add", file)
    starts = [time_turns(["Hello"], *WITHOUT_GENERATOR)[0] for _ in range(3)]
    report_once("  first reply", statistics.median(starts))
    report("  turn", time_turns(["Hello", *texts], *WITHOUT_GENERATOR)[1:])
    if dialogues:
        time_command("  corpus remove", "corpus", "remove", file)


def time_stock_chatterbot(dialogues: list[list[str]], texts: list[str], home: Path) -> None:
    from chatterbot import ChatBot
    from chatterbot.trainers import ListTrainer

    uri = f"sqlite:///{home}/stock-{len(dialogues)}.sqlite3"
    bot, seconds = ChatBot("stock", database_uri=uri, read_only=True), []
    trainer, began = ListTrainer(bot, show_training_progress=False), time.perf_counter()
    for turns in dialogues:
        trainer.train(turns)
    report_once("  import, stock ChatterBot", time.perf_counter() - began)
    for text in texts[:STOCK_TURNS]:
        began = time.perf_counter()
        bot.get_response(text)
        seconds.append(time.perf_counter() - began)
    report("  turn, stock ChatterBot", seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--dialogues", type=int, help="only the first so many, for a trial")
    parser.add_argument("--stock-up-to", type=int, default=1, help="10 adds half an hour")
    options = parser.parse_args()
    train = [list(d.turns) for d in datasets.dialogues("dailydialog", "train")][: options.dialogues]
    texts = messages("dailydialog")
    with new_home() as home:
        time_turns(["Hello"], *WITHOUT_GENERATOR)  # The first use builds the caches.
        for times in (0, 1, 10):
            dialogues = multiplied(train, times) if times else []
            print(f"The starter set and {sum(map(len, dialogues)):,} statements", flush=True)
            time_rapport(dialogues, texts, home)
            if 0 < times <= options.stock_up_to and importlib.util.find_spec("en_core_web_sm"):
                time_stock_chatterbot(dialogues, texts, home)


if __name__ == "__main__":
    main()
