"""`rapport log`: list, show, export and delete conversations."""

import json
import sys
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app import process, spreadsheet
from app.erasing import confirm_erasing
from models.errors import RapportError
from perception.reading import as_columns

if TYPE_CHECKING:
    from app.log.store import Log

commands = typer.Typer(help="Past conversations, with their durations.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="JSON Lines instead of text.")]
Chosen = Annotated[
    int | None, typer.Argument(min=0, max=10**9, metavar="ID", help="From `rapport log list`.")
]
_COLUMNS = (
    *("id", "conversation", "turn", "at", "elapsed_s", "text", "reply", "source"),
    *("W", "C", "R", "latency_ms"),
)


class Format(StrEnum):
    csv = "csv"
    jsonl = "jsonl"


@commands.command("list")
def list_(as_json: AsJson = False) -> None:
    """A line for each conversation."""
    rows = _log().summaries()
    if as_json:
        print(_json_lines(rows), end="")
    elif not rows:
        print("The log is empty.", file=sys.stderr)
    else:
        print(f"{'ID':>5}  {'Started':16}  Turns  Duration  Name")
        for row in rows:
            started = datetime.fromisoformat(row["started_at"]).astimezone()
            duration = str(timedelta(seconds=round(row["duration_s"])))
            cells = f"{row['id']:5}  {started:%Y-%m-%d %H:%M}  {row['turns']:5}  {duration:>8}"
            print(f"{cells}  {row['name']}")


@commands.command()
def show(conversation: Chosen = None, as_json: AsJson = False) -> None:
    """One conversation's transcript: the latest, if no ID is given."""
    log = _log()
    if conversation is None:
        conversation = max((row["id"] for row in log.summaries()), default=1)
    records = log.records(conversation)
    if as_json:
        print(_json_lines(records), end="")
        return
    for record in records:
        print(f"you> {record['text']}\nbot> {record['reply']}")
        read = "".join(f", {name}: {r['label']}" for name, r in record["channels"].items() if r)
        print("     [{source}, W {W:+.2f}, C {C:.2f}, R {R:.2f}{0}]".format(read, **record))


@commands.command()
def export(
    conversation: Chosen = None,
    out: Annotated[Path | None, typer.Option(help="A new file; else standard output.")] = None,
    form: Annotated[
        Format | None, typer.Option("--format", help="By default, csv for a .csv file, else jsonl.")
    ] = None,
) -> None:
    """Every turn of one conversation, or of all."""
    records = _log().records(conversation)
    as_csv = form == Format.csv or (form is None and out and out.suffix.lower() == ".csv")
    text = _csv(records) if as_csv else _json_lines(records)
    if out is None:
        print(text, end="")
        return
    if out.exists():
        raise RapportError(f"{out} already exists. Choose another name, or delete it first.")
    out.touch(mode=0o600)
    try:
        out.write_text(text, spreadsheet.ENCODING if as_csv else "utf-8")
    except BaseException:
        out.unlink()  # Part of an export could be taken for all of it.
        raise


@commands.command()
def delete(
    conversation: Chosen = None,
    everything: Annotated[bool, typer.Option("--all", help="Every conversation.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase a conversation for good."""
    if everything == (conversation is not None):
        raise RapportError("Give either a conversation's ID or --all.")
    what = "every conversation" if everything else f"conversation {conversation}"
    if not yes:
        confirm_erasing(what)
    print(f"Conversations erased: {_log().delete(conversation)}")


def _log() -> Log:
    with process.importing():
        from app.log.store import Log

    return Log()


def _json_lines(rows: list[dict[str, Any]]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _csv(records: list[dict[str, Any]]) -> str:
    rows = [{c: record[c] for c in _COLUMNS} | as_columns(record["channels"]) for record in records]
    return spreadsheet.as_csv([*_COLUMNS, *as_columns({})], (row.values() for row in rows))
