"""A live camera: glances at it gather until a turn takes them."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from perception.media import Frame, Picture
from perception.observation import Glance
from perception.sensor import Sensor
from perception.sight.pace import FRAMES_A_SECOND, Pace

if TYPE_CHECKING:
    from perception.sight.landmarks import Face
    from perception.sight.watcher import Watcher

_KEPT = 600 * FRAMES_A_SECOND


class Camera(Sensor[Frame]):
    view: "tuple[Picture, Face | None] | None" = None
    """The one frame that is held, for the preview."""

    def start(self, watcher: "Watcher", may_work: Callable[[], bool]) -> None:
        """Frames are dropped unless it `may_work`, which leaves the processor to the reply."""
        self._glances: deque[Glance] = deque(maxlen=_KEPT)
        self._changed = threading.Condition()
        self._run(lambda frames: self._watch(frames, watcher, may_work))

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

    def _watch(
        self, frames: Iterator[Frame], watcher: "Watcher", may_work: Callable[[], bool]
    ) -> None:
        pace = Pace()
        with contextlib.closing(watcher):
            for frame in frames:
                if not may_work():
                    watcher.look_afresh()
                elif pace.takes(now := self._clock()):
                    glance = watcher.glance(now, picture := frame())
                    with self._changed:
                        self.view = picture, watcher.face
                        self._glances.append(glance)
                        self._changed.notify_all()
