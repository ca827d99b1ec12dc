"""A live camera: glances at it gather until a turn takes them."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from perception.feeds import Feed, camera_feed
from perception.media import Frame, Picture
from perception.observation import Glance, Observation
from perception.sensor import Sensor
from perception.sight.pace import FRAMES_A_SECOND, Pace

if TYPE_CHECKING:
    from perception.perceiver import Perceiver
    from perception.sight.landmarks import Face

_FIRST_LOOK = 4  # Readings of the face, that the first turn waits for.
_KEPT = 600 * FRAMES_A_SECOND


class Camera(Sensor[Frame]):
    view: tuple[Picture, Face | None] | None = None
    """The one frame that is held, for the preview."""
    _has_looked = False

    def open(self, source: str) -> Feed[Frame]:
        return camera_feed(source)

    def load(self, perceiver: Perceiver) -> None:
        self._watcher = perceiver.watcher(video=True)
        self._glances: deque[Glance] = deque(maxlen=_KEPT)
        self._changed = threading.Condition()

    def observe(self, seen: Observation) -> Observation:
        wait, self._has_looked = (1, 0.5) if self._has_looked else (_FIRST_LOOK, 2.0), True
        return replace(seen, glances=self.glances(*wait))

    def glances(self, least: int = 0, patience_s: float = 0) -> list[Glance]:
        """Those since `clear`, after waiting a little for `least` that judge the face."""

        def are_enough() -> bool:
            judged = (g for g in self._glances if g.doubt or g.expression is not None)
            return self.has_ended or len(list(islice(judged, least))) == least

        with self._changed:
            self._changed.wait_for(are_enough, patience_s)
            return [] if self.fault else list(self._glances)

    def clear(self) -> None:
        with self._changed:
            self._glances.clear()

    def consume(self, items: Iterator[Frame], may_work: Callable[[], bool]) -> None:
        pace = Pace()
        with contextlib.closing(self._watcher) as watcher:
            for frame in items:
                if not may_work():
                    watcher.look_afresh()
                elif pace.takes(now := self._clock()):
                    glance = watcher.glance(now, picture := frame())
                    with self._changed:
                        self.view = picture, watcher.face
                        self._glances.append(glance)
                        self._changed.notify_all()
