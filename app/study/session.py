"""One timed conversation, from its first prompt to its end reason."""

import errno

from adapters.safety import concern
from app.chat import Chat
from app.entry import Entry
from app.messages import MAX_CHARACTERS
from app.senses import Senses
from app.stopping import Gone
from app.study.protocol import Timing
from app.study.screen import Screen
from app.study.stopwatch import Clock, Ended, Stopwatch
from app.study.store import SessionLog

_SAVED_EVERY_S = 2.0  # After a crash, the session's time is right to within this.
_SLOWEST_REPLY_S = 45.0
_FLAGGED = ("self_harm", "their_self_harm", "danger")


class Session:
    def __init__(
        self,
        chat: Chat,
        senses: Senses,
        screen: Screen,
        log: SessionLog,
        timing: Timing,
        clock: Clock,
    ) -> None:
        self._chat, self._senses, self._screen, self._log = chat, senses, screen, log
        self._delay_s, self._clock = timing.reply_delay_seconds, clock
        self._watch, self._saved_at = Stopwatch(timing, clock), 0.0
        self._sensors: dict[str, str] = {}

    def run(self) -> None:
        """Any other failure leaves the session open, to be marked as interrupted."""
        try:
            self._screen.show(self._screen.phrase("how_to_leave"))
            while True:
                self._tell_of_sensors()
                entry = self._screen.read(self._senses, self._tick, self._watch.stir)
                self._watch.count_waiting()
                self._watch.stir()
                self._handle(entry)
        except BaseException as stop:
            if reason := _end_reason(stop):
                self._log.update(self._watch.times, reason)
            if not isinstance(stop, EOFError | KeyboardInterrupt | Ended):
                raise

    def _tick(self) -> None:
        if (microphone := self._senses.microphone) and microphone.is_hearing:
            self._watch.stir()
        self._watch.count_waiting()
        self._senses.draw(self._chat)
        if (times := self._watch.times).wall_s - self._saved_at >= _SAVED_EVERY_S:
            self._saved_at = times.wall_s
            self._log.update(times)

    def _handle(self, entry: Entry) -> None:
        if entry.command == "/quit":
            raise EOFError
        if entry.command:
            self._screen.show(self._screen.phrase("how_to_leave"))
        elif len(entry.text) > MAX_CHARACTERS:
            self._screen.show(self._screen.phrase("too_long"))
        elif not entry.is_blank:
            self._reply(entry)

    def _reply(self, entry: Entry) -> None:
        """A turn is stored before it is shown."""
        sent, due = self._watch.times, self._clock.now() + self._delay_s
        bot = self._chat.bot.resources.settings
        waits_s = bot.llm.timeout_s + len(bot.replies.adapters) * bot.replies.adapter_timeout_s
        with self._senses.turn(entry.speech) as seen:
            record = self._chat.say(entry.text, seen)
            self._watch.count_replying(_SLOWEST_REPLY_S + waits_s)
            heard = concern(self._chat.last_turn) if self._chat.last_turn else None
            self._log.add_turn(
                record, sent, self._watch.times, heard if heard in _FLAGGED else None
            )
            self._clock.sleep(max(due - self._clock.now(), 0))
            self._screen.reply(record["reply"])
            self._watch.count_replying(self._delay_s)

    def _tell_of_sensors(self) -> None:
        """In the participant's language, and without the remedy, which is for the researcher."""
        for kind, sensor in self._senses.sensors.items():
            state = "off" if sensor.has_ended or sensor.fault else "on"
            if state != self._sensors.get(kind):
                self._sensors[kind] = state
                self._screen.show(self._screen.phrase(f"{kind}_{state}"))


def _end_reason(stop: BaseException | None) -> str | None:
    """The first cause is the one that counts: tidying up a closed terminal raises more errors."""
    if stop is None:
        return None
    if isinstance(stop, Ended):
        return str(stop)
    if isinstance(stop, Gone):
        return "closed" if stop.was_closed else "interrupted"
    if isinstance(stop, EOFError | KeyboardInterrupt):
        return "left"
    is_closed = isinstance(stop, OSError) and stop.errno in (errno.EIO, errno.EPIPE)
    return "closed" if is_closed else _end_reason(stop.__context__)
