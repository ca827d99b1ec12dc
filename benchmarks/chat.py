"""Times the real `rapport` command: the prompt, the first reply, and warm turns.

Stock ChatterBot answers the same messages from the same statements in the same run. It needs a
spaCy model for its default tagger, and is left out if `en_core_web_sm` is not installed.
"""

import importlib.util
import os
import resource
import time
from pathlib import Path

import pexpect

from benchmarks.timing import RAPPORT, WITHOUT_GENERATOR, messages, new_home, report, time_turns
from models.language import language_of


def time_prompt() -> float:
    began = time.perf_counter()
    terminal = pexpect.spawn(RAPPORT[0], RAPPORT[1:], env=os.environ | {"TERM": "xterm"})
    terminal.expect("you>")
    seconds = time.perf_counter() - began
    terminal.close(force=True)
    return seconds


def stock_chatterbot(home: Path):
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


def time_stock_chatterbot(texts: list[str], home: Path) -> list[float]:
    bot, seconds = stock_chatterbot(home), []
    for text in texts:
        began = time.perf_counter()
        bot.get_response(text)
        seconds.append(time.perf_counter() - began)
    return seconds


def main() -> None:
    with new_home() as home:
        report("first reply, new home folder", time_turns(["I went for a walk"]))
        report("first reply", [time_turns(["I went for a walk"])[0] for _ in range(3)])
        report("first reply, from the graph", [time_turns(["Where is Lima?"])[0] for _ in range(3)])
        report("prompt", [time_prompt() for _ in range(5)])
        for name in ("dailydialog", "personachat"):
            report(f"warm turn, {name}", time_turns(["I went for a walk", *messages(name, 80)])[1:])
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
