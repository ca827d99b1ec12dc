"""A feed that is read on a thread of its own, and watched for faults."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import Generic

from models.errors import RapportError
from perception.feeds import Feed, Item

_STALLED_S = 3.0


class Sensor(Generic[Item]):
    def __init__(self, feed: Feed[Item], clock: Callable[[], float] = time.monotonic) -> None:
        self.name, self._feed, self._clock = feed.name, feed, clock
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None
        self._waiting_since: float | None = None
        self._failure = ""
        self.has_ended = False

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

    def _run(self, consume: Callable[[Iterator[Item]], None]) -> None:
        def run() -> None:
            try:
                consume(self._items())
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
