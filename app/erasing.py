"""The question that comes before anything is erased."""

import sys

import typer

from models.errors import RapportError


def confirm_erasing(what: str) -> None:
    if not sys.stdin.isatty():
        raise RapportError(f"This would erase {what} for good. Add --yes to go ahead.")
    typer.confirm(f"Erase {what} for good?", abort=True, err=True)
