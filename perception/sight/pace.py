"""How many of a video's frames are looked at."""

import math

FRAMES_A_SECOND = 15


class Pace:
    """Picks FRAMES_A_SECOND from frames that come at any rate."""

    def __init__(self) -> None:
        self._due = -math.inf

    def takes(self, time: float) -> bool:
        if time < self._due - 0.25 / FRAMES_A_SECOND:
            return False
        self._due = max(self._due, time - 0.5 / FRAMES_A_SECOND) + 1 / FRAMES_A_SECOND
        return True
