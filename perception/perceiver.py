"""The models of sight and hearing, each loaded when first needed, and what they make of a file."""

import contextlib
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from models.errors import RapportError
from models.settings import ModelSettings
from perception.observation import Glance, Observation, Speech
from perception.settings import SensorSettings

if TYPE_CHECKING:
    from models.expression import ExpressionNetwork
    from perception.hearing.listener import Listener
    from perception.media import Frame, Media, Samples
    from perception.sight.watcher import Watcher

LONGEST_MINUTES = 10


class Perceiver:
    def __init__(self, models: ModelSettings, settings: SensorSettings) -> None:
        self._models, self.settings = models, settings

    @property
    def listener(self) -> Listener:
        return _listener(self._models)

    def watcher(self, video: bool) -> Watcher:
        from perception.sight.watcher import Watcher

        return Watcher(self._expressions, self._models, video)

    def observe_file(self, path: Path) -> Observation:
        from perception.media import Media

        return self.observe(Media(path))

    def observe(self, media: Media) -> Observation:
        _check_length(media, media.seconds)
        return Observation(self._glances(media), self._speech(media))

    def close(self) -> None:
        if watcher := vars(self).pop("_still_watcher", None):
            watcher.close()

    @cached_property
    def _expressions(self) -> ExpressionNetwork:
        from models.expression import ExpressionNetwork

        return ExpressionNetwork.load(self._models.weights_file("face"))

    @cached_property
    def _still_watcher(self) -> Watcher:
        return self.watcher(video=False)

    def _glances(self, media: Media) -> list[Glance]:
        if not media.has_pictures:
            return []
        if media.is_still:
            return [self._still_watcher.glance(0, media.picture())]

        def frames() -> Iterator[tuple[float, Frame]]:
            for time, frame in media.frames():
                _check_length(media, time)
                yield time, frame

        with contextlib.closing(self.watcher(video=True)) as watcher:
            return list(watcher.watch(frames()))

    def _speech(self, media: Media) -> Speech | None:
        if not media.has_sound:
            return None
        from perception.hearing.listener import joined
        from perception.hearing.utterances import utterances_in

        utterances = utterances_in(whole_sound(media), self.settings.pause_s)
        return joined([speech for part in utterances if (speech := self.listener.hear(part))])


@cache
def _listener(models: ModelSettings) -> Listener:
    """One for the process: each conversation of a study has senses of its own."""
    from perception.hearing.listener import Listener

    return Listener(models)


def whole_sound(media: Media) -> np.typing.NDArray[np.float32]:
    from perception.hearing.mono import mono

    def blocks() -> Iterator[Samples]:
        seconds = 0.0
        for block in media.samples():
            _check_length(media, seconds := seconds + len(block.values) / block.rate)
            yield block

    return np.concatenate([np.zeros(0, np.float32), *mono(blocks())])


def _check_length(media: Media, seconds: float) -> None:
    if seconds > 60 * LONGEST_MINUTES:
        raise RapportError(f"{media.name} is over {LONGEST_MINUTES} minutes long. Cut it in parts.")
