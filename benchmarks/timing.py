"""Running the real `rapport` command against a clock."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app import datasets
from models.files import models_folder

RAPPORT = [sys.executable, str(Path(__file__).parent.parent / "run_bot.py")]
WITHOUT_GENERATOR = ("--sources", "retrieval,facts,followup,mathematics")
# In a small process of its own, since a child's peak memory starts at its parent's.
_MEASURE = """
import resource, subprocess, sys, time
began, quiet = time.perf_counter(), subprocess.DEVNULL
subprocess.run(sys.argv[1:], stdout=quiet, stderr=quiet, check=True)
print([time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss])
"""


@contextmanager
def new_home() -> Iterator[Path]:
    os.environ["RAPPORT_MODELS"] = str(models_folder())
    with tempfile.TemporaryDirectory() as home:
        os.environ["RAPPORT_HOME"] = home
        yield Path(home)


def messages(name: str, count: int = 220) -> list[str]:
    """One speaker's side of test dialogues, which the bot was not tuned on."""
    dialogues = datasets.dialogues(name, "test")
    drawn = random.Random(0).sample(dialogues, min(max(count, 150), len(dialogues)))
    return [turn for dialogue in drawn for turn in dialogue.turns[::2]][:count]


def report(title: str, seconds: list[float]) -> None:
    p50, p95 = statistics.median(seconds), sorted(seconds)[int(0.95 * len(seconds))]
    print(f"{title:44}p50 {p50 * 1000:7.0f} ms   p95 {p95 * 1000:7.0f} ms", flush=True)


def time_command(title: str, *arguments: object, runs: int = 1) -> None:
    """The median time, and the peak memory."""
    command = [sys.executable, "-c", _MEASURE, *RAPPORT, *map(str, arguments)]
    found = [json.loads(subprocess.check_output(command)) for _ in range(runs)]
    seconds, kilobytes = map(statistics.median, zip(*found, strict=True))
    print(f"{title:44}{seconds:7.2f} s{kilobytes / 976:9.0f} MB", flush=True)


@contextmanager
def chatting(*options: str) -> Iterator[subprocess.Popen]:
    pipe, command = subprocess.PIPE, [*RAPPORT, "--json", *options]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as chat:
        yield chat


def time_turn(chat: subprocess.Popen, text: str) -> float:
    """From writing the line to reading its reply, log included."""
    began = time.perf_counter()
    print(json.dumps({"text": text}), file=chat.stdin, flush=True)
    assert "reply" in json.loads(chat.stdout.readline())
    return time.perf_counter() - began


def time_turns(texts: list[str], *options: str) -> list[float]:
    """In a new process, so the first includes start-up."""
    with chatting(*options) as chat:
        return [time_turn(chat, text) for text in texts]
