"""`rapport doctor`: checks that the models, the devices and the stored data are in order."""

import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from app.messages import printable
from app.settings import Settings
from models.errors import RapportError
from models.files import Pretrained
from models.home import home
from models.settings import ModelSettings
from models.storage_faults import damaged, explaining

if TYPE_CHECKING:
    from adapters.resources import Resources


def examine(settings: Settings, download: bool, devices: bool) -> bool:
    """Print a line for each check, and return whether all passed."""
    checks: dict[str, Callable[[], str]] = {
        "home": _home,
        "encoder": lambda: _model(settings.models.encoder_files, download),
        "generator": lambda: _generator(settings, download),
        "sight": lambda: _sight(settings.models, download),
        "hearing": lambda: _hearing(settings.models, download),
        **{name: partial(_database, name) for name in ("log", "dialogues", "knowledge")},
        "bot": lambda: _bot(settings),
    }
    if devices:
        checks |= {"camera": _camera, "microphone": _microphone}
    healthy = True
    for name, check in checks.items():
        try:
            with explaining():
                line = f"ok      {name:10} {check()}"
        except Exception as error:  # Whatever went wrong is the finding.
            line, healthy = f"FAILED  {name:10} {printable(str(error))}", False
        print(line, flush=True)
    return healthy


def _home() -> str:
    with explaining(folder := home()), tempfile.TemporaryFile(dir=folder) as trial:
        trial.write(bytes(1 << 20))
    return str(folder)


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


def _resources(settings: Settings) -> Resources:
    if settings.models.encoder_files.find() is None:
        raise RapportError("Cannot be tried without the encoder.")
    from adapters.resources import Resources

    return Resources(settings.bot)


def _database(name: str) -> str:
    if not (path := home() / f"{name}.sqlite3").exists():
        return "none yet"
    with explaining(path), closing(sqlite3.connect(path)) as db:
        finding = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    if finding != "ok":
        raise RapportError(f"{path} {damaged(finding.splitlines()[-1])}")
    return str(path)


def _bot(settings: Settings) -> str:
    resources = _resources(settings)
    from app.bot import Bot

    bot = Bot(resources.settings)
    statements, triples = bot.chatbot.storage.count(), len(bot.resources.knowledge.starter.rdf)
    return f"answers, from {statements:,} statements and {triples:,} triples"
