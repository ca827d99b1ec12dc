"""`rapport doctor`: checks that the models and the stored data are in order."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from app.settings import Settings
from models.errors import RapportError
from models.files import export_encoder, find_encoder
from models.home import home


def examine(settings: Settings, download: bool) -> bool:
    """Print a line for each check, and return whether all passed."""
    checks: dict[str, Callable[[], str]] = {
        "home": lambda: str(home()),
        "encoder": lambda: _encoder(settings, download),
        "log": lambda: _database(home() / "log.sqlite3"),
        "dialogues": lambda: _database(home() / "dialogues.sqlite3"),
        "bot": lambda: _bot(settings),
    }
    healthy = True
    for name, check in checks.items():
        try:
            print(f"ok      {name:10} {check()}", flush=True)
        except Exception as error:  # Whatever went wrong is the finding.
            print(f"FAILED  {name:10} {error}", flush=True)
            healthy = False
    return healthy


def _encoder(settings: Settings, download: bool) -> str:
    folder = export_encoder(settings.models) if download else find_encoder(settings.models)
    if folder is None:
        raise RapportError("Not downloaded yet. Run `rapport doctor --download`.")
    return str(folder)


def _database(path: Path) -> str:
    if not path.exists():
        return "none yet"
    try:
        with closing(sqlite3.connect(path)) as db:
            finding = db.execute("PRAGMA quick_check").fetchone()[0]
    except sqlite3.DatabaseError as error:
        finding = str(error)
    if finding != "ok":
        raise RapportError(f"{path} is damaged ({finding}). Move it away to start a new one.")
    return str(path)


def _bot(settings: Settings) -> str:
    if find_encoder(settings.models) is None:
        raise RapportError("Cannot be tried without the encoder.")
    from app.bot import Bot

    bot = Bot(settings.bot)
    statements, triples = bot.chatbot.storage.count(), len(bot.resources.graph.rdf)
    return f"answers, from {statements:,} statements and {triples:,} triples"
