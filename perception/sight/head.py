"""Nods and head shakes: three quick swings about one axis."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

_WINDOW_S = 1.8
_SWINGS = 3  # A glance at the keyboard and back is two.
_SLOWEST_SWING_S = 0.7
_LEAST_DEGREES = {"shake": 9.0, "nod": 6.0}


class HeadMotion:
    def __init__(self) -> None:
        self._poses: deque[tuple[float, float, float]] = deque()

    def follow(self, time: float, yaw: float, pitch: float) -> str | None:
        """The gesture that this pose completes."""
        self._poses.append((time, yaw, pitch))
        while self._poses[0][0] < time - _WINDOW_S:
            self._poses.popleft()
        times, yaws, pitches = np.array(self._poses).T
        for gesture, along, across in (("shake", yaws, pitches), ("nod", pitches, yaws)):
            is_one_axis = np.ptp(along) > 1.5 * np.ptp(across)
            if is_one_axis and _swings(times, along, _LEAST_DEGREES[gesture]) >= _SWINGS:
                return gesture
        return None

    def lose(self) -> None:
        self._poses.clear()


def _swings(times: NDArray[np.float64], angles: NDArray[np.float64], least: float) -> int:
    """How many swings in a row, each back on the last and soon after it, lead up to now."""
    count, direction, when = 0, 0, times[0]
    low = high = angles[0]
    for time, angle in zip(times, angles, strict=True):
        low, high = min(low, angle), max(high, angle)
        rises, falls = angle - low >= least, high - angle >= least
        if (rises and direction <= 0) or (falls and direction >= 0):
            count = count + 1 if time - when <= _SLOWEST_SWING_S else 1
            direction, when, low, high = 1 if rises and direction <= 0 else -1, time, angle, angle
    return count
