"""Loading the bot and the log, which takes seconds, so its imports wait until it is called."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from app import process
from app.senses import Senses
from app.settings import Settings
from models.errors import RapportError

if TYPE_CHECKING:
    from app.bot import Bot
    from app.log.store import Log


def with_models(settings: Settings, camera: bool = False, microphone: bool = False) -> Settings:
    """Download what is missing. If only the generator cannot be had, the chat goes on without."""
    settings.models.fetch(camera, microphone)
    if "visad" in (sources := settings.replies.sources):
        try:
            settings.models.backbone_files.folder()
        except RapportError as error:
            logging.getLogger(__name__).warning("Chatting without the generator. %s", error)
            replies = replace(settings.replies, sources=tuple(s for s in sources if s != "visad"))
            return settings.model_copy(update={"replies": replies})
    return settings


def start(settings: Settings, senses: Senses) -> tuple[Bot, Log | None]:
    with process.importing():
        from app.bot import Bot
        from app.log.store import Log

    try:
        log = Log() if settings.log.enabled else None
    except RapportError as error:
        raise RapportError(f"{error} With --no-log, the log is not opened.") from error
    bot = Bot(settings.bot)
    if senses.sensors:  # Nothing is left to load once a file has begun to play.
        bot.warm_up()
        senses.start()
    return bot, log
