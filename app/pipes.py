"""Chatting and ranking for other programs: a line in, a line out, flushed at once."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from rich.console import Console

from adapters.resources import Resources
from adapters.scoring import rank
from app import slash
from app.bot import Bot
from app.chat import Chat
from app.log.store import Log
from app.messages import MAX_CHARACTERS, checked, printable
from models.errors import RapportError

MAX_CANDIDATES = 1000

Request = TypeVar("Request", bound=BaseModel)


class Said(BaseModel):
    model_config = ConfigDict(strict=True)

    text: str
    conversation: str | int | None = None
    media: str | None = None


class ToRank(BaseModel):
    context: list[str] = Field(min_length=1)
    candidates: list[str] = Field(max_length=MAX_CANDIDATES)


def chat_in_lines(lines: Iterable[str], bot: Bot, log: Log | None) -> bool:
    """Whether every line could be answered. Blank lines are skipped."""
    chat, console, all_answered = Chat(bot, log), Console(highlight=False), True
    for line in filter(printable, lines):
        command = slash.parse(line)
        if command and command[0] == "/quit":
            break
        try:
            if command:
                console.print(slash.run(*command, chat), soft_wrap=command[0] != "/why")
            else:
                print(chat.say(line)["reply"], flush=True)
        except RapportError as error:
            print(error, file=sys.stderr)
            all_answered = False
    return all_answered


def chat_in_json(lines: Iterable[str], bot: Bot, log: Log | None) -> None:
    chats: dict[str | int, Chat] = {}

    def turn(said: Said) -> dict[str, Any]:
        if said.media is not None:
            raise RapportError("This version reads only words. Leave out `media`.")
        name = "default" if said.conversation is None else said.conversation
        if name not in chats:
            chats[name] = Chat(bot, log, printable(str(name)))
        return chats[name].say(said.text) | {"conversation": name}

    _serve(lines, Said, turn)


def rank_in_json(lines: Iterable[str], resources: Resources) -> None:
    def scores(request: ToRank) -> dict[str, Any]:
        if any(len(text) > MAX_CHARACTERS for text in (*request.context, *request.candidates)):
            raise RapportError(f"A text is over {MAX_CHARACTERS:,} characters. Shorten it.")
        context = [*map(printable, request.context[:-1]), checked(request.context[-1])]
        candidates = [printable(text) for text in request.candidates]
        return {"scores": rank(context, candidates, resources, resources.graph)}

    _serve(lines, ToRank, scores)


def _serve(
    lines: Iterable[str], shape: type[Request], handle: Callable[[Request], dict[str, Any]]
) -> None:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            result = handle(shape.model_validate_json(line))
        except ValidationError as error:
            fault = error.errors()[0]
            place = "".join(f", {part}" for part in fault["loc"][:1])
            result = {"error": f"Line {number}{place}: {fault['msg']}."}
        except RapportError as error:
            result = {"error": f"Line {number}: {error}"}
        print(json.dumps(result, ensure_ascii=False), flush=True)
