"""`rapport knowledge`: add, list, show and remove the user's own facts."""

import json
from typing import Annotated

import typer

from app.importing.options import Added, AsJson, Encoding, Files, Format, Study, folder_of
from app.messages import printable
from models.errors import RapportError

commands = typer.Typer(help="Your own facts, from graph files.", no_args_is_help=True)


@commands.command()
def add(
    files: Files, format: Format = None, encoding: Encoding = None, study: Study = None
) -> None:
    """Add the facts in a file, or replace those of its earlier version."""
    from app.importing import shelving
    from app.importing.graphs import read_graph
    from knowledge.own.store import OwnStore

    store = OwnStore(folder_of(study))
    for path in files:
        shelving.add(store, "facts", path, encoding, lambda file: read_graph(file, format), format)


@commands.command("list")
def list_files(as_json: AsJson = False, study: Study = None) -> None:
    """The files that were added."""
    from app.importing import shelving
    from knowledge.own.store import OwnStore

    shelving.list_files(OwnStore(folder_of(study)), "facts", as_json)


@commands.command()
def show(
    entity: Annotated[list[str], typer.Argument(metavar="ENTITY", help="A name or an alias.")],
    as_json: AsJson = False,
    study: Study = None,
) -> None:
    """What your files and the starter graph say of an entity."""
    from knowledge.lookup import facts_about

    name = printable(" ".join(entity))
    if not (facts := facts_about(name, folder_of(study))):
        raise RapportError(f"Nothing is called {name}. `rapport knowledge list` shows your files.")
    for head, relation, tail, origin in facts:
        row = {"head": head, "relation": relation, "tail": tail, "graph": origin}
        print(json.dumps(row, ensure_ascii=False) if as_json else "\t".join(row.values()))


@commands.command()
def remove(file: Added, study: Study = None) -> None:
    """Erase the facts that came from a file."""
    from app.importing import shelving
    from knowledge.own.store import OwnStore

    shelving.remove(OwnStore(folder_of(study)), "facts", file)
