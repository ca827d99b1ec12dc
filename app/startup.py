"""Loading the bot and the log, which takes seconds, so its imports wait until it is called."""

from typing import TYPE_CHECKING

from app.settings import Settings

if TYPE_CHECKING:
    from app.bot import Bot
    from app.log.store import Log


def start(settings: Settings) -> "tuple[Bot, Log | None]":
    from app.bot import Bot
    from app.log.store import Log

    log = Log() if settings.log.enabled else None
    return Bot(settings.bot), log
