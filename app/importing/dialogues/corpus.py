"""ChatterBot's corpus in YAML. It is read as nodes, so that No, 3.10 and null stay text."""

import re
from collections.abc import Iterator

import yaml

from app.importing.dialogues import json_turns
from app.importing.dialogues.conversation import Conversation, Turn
from app.importing.upload import MAX_DEPTH, Upload

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MAX_BYTES = 20 * 10**6
# As in "We're #1": perhaps a comment, perhaps the rest of the sentence.
_DOUBTFUL_COMMENT = re.compile(r"[ \t]+#[^\s#]")
_NEEDS_QUOTES = "YAML does not read all of a turn as text; put it in quotes"


def recognises(upload: Upload) -> bool:
    has_key = re.search(r"(?im)^(conversations|categories) *: *($|[\[#])", upload.head)
    return upload.suffix in (".yml", ".yaml") or bool(has_key)


def read(upload: Upload) -> Iterator[Conversation]:
    if upload.is_json:
        yield from json_turns.read(upload)
        return
    text = upload.text(_MAX_BYTES)
    for document in _documents(upload, text):
        for entry in _entries(document):
            line = entry.start_mark.line + 1
            if isinstance(entry, yaml.SequenceNode):
                yield Conversation([_turn(node, text) for node in entry.value])
            else:
                upload.skip(line, "it is not a list of turns; a conversation starts with '- - '")


def _documents(upload: Upload, text: str) -> list[yaml.Node]:
    try:
        _check_limits(upload, text)
        return list(yaml.compose_all(text, _LOADER))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        cause = f"{error.problem} (text with special characters needs quotes)"
        raise upload.syntax_error("YAML", line, cause) from error
    except (yaml.YAMLError, UnicodeError) as error:
        control = re.search("[\0-\b\v\f\x0e-\x1f\x7f-\x84\x86-\x9f]", text)
        line = text.count("\n", 0, control.start()) + 1 if control else None
        raise upload.syntax_error("YAML", line, "it has a control character") from error


def _check_limits(upload: Upload, text: str) -> None:
    """Before composing, which recurses in C."""
    size = 0
    opened: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            size += 1
            if len(opened) > MAX_DEPTH:
                raise upload.too_deep()
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchored[anchor] = size - start
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = len(event.value) + 1
            size += anchored[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            size += anchored.get(event.anchor, 0)
            upload.check_expansion(size, "*aliases")


def _entries(document: yaml.Node) -> list[yaml.Node]:
    """Each once, however many aliases repeat it."""
    lists = [document]
    if isinstance(document, yaml.MappingNode):
        lists = [v for k, v in document.value if (_text(k) or "").lower() == "conversations"]
    sequences = [node for node in dict.fromkeys(lists) if isinstance(node, yaml.SequenceNode)]
    return list(dict.fromkeys(entry for node in sequences for entry in node.value))


def _turn(node: yaml.Node, source: str) -> Turn:
    is_bare = isinstance(node, yaml.ScalarNode) and not node.style
    is_cut = is_bare and _DOUBTFUL_COMMENT.match(source, node.end_mark.index)
    return Turn(node.start_mark.line + 1, None if is_cut else _text(node), _NEEDS_QUOTES)


def _text(node: yaml.Node) -> str | None:
    # YAML takes an unquoted first word that starts with "!" for a tag, and leaves it out.
    if node.tag.startswith("!"):
        return None
    if isinstance(node, yaml.ScalarNode):
        return str(node.value)
    # A line with an unquoted colon.
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        parts = [part for pair in node.value for part in pair]
        if len(parts) == 2 and all(isinstance(part, yaml.ScalarNode) for part in parts):
            return ": ".join(map(_as_written, parts))
    return None


def _as_written(node: yaml.ScalarNode) -> str:
    quote = node.style if node.style in ("'", '"') else ""
    return f"{quote}{node.value}{quote}"
