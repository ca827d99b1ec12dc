"""JSON and JSON Lines: pairs, lists of turns or of messages, ChatterBot's export and KdConv."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache

from app.importing.dialogues.conversation import Conversation, on_line
from app.importing.headers import PAIRS
from app.importing.upload import Upload, parse_json

_LIST_KEYS = ("messages", "conversations", "conversation", "dialogue", "dialog", "turns", "data")
_TEXT_KEYS = ("content", "message", "value", "text", "utterance")
_NOT_SPEAKERS = ("system", "developer", "tool", "function")
_MAX_WRAPPING = 4


def recognises(upload: Upload) -> bool:
    if not upload.is_json or upload.is_linked_data:
        return False
    keys = tuple(dict.fromkeys(re.findall(r'"([\w ]{1,30})"\s*:', upload.head.lower())))
    return bool({*_LIST_KEYS[:-1], "role"} & set(keys) or _pair_keys(keys))


def read(upload: Upload) -> Iterator[Conversation]:
    if not _has_a_value_on_each_line(upload):
        yield from _conversations(upload, upload.json(_lower_keys), 0)
        return
    for number, line in upload.lines():
        if not (line := line.strip().strip("\ufeff,")):
            continue
        try:
            value = parse_json(line, _lower_keys)
        except ValueError, RecursionError:
            upload.skip(number, "it is not valid JSON")
        else:
            yield from _conversations(upload, value, number)


def _lower_keys(record: dict[str, object]) -> dict[str, object]:
    return {key.lower(): value for key, value in record.items()}


def _has_a_value_on_each_line(upload: Upload) -> bool:
    lines = upload.head_lines
    if not lines or re.fullmatch(r"\{|.*\[|\[\s*[\[{].*,", lines[0]):
        return False
    is_named_so = upload.suffix in (".jsonl", ".ndjson")
    return is_named_so or (len(lines) > 1 and upload.mostly(r"^[\[{].*([\]}]$|.{1900})"))


def _conversations(
    upload: Upload, value: object, line: int, path: tuple[int, ...] = ()
) -> Iterator[Conversation]:
    place = f"entry {'.'.join(map(str, path)) or 1}"
    if isinstance(value, dict):
        lists = [value[key] for key in _LIST_KEYS if isinstance(value.get(key), list)]
        keys = _pair_keys(tuple(value))
        if lists and not (keys and isinstance(value[keys[1]], str)):
            value = lists[0]
        elif keys:
            prompt, reply = (_text(value[key]) for key in keys)
            if keys[0] == "instruction" and prompt:
                prompt += f" {_text(value.get('input')) or ''}"
            # ChatterBot stores the opening of a conversation as a reply to nothing.
            if prompt or keys[0] != "in_response_to":
                yield on_line(line, [prompt, reply], place)
            return
    if not isinstance(value, list) or len(path) > _MAX_WRAPPING:
        reason = "it has neither keys such as prompt and response nor a list of messages"
        upload.skip(line, reason if line else f"{place}: {reason}")
    elif sum(map(_is_turn, value)) * 2 > len(value):
        yield on_line(line, [_text(turn) for turn in value if _is_spoken(turn)], place)
    else:
        for number, item in enumerate(value, 1):
            yield from _conversations(upload, item, line, (*path, number))


@lru_cache(maxsize=64)
def _pair_keys(keys: tuple[str, ...]) -> list[str]:
    return [keys[column] for column in PAIRS.columns(keys) or []]


def _is_turn(value: object) -> bool:
    if not isinstance(value, dict):
        return not isinstance(value, list)
    is_message = "role" in value or not _pair_keys(tuple(value))
    return is_message and any(key in value for key in _TEXT_KEYS)


def _is_spoken(turn: object) -> bool:
    role = turn.get("role", turn.get("from")) if isinstance(turn, dict) else None
    return not (isinstance(role, str) and role.lower() in _NOT_SPEAKERS)


def _text(value: object) -> str | None:
    if isinstance(value, dict):
        value = next((value[key] for key in _TEXT_KEYS if key in value), None)
        if isinstance(value, list):
            parts = (part.get("text") if isinstance(part, dict) else part for part in value)
            return " ".join(part for part in parts if isinstance(part, str))
    if isinstance(value, bool):
        return json.dumps(value)
    return value if isinstance(value, str) else None
