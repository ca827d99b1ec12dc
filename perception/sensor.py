"""A feed that is read on a thread of its own, and watched for faults."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from models.errors import RapportError
from perception.feeds import Feed
from perception.observation import Observation

if TYPE_CHECKING:
    from perception.perceiver import Perceiver

_STALLED_S = 3.0


class Sensor[Item]:
    """A subclass writes `open` and `consume`, and most also `observe`."""

    is_working = False
    """Whether it needs the processor for itself just now."""

    def __init__(self, source: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._feed, self._clock = self.open(source), clock
        self.name = self._feed.name
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None
        self._waiting_since: float | None = None
        self._failure = ""
        self.has_ended = False

    def open(self, source: str) -> Feed[Item]:
        """The device or the file that the user named. Raises RapportError if it cannot be had."""
        raise NotImplementedError

    def load(self, perceiver: Perceiver) -> None:
        """Get its models. No sensor starts until all have, so that files play in step."""

    def consume(self, items: Iterator[Item], may_work: Callable[[], bool]) -> None:
        """On its own thread. Heavy work is skipped unless it `may_work`."""
        raise NotImplementedError

    def observe(self, seen: Observation) -> Observation:
        """`seen`, with what it has gathered since `clear`."""
        return seen

    def clear(self) -> None:
        """A reply has been given."""

    @property
    def fault(self) -> str:
        """The cause and the remedy. A stall is over as soon as something comes."""
        since = self._waiting_since
        if since is not None and self._clock() - since > _STALLED_S:
            return f"{self.name} is sending nothing. {self._feed.remedy}"
        return self._failure

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join(_STALLED_S)  # A driver that hangs must not keep the user waiting.
        else:
            self._feed.close()

    def start(self, may_work: Callable[[], bool]) -> None:
        def run() -> None:
            try:
                self.consume(self._items(), may_work)
            except RapportError as error:
                self._failure = str(error)
            except Exception as error:  # The chat goes on without this sensor.
                self._failure = f"{self.name} failed ({error!r}). {self._feed.remedy}"
            self._waiting_since, self.has_ended = None, True
            self._feed.close()

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()

    def _items(self) -> Iterator[Item]:
        self._waiting_since = self._clock()
        for item in self._feed.items:
            if self._closing.is_set():
                return
            if item is not None:
                self._waiting_since = None
                yield item
                self._waiting_since = self._clock()
        self._waiting_since = None
