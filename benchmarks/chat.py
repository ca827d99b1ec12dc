"""Times the real `rapport` command: the prompt, the first reply, and warm turns.

Stock ChatterBot answers the same messages from the same statements in the same run. It needs a
spaCy model for its default tagger, and is left out if `en_core_web_sm` is not installed.

    RAPPORT_DATA=... python benchmarks/chat.py
"""

import importlib.util
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

from app import datasets
from models.files import models_folder
from models.language import language_of

RAPPORT = [sys.executable, str(Path(__file__).parent.parent / "run_bot.py")]
TURNS = 220
WITHOUT_GENERATOR = ("--sources", "retrieval,facts,followup,mathematics")


def messages(name: str) -> list[str]:
    """One speaker's side of test dialogues, which the bot was not tuned on."""
    dialogues = random.Random(0).sample(datasets.dialogues(name, "test"), 150)
    return [turn for dialogue in dialogues for turn in dialogue.turns[::2]][:TURNS]


def report(title: str, seconds: list[float]) -> None:
    p95 = sorted(seconds)[int(0.95 * len(seconds))]
    print(f"{title:44}p50 {statistics.median(seconds) * 1000:7.0f} ms   p95 {p95 * 1000:7.0f} ms")


def time_prompt() -> float:
    began = time.perf_counter()
    terminal = pexpect.spawn(RAPPORT[0], RAPPORT[1:], env=os.environ | {"TERM": "xterm"})
    terminal.expect("you>")
    seconds = time.perf_counter() - began
    terminal.close(force=True)
    return seconds


def time_turns(texts: list[str], *options: str) -> list[float]:
    """From writing each line to reading its reply, log included. The first includes start-up."""
    pipe, seconds = subprocess.PIPE, []
    command = [*RAPPORT, "--json", *options]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as chat:
        for text in texts:
            began = time.perf_counter()
            print(json.dumps({"text": text}), file=chat.stdin, flush=True)
            assert "reply" in json.loads(chat.stdout.readline())
            seconds.append(time.perf_counter() - began)
    return seconds


def stock_chatterbot(home: str):
    """BestMatch, on the English half of our starter statements."""
    from chatterbot import ChatBot
    from chatterbot.conversation import Statement

    from adapters.dialogues import starter_pairs

    bot = ChatBot("stock", database_uri=f"sqlite:///{home}/stock.sqlite3", read_only=True)
    pairs = [pair[:2] for pair in starter_pairs() if language_of(pair[0]) == "en"]
    distinct = list({text for pair in pairs for text in pair})
    index = dict(zip(distinct, bot.tagger.get_text_index_string(distinct), strict=True))
    bot.storage.create_many(
        [
            Statement(reply, prompt, search_text=index[reply], search_in_response_to=index[prompt])
            for prompt, reply in pairs
        ]
    )
    return bot


def time_stock_chatterbot(texts: list[str], home: str) -> list[float]:
    bot, seconds = stock_chatterbot(home), []
    for text in texts:
        began = time.perf_counter()
        bot.get_response(text)
        seconds.append(time.perf_counter() - began)
    return seconds


def main() -> None:
    os.environ["RAPPORT_MODELS"] = str(models_folder())
    with tempfile.TemporaryDirectory() as home:
        os.environ["RAPPORT_HOME"] = home
        report("first reply, new home folder", time_turns(["I went for a walk"]))
        report("first reply", [time_turns(["I went for a walk"])[0] for _ in range(3)])
        report("first reply, from the graph", [time_turns(["Where is Lima?"])[0] for _ in range(3)])
        report("prompt", [time_prompt() for _ in range(5)])
        # The same twenty messages come early and late, so that only the turn's number differs.
        english = messages("dailydialog")
        english[200:220] = english[4:24]
        seconds = time_turns(["I went for a walk", *english])[1:]
        report("warm turn, dailydialog", seconds)
        report("  turns 5 to 24", seconds[4:24])
        report("  turns 201 to 220", seconds[200:220])
        report("warm turn, personachat", time_turns(["Hi", *messages("personachat")[:80]])[1:])
        for name in ("xdailydialog", "kdconv/film"):
            report(f"warm turn, {name}", time_turns(["你好", *messages(name)])[1:])
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        print(f"{'peak memory of any of these':44}{peak * 1024 / 1e9:.2f} GB")
        quick = time_turns(["Hello", *messages("dailydialog")], *WITHOUT_GENERATOR)[1:]
        report("warm turn, dailydialog, no generator", quick)
        if importlib.util.find_spec("en_core_web_sm"):
            stock = time_stock_chatterbot(messages("dailydialog"), home)
            report("warm turn, dailydialog, stock ChatterBot", stock)


if __name__ == "__main__":
    main()
