"""`rapport corpus`: the user's own dialogues."""

import typer

commands = typer.Typer(help="Add, list and remove your own dialogues.", no_args_is_help=True)
