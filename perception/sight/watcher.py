"""Turns each frame into a glance: the nearest face's expression, and any gesture."""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np
import torch

from models.emotions import EMOTIONS
from models.expression import ExpressionNetwork
from models.settings import ModelSettings
from perception.media import Frame, Picture
from perception.observation import Glance, LogOdds
from perception.sight.crop import crop
from perception.sight.head import HeadMotion
from perception.sight.landmarks import Face, Hand, Landmarks
from perception.sight.pace import Pace
from perception.sight.signs import sign_of

_EXPRESSION_EVERY, _HANDS_EVERY = 4, 3  # Frames.
_HELD = 3  # Sightings in a row, without which a sign is only a hand in passing.
_OWN_HAND = 0.25  # Of the face's size. A smaller hand is somebody's in the background.
_TURNED_DEGREES = 45
_DARK, _GLARING, _LEAST_CONTRAST = 30, 240, 7  # Grey levels of the face.
_TALK_S, _TALK_TRAVEL = 0.8, 0.06  # Lips that part and close by this share of the face's size.


class Watcher:
    def __init__(self, network: ExpressionNetwork, settings: ModelSettings, video: bool) -> None:
        self._network, self._video = network, video
        self._landmarks = Landmarks(settings, tracking=video)
        self._head, self._frames, self._side = HeadMotion(), 0, 1
        self._lips: deque[tuple[float, float]] = deque()
        self._signs: deque[str | None] = deque(maxlen=_HELD if video else 1)
        self.face: Face | None = None

    def watch(self, frames: Iterable[tuple[float, Frame]]) -> Iterator[Glance]:
        pace = Pace()
        return (self.glance(time, frame()) for time, frame in frames if pace.takes(time))

    def glance(self, time: float, picture: Picture) -> Glance:
        self._follow(face := self._landmarks.face(picture))
        expression, gesture, doubt = None, self._sign(picture, face), "no face"
        if face:
            talking = self._video and self._is_talking(time, face)
            if self._video:
                gesture = gesture or self._head.follow(time, face.yaw, face.pitch)
            square = crop(picture, face).square()
            doubt = _doubt(face, square)
            if not doubt and (not self._video or self._frames % _EXPRESSION_EVERY == 0):
                expression = self._expression(square, talking)
        self._frames += 1
        return Glance(time, expression, gesture, doubt)

    def look_afresh(self) -> None:
        """Forget what was under way, after a gap in the frames."""
        self._follow(None)
        self._signs.clear()
        self._frames = 0

    def close(self) -> None:
        self._landmarks.close()

    def _follow(self, face: Face | None) -> None:
        last, self.face = self.face, face
        if not (face and last) or np.abs(face.points - last.points).mean() > face.size / 2:
            self._head.lose()
            self._lips.clear()

    def _sign(self, picture: Picture, face: Face | None) -> str | None:
        if self._video and self._frames % _HANDS_EVERY:
            return None
        looks = [_own_sign(hands, face) for hands in self._landmarks.hands(picture) if hands]
        sign = next((s for s in looks if s and 2 * looks.count(s) >= len(looks)), None)
        self._signs.append(sign)
        return sign if self._signs.count(sign) == self._signs.maxlen else None

    def _is_talking(self, time: float, face: Face) -> bool:
        """A gasp parts the lips and holds them. Speech parts and closes them."""
        self._lips.append((time, float(np.linalg.norm(face.points[13] - face.points[14]))))
        while self._lips[0][0] < time - _TALK_S:
            self._lips.popleft()
        steps = np.diff([gap for _, gap in self._lips]) / face.size
        return bool(2 * min(steps[steps > 0].sum(), -steps[steps < 0].sum()) > _TALK_TRAVEL)

    def _expression(self, square: Picture, talking: bool) -> LogOdds:
        """A still is read with its mirror image. A video's frames are mirrored by turns."""
        self._side *= -1
        faces = np.stack([square[:, ::side] for side in ([self._side] if self._video else [1, -1])])
        hidden = torch.tensor([talking] * len(faces))
        logits = self._network(torch.from_numpy(faces), hidden).mean(0)
        return np.array((logits - logits[EMOTIONS.index("neutral")]).tolist())


def _own_sign(hands: list[Hand], face: Face | None) -> str | None:
    own = [hand for hand in hands if not face or hand.size > _OWN_HAND * face.size]
    return next(filter(None, map(sign_of, sorted(own, key=lambda hand: -hand.size))), None)


def _doubt(face: Face, square: Picture) -> str:
    if max(abs(face.yaw), abs(face.pitch)) > _TURNED_DEGREES:
        return "turned away"
    is_lit = _DARK < square.mean() < _GLARING and square.std() > _LEAST_CONTRAST
    return "" if is_lit else "bad light"
