"""Chatting and ranking for other programs: a line in, a line out, flushed at once."""

import contextlib
import itertools
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from rich.console import Console

from adapters.resources import Resources
from adapters.scoring import rank
from app import slash
from app.bot import Bot
from app.chat import Chat
from app.entry import Entry
from app.keyboard import Lines
from app.log.store import Log
from app.messages import MAX_CHARACTERS, checked, printable
from app.senses import Senses
from models.errors import RapportError
from perception.observation import Speech

MAX_CANDIDATES = 1000


class Said(BaseModel):
    model_config = ConfigDict(strict=True)

    text: str | None = None
    conversation: str | int | None = None
    media: str | None = None


class ToRank(BaseModel):
    context: list[str] = Field(min_length=1)
    candidates: list[str] = Field(max_length=MAX_CANDIDATES)


def chat_in_lines(senses: Senses, bot: Bot, log: Log | None) -> bool:
    """Whether every line could be answered. Blank lines are skipped."""
    chat, console, all_answered = Chat(bot, log), Console(highlight=False), True
    for entry in _piped(senses, lambda: chat):
        if entry.command == "/quit":
            break
        try:
            if entry.command:
                console.print(slash.run(entry, chat), soft_wrap=entry.command != "/why")
            elif not entry.is_blank:
                with senses.turn(entry.speech) as seen:
                    print(chat.say(entry.text, seen)["reply"], flush=True)
        except RapportError as error:
            print(printable(str(error)), file=sys.stderr)
            all_answered = False
    return all_answered


def chat_in_json(senses: Senses, bot: Bot, log: Log | None) -> None:
    chats: dict[str | int, Chat] = {"default": Chat(bot, log)}
    shown = chats["default"]

    def turn(said: Said, speech: Speech | None = None) -> dict[str, Any]:
        nonlocal shown
        name = "default" if said.conversation is None else said.conversation
        if name not in chats:
            chats[name] = Chat(bot, log, printable(str(name)))
        shown = chats[name]
        with senses.turn(speech) as live:
            seen = live if said.media is None else senses.perceiver.observe_file(Path(said.media))
            if said.text is None and not seen.speech:
                raise RapportError("There is no `text`, and no `media` with speech. Give one.")
            words = seen.speech.words if said.text is None and seen.speech else said.text
            return shown.say(words or "", seen) | {"conversation": name}

    numbers = itertools.count(1)
    for entry in _piped(senses, lambda: shown):
        if entry.speech:
            _print(turn(Said(), entry.speech))
        else:
            _answer(next(numbers), entry.text, Said, turn)


def rank_in_json(lines: Iterable[str], resources: Resources) -> None:
    def scores(request: ToRank) -> dict[str, Any]:
        if any(len(text) > MAX_CHARACTERS for text in (*request.context, *request.candidates)):
            raise RapportError(f"A text is over {MAX_CHARACTERS:,} characters. Shorten it.")
        context = [*map(printable, request.context[:-1]), checked(request.context[-1])]
        candidates = [printable(text) for text in request.candidates]
        return {"scores": rank(context, candidates, resources)}

    for number, line in enumerate(lines, 1):
        _answer(number, line, ToRank, scores)


def _piped(senses: Senses, shown: Callable[[], Chat]) -> Iterator[Entry]:
    lines = Lines(lambda news: print(printable(news), file=sys.stderr, flush=True))
    with contextlib.suppress(EOFError):
        while True:
            yield lines.read(senses, lambda: senses.draw(shown()))


def _answer[Request: BaseModel](
    number: int, line: str, shape: type[Request], handle: Callable[[Request], dict[str, Any]]
) -> None:
    if not line.strip():
        return
    try:
        _print(handle(shape.model_validate_json(line)))
    except ValidationError as error:
        fault = error.errors()[0]
        place = "".join(f", {part}" for part in fault["loc"][:1])
        _print({"error": f"Line {number}{place}: {fault['msg']}."})
    except RapportError as error:
        _print({"error": f"Line {number}: {error}"})


def _print(result: dict[str, Any]) -> None:
    print(json.dumps(result, ensure_ascii=False), flush=True)
