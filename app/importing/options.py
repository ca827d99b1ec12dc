"""The arguments and options that `rapport knowledge` and `rapport corpus` share."""

from pathlib import Path
from typing import Annotated

import typer

from models.errors import RapportError
from models.home import home

STUDY_BOT = ".bot"
"""In a study's folder: the facts and dialogues of its bots."""

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Compressed or not.")]
Added = Annotated[str, typer.Argument(metavar="FILE", help="Its path or name, as `list` shows.")]
Format = Annotated[str | None, typer.Option(help="If it is not recognised; see docs/importing.md.")]
Encoding = Annotated[str | None, typer.Option(help="If it is not UTF-8: gb18030, utf-16, cp1252.")]
AsJson = Annotated[bool, typer.Option("--json", help="JSON Lines instead of text.")]
Study = Annotated[
    Path | None, typer.Option(metavar="DIR", help="For this study's bots, not your own chats.")
]


def folder_of(study: Path | None) -> Path:
    if study is None:
        return home()
    if not (study / "protocol.toml").is_file():
        raise RapportError(f"{study} is not a study. Make one with `rapport study init`.")
    (study / STUDY_BOT).mkdir(mode=0o700, exist_ok=True)
    return study / STUDY_BOT
