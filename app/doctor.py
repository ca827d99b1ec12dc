"""`rapport doctor`: checks that the models, the devices and the stored data are in order."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from app.messages import printable
from app.settings import Settings
from models.errors import RapportError
from models.files import Pretrained
from models.home import home
from models.settings import ModelSettings

if TYPE_CHECKING:
    from adapters.resources import Resources


def examine(settings: Settings, download: bool, devices: bool) -> bool:
    """Print a line for each check, and return whether all passed."""
    checks: dict[str, Callable[[], str]] = {
        "home": lambda: str(home()),
        "encoder": lambda: _model(settings.models.encoder_files, download),
        "generator": lambda: _generator(settings, download),
        "sight": lambda: _sight(settings.models, download),
        "hearing": lambda: _hearing(settings.models, download),
        "log": lambda: _database(home() / "log.sqlite3"),
        "dialogues": lambda: _database(home() / "dialogues.sqlite3"),
        "bot": lambda: _bot(settings),
    }
    if devices:
        checks |= {"camera": _camera, "microphone": _microphone}
    healthy = True
    for name, check in checks.items():
        try:
            print(f"ok      {name:10} {check()}", flush=True)
        except Exception as error:  # Whatever went wrong is the finding.
            print(f"FAILED  {name:10} {error}", flush=True)
            healthy = False
    return healthy


def _model(model: Pretrained, download: bool) -> str:
    folder = model.export() if download else model.find()
    if folder is None:
        raise RapportError("Not downloaded yet. Run `rapport doctor --download`.")
    return str(folder)


def _generator(settings: Settings, download: bool) -> str:
    if "visad" not in settings.replies.sources:
        return "switched off"
    folder = _model(settings.models.backbone_files, download)
    return (
        f"{folder}, with {len(_resources(settings).generator.vocabulary.table.names):,} impressions"
    )


def _sight(models: ModelSettings, download: bool) -> str:
    bundles = models.face_bundle, models.hand_bundle
    files = [bundle.export() if download else bundle.find() for bundle in bundles]
    return ", ".join(map(str, files)) if all(files) else "downloaded when first needed"


def _hearing(models: ModelSettings, download: bool) -> str:
    files = models.whisper_files
    return str((files.export() if download else files.find()) or "downloaded when first needed")


def _camera() -> str:
    from perception.feeds import camera_feed

    camera_feed("0").close()
    return "number 0 gives a picture"


def _microphone() -> str:
    from perception.feeds import microphone_feed, sound_devices

    inputs = (d for d in sound_devices().query_devices() if d["max_input_channels"])
    listed = "; ".join(f"{device['index']} {printable(device['name'])}" for device in inputs)
    try:
        microphone_feed("default").close()
    except RapportError as error:
        raise RapportError(f"{error} Found: {listed or 'none'}.") from error
    return f"the default one opens. Found: {listed}"


def _resources(settings: Settings) -> "Resources":
    if settings.models.encoder_files.find() is None:
        raise RapportError("Cannot be tried without the encoder.")
    from adapters.resources import Resources

    return Resources(settings.bot)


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
    resources = _resources(settings)
    from app.bot import Bot

    bot = Bot(resources.settings)
    statements, triples = bot.chatbot.storage.count(), len(bot.resources.knowledge.starter.rdf)
    return f"answers, from {statements:,} statements and {triples:,} triples"
