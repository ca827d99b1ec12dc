"""`rapport corpus`: the user's own dialogues."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.importing.options import Added, AsJson, Encoding, Files, Format, Study, folder_of

if TYPE_CHECKING:
    from app.importing.upload import Upload

MAX_PAIRS = 1_000_000
MAX_CHARACTERS = 200_000_000
_THINGS = "pairs"

commands = typer.Typer(help="Add, list and remove your own dialogues.", no_args_is_help=True)


@commands.command()
def add(
    files: Files,
    format: Format = None,
    encoding: Encoding = None,
    with_users: Annotated[
        bool, typer.Option("--with-users", help="From a ChatterBot database, past chats too.")
    ] = False,
    study: Study = None,
    config: Annotated[Path | None, typer.Option(help="A TOML settings file.")] = None,
) -> None:
    """Add dialogues: ChatterBot's YAML or database, CSV, TSV, JSON, DailyDialog or KdConv."""
    from app.dialogue_shelf import DialogueShelf
    from app.importing import shelving
    from app.settings import load_settings

    read = partial(_pairs, format=format, with_users=with_users)
    with (
        closing(DialogueShelf(folder_of(study), load_settings(config).models)) as shelf,
        shelf.lock,
    ):
        for path in files:
            shelving.add(shelf, _THINGS, path, encoding, read, format, with_users)


@commands.command("list")
def list_files(as_json: AsJson = False, study: Study = None) -> None:
    """List the files that were added."""
    from app.dialogue_shelf import DialogueShelf
    from app.importing import shelving

    with closing(DialogueShelf(folder_of(study))) as shelf:
        shelving.list_files(shelf, _THINGS, as_json)


@commands.command()
def remove(file: Added, study: Study = None) -> None:
    """Erase the dialogues that came from a file."""
    from app.dialogue_shelf import DialogueShelf
    from app.importing import shelving

    with closing(DialogueShelf(folder_of(study))) as shelf, shelf.lock:
        shelving.remove(shelf, _THINGS, file)


def _pairs(upload: Upload, format: str | None, with_users: bool) -> Iterator[tuple[str, str]]:
    """Those that the bot may say. The limits are checked first, before any slow work."""
    from adapters.decency import is_indecent
    from app.importing.dialogues import read_dialogues

    pairs, characters, is_empty = [], 0, True
    for prompt, reply in read_dialogues(upload, format, with_users):
        pairs.append((prompt, reply))
        characters += len(prompt) + len(reply)
        if len(pairs) > MAX_PAIRS or characters > MAX_CHARACTERS:
            raise upload.error(
                f"holds over {MAX_PAIRS:,} pairs or {MAX_CHARACTERS:,} characters. Split it up."
            )
    for prompt, reply in pairs:
        if is_indecent(reply):
            upload.skip(0, f"the reply to “{prompt[:60]}” has a word that the bot never says")
        else:
            is_empty = False
            yield prompt, reply
    if is_empty:
        raise upload.holds_no("dialogues")
