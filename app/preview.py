"""The camera's window: the picture, the readings, and the curves of W, C and R."""

import subprocess
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import cv2
import numpy as np

from perception.hush import hushed
from perception.media import Picture

if TYPE_CHECKING:
    from perception.certainty import Mood
    from perception.sight.landmarks import Face

_TITLE = "Rapport"
_WIDTH, _CHART, _MARGIN = 480, 130, 12
_PAPER, _RULE, _INK = (28, 28, 32), (75, 75, 80), (235, 235, 235)
_COLOURS = {"W": (240, 170, 60), "C": (110, 180, 240), "R": (110, 210, 140)}


def has_display() -> bool:
    """Tried in another process, because OpenCV aborts the one that fails to open a window."""
    trial = [sys.executable, "-P", "-c", f"import cv2; cv2.namedWindow('{_TITLE}')"]
    return subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


class Preview:
    """For the main thread only, as macOS demands."""

    def __init__(self) -> None:
        self.is_open = True
        with hushed():
            cv2.namedWindow(_TITLE, cv2.WINDOW_AUTOSIZE | cv2.WINDOW_GUI_NORMAL)
            cv2.imshow(_TITLE, np.zeros((_WIDTH * 3 // 4, _WIDTH, 3), np.uint8))
            cv2.pollKey()

    def show(self, page: Picture | None) -> None:
        """Draw a new page, if there is one. A window that the user has closed stays closed."""
        if cv2.getWindowProperty(_TITLE, cv2.WND_PROP_VISIBLE) < 1:
            self.is_open = False
            return
        if page is not None:
            cv2.imshow(_TITLE, cv2.cvtColor(page, cv2.COLOR_RGB2BGR))
        cv2.pollKey()

    def close(self) -> None:
        cv2.destroyAllWindows()
        cv2.pollKey()
        self.is_open = False


def mirror(picture: Picture, face: Face | None = None) -> Picture:
    scale = _WIDTH / max(picture.shape[1], picture.shape[0] * 4 / 3)
    small = cv2.resize(picture, None, fx=scale, fy=scale)
    if face:
        corners = (np.array([face.points.min(0), face.points.max(0)]) * scale).astype(int)
        cv2.rectangle(small, corners[0].tolist(), corners[1].tolist(), _COLOURS["R"], 1)
    spare = _WIDTH - small.shape[1]
    return np.pad(small[:, ::-1], ((0, 0), (spare // 2, spare - spare // 2), (0, 0)))


def panel(readings: Sequence[str], moods: Sequence[Mood]) -> Picture:
    """Four readings in two columns, over the curves."""
    top = 58
    page = np.full((top + _CHART + _MARGIN, _WIDTH, 3), _PAPER, np.uint8)
    for index, reading in enumerate(readings):
        _write(page, reading, _MARGIN + index // 2 * _WIDTH // 2, 20 + index % 2 * 22, _INK)
    left, right = 3 * _MARGIN, _WIDTH - 7 * _MARGIN

    def height(value: float) -> int:
        return round(top + (1 - value) / 2 * _CHART)

    for level in (-1, 0, 1):
        cv2.line(page, (left, height(level)), (right, height(level)), _RULE)
        _write(page, f"{level:2}", _MARGIN - 4, height(level) + 4, _INK)
    curves = np.array([(mood.affect, mood.certainty, mood.friendliness) for mood in moods]).T
    places = np.linspace(left, right, max(len(moods), 10))
    for row, ((name, colour), values) in enumerate(zip(_COLOURS.items(), curves, strict=True)):
        points = np.array([(x, height(v)) for x, v in zip(places, values, strict=False)], np.int32)
        cv2.polylines(page, [points], False, colour, 2, cv2.LINE_AA)
        cv2.circle(page, points[-1].tolist(), 3, colour, -1, cv2.LINE_AA)
        _write(page, f"{name} {values[-1]:.2f}", right + 10, top + 40 + 26 * row, colour)
    return page


def _write(page: Picture, text: str, x: int, y: int, colour: tuple[int, int, int]) -> None:
    cv2.putText(page, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.48, colour, 1, cv2.LINE_AA)
