"""A session's time, divided between the participant, their idleness and the bot."""

import sys
import time
from dataclasses import dataclass, replace
from typing import Protocol

from app.study.protocol import Timing

_ASLEEP_S = 15.0  # The stopwatch is read many times a second, unless the machine has stopped.


class Clock(Protocol):
    def now(self) -> float: ...
    def sleep(self, seconds: float) -> None: ...


class RealClock:
    def now(self) -> float:
        """Monotonic, and running while the machine sleeps, so that a sleep shows as a gap."""
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        if sys.platform == "darwin":
            return time.clock_gettime(time.CLOCK_MONOTONIC)
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


@dataclass(frozen=True)
class Times:
    """Active time is what is left of the first."""

    wall_s: float = 0.0
    idle_s: float = 0.0
    bot_s: float = 0.0


class Ended(Exception):
    """Its argument is the end reason."""


class Stopwatch:
    def __init__(self, timing: Timing, clock: Clock) -> None:
        self._timing, self._clock, self._read_at = timing, clock, clock.now()
        self._quiet_s = 0.0
        self.times = Times()

    def stir(self) -> None:
        """A key was pressed, or something is being said."""
        self._quiet_s = 0.0

    def count_waiting(self) -> None:
        """Count the time since the last reading as the participant's. Raises Ended."""
        timing, times = self._timing, self.times
        to_cap = max(60 * timing.cap_minutes - times.wall_s, 0)
        to_idle_end = timing.idle_ends_after_seconds - self._quiet_s
        step = min(self._step(_ASLEEP_S), to_cap, to_idle_end)
        self._quiet_s += step
        idle = min(step, max(self._quiet_s - timing.idle_after_seconds, 0))
        self.times = replace(times, wall_s=times.wall_s + step, idle_s=times.idle_s + idle)
        if step in (to_cap, to_idle_end):
            raise Ended("cap" if step == to_cap else "idle")

    def count_replying(self, longest_s: float) -> None:
        """Count it as the bot's, which may take up to `longest_s`."""
        step, times = self._step(longest_s + _ASLEEP_S), self.times
        self.times = replace(times, wall_s=times.wall_s + step, bot_s=times.bot_s + step)
        self.stir()

    def _step(self, longest_s: float) -> float:
        last, self._read_at = self._read_at, self._clock.now()
        if self._read_at - last > longest_s:
            raise Ended("asleep")
        return self._read_at - last
