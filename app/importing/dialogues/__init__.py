"""Dialogue files as pairs. A format is a module with `recognises` and `read`, listed in FORMATS."""

from collections.abc import Iterator
from itertools import pairwise

from app.importing.dialogues import corpus, dailydialog, database, json_turns, pairs
from app.importing.dialogues.conversation import Conversation
from app.importing.formats import Reader, named, recognised
from app.importing.headers import TRIPLES
from app.importing.upload import Upload, tidy
from app.messages import MAX_CHARACTERS

# The first that recognises a file reads it.
FORMATS: dict[str, Reader[Conversation]] = {
    "sqlite": database,
    "json": json_turns,
    "jsonl": json_turns,
    "kdconv": json_turns,
    "chatterbot": corpus,
    "dailydialog": dailydialog,
    "csv": pairs,
    "tsv": pairs,
}


def read_dialogues(
    upload: Upload, format: str | None = None, with_users: bool = False
) -> Iterator[tuple[str, str]]:
    """Each prompt and its reply. A bad turn is in no pair, and its neighbours are not joined."""
    is_empty, has_users = True, False
    for conversation in named(format or _format_of(upload), FORMATS).read(upload):
        if conversation.is_with_a_user and not with_users:
            has_users = True
            continue
        for prompt, reply in pairwise(_texts(upload, conversation)):
            if prompt and reply:
                is_empty = False
                yield prompt, reply
    if is_empty and has_users:
        raise upload.error(
            "holds nothing trained, only past users' conversations. --with-users would take those."
        )
    if is_empty:
        raise upload.holds_no("dialogues")


def _format_of(upload: Upload) -> str:
    from app.importing import graphs

    name = recognised(upload, FORMATS, graphs.FORMATS, TRIPLES)
    return name or ("json" if upload.is_json else "csv")


def _texts(upload: Upload, conversation: Conversation) -> list[str]:
    """The text of each turn, or "" for a bad one."""
    texts, faults = [], {}
    for line, raw, why_not_text in conversation.turns:
        text = tidy(raw or "")
        if raw is None:
            faults[line] = why_not_text
        elif not text:
            faults[line] = "a turn is empty"
        elif len(text) > MAX_CHARACTERS:
            faults[line], text = f"a turn is over {MAX_CHARACTERS:,} characters", ""
        elif len(conversation.turns) == 1:
            faults[line] = "it has no reply"
        texts.append(text)
    for line, fault in faults.items():
        upload.skip(line, fault if line else f"{conversation.place}: {fault}")
    return texts
