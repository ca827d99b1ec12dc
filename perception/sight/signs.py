"""Hand signs from the shape of a hand. Only a thumb's direction depends on the hand's tilt."""

import numpy as np
from numpy.linalg import norm

from perception.sight.landmarks import Hand, Points

# MediaPipe's numbers. Each finger has four points from its knuckle to its tip.
_WRIST, _THUMB_BASE, _THUMB_TIP = 0, 2, 4
_INDEX, _MIDDLE, _RING, _LITTLE = 5, 9, 13, 17
_TIP = 3
_FIST = [5, 6, 7, 10, 11, 13, 14]  # Where a thumb lies when it is tucked in.


def sign_of(hand: Hand) -> str | None:
    p = hand.points
    # How much farther from the wrist each fingertip is than the finger's middle joint.
    reach = [
        norm(p[finger + _TIP] - p[_WRIST]) / norm(p[finger + 1] - p[_WRIST])
        for finger in (_INDEX, _MIDDLE, _RING, _LITTLE)
    ]
    straight, curled = [r > 1.18 for r in reach], [r < 1.08 for r in reach]
    thumb = p[_THUMB_TIP] - p[_THUMB_BASE]
    thumb_clearance = norm(p[_FIST] - p[_THUMB_TIP], axis=1).min() / hand.size
    pinch = norm(p[_THUMB_TIP] - p[_INDEX + _TIP]) / hand.size
    if all(curled) and thumb_clearance > 0.42:
        upwards = -thumb[1] / norm(thumb[:2])
        return None if abs(upwards) < 0.5 else "thumbs_up" if upwards > 0 else "thumbs_down"
    if all(straight[1:]) and reach[0] < 1.24 and pinch < 0.5:
        return "ok"
    if not _shows_palm(hand):  # The back of a V is an insult, and hands at rest show their backs.
        return None
    if all(straight[:2]) and all(curled[2:]) and thumb_clearance < 0.5:
        parted = _degrees(p[_INDEX + _TIP] - p[_INDEX], p[_MIDDLE + _TIP] - p[_MIDDLE]) > 10
        return "victory" if parted else None
    # With the fingers spread it is a wave or a count.
    fan = norm(p[_INDEX + _TIP] - p[_LITTLE + _TIP]) / norm(p[_INDEX] - p[_LITTLE])
    return "stop" if all(straight) and fan < 1.38 else None


def _shows_palm(hand: Hand) -> bool:
    p = hand.points
    normal = np.cross(p[_INDEX] - p[_WRIST], p[_LITTLE] - p[_WRIST])
    return bool(normal[2] / norm(normal) * (-1 if hand.is_right else 1) > 0.4)


def _degrees(a: Points, b: Points) -> float:
    return float(np.degrees(np.arccos(np.clip(a @ b / norm(a) / norm(b), -1, 1))))
