"""The upright grey square of a face that the expression network reads."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from models.expression import SIDE
from perception.media import Picture
from perception.sight.landmarks import Face, Points

_DETAIL = 48  # Pixels across the square in the training faces. A webcam's are blurred to match.
_EYES, _MOUTH = ((33, 133), (362, 263)), (61, 291, 0)
# Where the eyes and the upper lip go, as shares of the square.
_PLACES = np.array([0.3 + 0.34j, 0.7 + 0.34j, 0.5 + 0.75j])


@dataclass(frozen=True)
class Crop:
    grey: NDArray[np.uint8]
    """The face and a margin."""
    turn: complex
    centre: complex
    """A point z of the square, from -0.5 to 0.5 each way, is at turn·z + centre in `grey`."""

    def square(self, turn: complex = 1, shift: complex = 0) -> NDArray[np.uint8]:
        """(SIDE, SIDE). Training varies `turn`, which also zooms, and `shift`."""
        step = self.turn * turn / SIDE
        corner = self.centre + self.turn * shift - step * (SIDE - 1) * (0.5 + 0.5j)
        matrix = np.array(
            [[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]]
        )
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        warped = cv2.warpAffine(self.grey, matrix, (SIDE, SIDE), None, flags, cv2.BORDER_REPLICATE)
        return np.asarray(warped, np.uint8)


def crop(picture: Picture, face: Face) -> Crop:
    turn, centre = _placement(face.points)
    height, width = picture.shape[:2]
    reach = abs(turn)
    left, top = (int(np.clip(at - reach, 0, end - 1)) for at, end in _axes(centre, width, height))
    right, bottom = (
        int(np.clip(at + reach, 0, end)) + 1 for at, end in _axes(centre, width, height)
    )
    grey = cv2.cvtColor(picture[top:bottom, left:right], cv2.COLOR_RGB2GRAY)
    scale = min(1.0, _DETAIL / reach)
    if scale < 0.8:
        size = [max(round(side * scale), 1) for side in grey.shape[::-1]]
        grey = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
    else:
        scale = 1.0
    centre = (centre - complex(left, top)) * scale - (0.5 + 0.5j)
    return Crop(np.asarray(grey, np.uint8), turn * scale, centre)


def _axes(point: complex, width: int, height: int) -> tuple[tuple[float, int], ...]:
    return (point.real, width), (point.imag, height)


def _placement(points: Points) -> tuple[complex, complex]:
    """The rotation, scale and shift that best put the eyes and the lip in their places."""
    seen = np.array([complex(*points[list(group)].mean(0)) for group in (*_EYES, _MOUTH)])
    places = _PLACES - (0.5 + 0.5j)
    spread = places - places.mean()
    turn = np.vdot(spread, seen) / np.vdot(spread, spread)
    return complex(turn), complex(seen.mean() - turn * places.mean())
