"""A live microphone: each utterance becomes a Speech that waits for its turn."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from perception.feeds import Feed, microphone_feed
from perception.media import Samples
from perception.observation import Speech
from perception.sensor import Sensor

if TYPE_CHECKING:
    from perception.perceiver import Perceiver


class Microphone(Sensor[Samples]):
    _is_speaking = False

    @property
    def is_hearing(self) -> bool:
        """Whether somebody is speaking, which a device that fails in mid-word cannot know."""
        return self._is_speaking and not self.fault

    def open(self, source: str) -> Feed[Samples]:
        return microphone_feed(source)

    def load(self, perceiver: Perceiver) -> None:
        self.said: deque[Speech] = deque()
        self._listener, self._pause_s = perceiver.listener, perceiver.settings.pause_s

    def consume(self, items: Iterator[Samples], may_work: Callable[[], bool]) -> None:
        """No word may be missed, so it works whatever else does."""
        from models.whisper.encoder import Sound
        from perception.hearing.mono import mono
        from perception.hearing.utterances import Utterances

        utterances = Utterances(self._pause_s)
        last: tuple[Sound | None, Speech | None] = None, None

        def hear(utterance: Sound) -> Speech | None:
            nonlocal last
            if utterance is not last[0]:
                self.is_working = True
                try:
                    last = utterance, self._listener.hear(utterance)
                finally:
                    self.is_working = False
            return last[1]

        def deliver(ended: list[Sound]) -> None:
            self.said.extend(list(filter(None, map(hear, ended))))

        try:
            for sound in mono(items):
                deliver(utterances.push(sound))
                self._is_speaking = utterances.is_speaking
                if utterances.pending is not None:  # Done while the pause runs its course.
                    hear(utterances.pending)
        finally:  # What was said before a device failed still counts.
            self._is_speaking = False
            if not self._closing.is_set():
                deliver(utterances.flush())
