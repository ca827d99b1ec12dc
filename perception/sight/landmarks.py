"""Faces and hands in a picture, from MediaPipe Tasks."""

import itertools
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from models.errors import RapportError
from models.settings import ModelSettings
from perception.hush import hushed
from perception.media import Picture

# MediaPipe would import sounddevice, and PortAudio then tries every microphone, unasked.
_sounddevice = sys.modules.pop("sounddevice", None)
sys.modules["sounddevice"] = ModuleType("sounddevice")
try:
    import mediapipe
    from mediapipe.tasks.python import BaseOptions, vision
except ModuleNotFoundError as error:
    raise RapportError(
        "Reading pictures needs MediaPipe, which has no build for Linux on Arm. "
        "Anywhere else, install Rapport again."
    ) from error
finally:
    del sys.modules["sounddevice"]
    sys.modules.update({"sounddevice": _sounddevice} if _sounddevice else {})

Points = NDArray[np.float64]

_PEOPLE = 3
_SURE_OF_FACE = 0.3
_SURE_OF_HAND = 0.2
_STILL_PIXELS = 640
_LEAST_FACE_PIXELS = 20
# MediaPipe misses what fills the picture, so a still is tried in these borders: (share, grey).
_BORDERS = ((0.25, 0), (0.0, 0), (0.5, 128), (0.12, 0))


@dataclass(frozen=True)
class Face:
    points: Points
    """(478, 2), in pixels."""
    yaw: float
    pitch: float
    """Both in degrees, and 0 when facing the camera."""
    movements: dict[str, float]
    """MediaPipe's blendshapes, from 0 to 1."""

    @property
    def size(self) -> float:
        """From the top of the forehead to the chin, in pixels."""
        return float(np.linalg.norm(self.points[10] - self.points[152]))


@dataclass(frozen=True)
class Hand:
    points: Points
    """(21, 3), in pixels, with depth on the same scale."""
    is_right: bool

    @property
    def size(self) -> float:
        """The length of the palm, or what its width implies if it points at the camera."""
        length, width = np.linalg.norm(self.points[[9, 5]] - self.points[[0, 17]], axis=1)
        return float(max(length, 1.4 * width))


class Landmarks:
    def __init__(self, settings: ModelSettings, tracking: bool) -> None:
        """With `tracking`, pictures are the frames of one video, and each starts from the last."""
        mode = vision.RunningMode.VIDEO if tracking else vision.RunningMode.IMAGE
        faces = vision.FaceLandmarkerOptions(
            BaseOptions(model_asset_buffer=settings.face_bundle.file().read_bytes()),
            running_mode=mode,
            num_faces=_PEOPLE,
            min_face_detection_confidence=0.5 if tracking else _SURE_OF_FACE,
            min_face_presence_confidence=0.5 if tracking else _SURE_OF_FACE,
            output_face_blendshapes=True,
            output_facial_transformation_matrixes=True,
        )
        hands = vision.HandLandmarkerOptions(
            BaseOptions(model_asset_buffer=settings.hand_bundle.file().read_bytes()),
            running_mode=mode,
            num_hands=2,
            min_hand_detection_confidence=0.4 if tracking else _SURE_OF_HAND,
        )
        with hushed():
            self._faces = vision.FaceLandmarker.create_from_options(faces)
            self._hands = vision.HandLandmarker.create_from_options(hands)
            self._tracking = tracking
            self._ticks = itertools.count(0, 66)  # It demands rising times, which files may lack.
            blank = np.zeros((32, 32, 3), np.uint8)  # Its threads log until the first picture.
            self._detect(self._faces, blank), self._detect(self._hands, blank)
            # It also logs once at the first hand that it sees, so it is made to imagine one now.
            credulous = replace(
                hands, min_hand_detection_confidence=0, min_hand_presence_confidence=0
            )
            with vision.HandLandmarker.create_from_options(credulous) as imagining:
                self._detect(imagining, blank)

    def face(self, picture: Picture) -> Face | None:
        """The nearest face."""
        for framed, scale, border in self._framings(picture):
            found = self._detect(self._faces, framed)
            matrices = found.facial_transformation_matrixes
            faces = [
                _face(_pixels(points, framed)[:, :2], matrix, movements)
                for points, matrix, movements in zip(
                    found.face_landmarks, matrices, found.face_blendshapes, strict=True
                )
            ]
            nearest = max(faces, key=lambda face: face.size, default=None)
            if nearest and nearest.size / scale >= _LEAST_FACE_PIXELS:
                return replace(nearest, points=(nearest.points - border) / scale)
        return None

    def hands(self, picture: Picture) -> Iterator[list[Hand]]:
        """Those found at each look: a frame gets one look, and a still several."""
        for framed, scale, border in self._framings(picture):
            found = self._detect(self._hands, framed)
            yield [
                Hand(
                    (_pixels(points, framed) - (border, border, 0)) / scale,
                    side[0].category_name == "Right",
                )
                for points, side in zip(found.hand_landmarks, found.handedness, strict=True)
            ]

    def close(self) -> None:
        self._faces.close()
        self._hands.close()

    def _framings(self, picture: Picture) -> Iterator[tuple[Any, float, int]]:
        if self._tracking:
            yield picture, 1.0, 0
            return
        longest = max(picture.shape)
        scale = min(max(longest, 192), _STILL_PIXELS) / longest
        how = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_AREA
        size = [max(round(side * scale), 1) for side in picture.shape[1::-1]]
        resized = cv2.resize(picture, size, interpolation=how)
        for share, grey in _BORDERS:
            edge = int(share * min(size))
            framed = np.pad(resized, ((edge, edge), (edge, edge), (0, 0)), constant_values=grey)
            yield framed, scale, edge

    def _detect(self, task: Any, picture: Picture) -> Any:
        image = mediapipe.Image(mediapipe.ImageFormat.SRGB, np.ascontiguousarray(picture))
        if self._tracking:
            return task.detect_for_video(image, next(self._ticks))
        return task.detect(image)


def _pixels(points: list[Any], picture: Picture) -> Points:
    height, width = picture.shape[:2]
    return np.array([(point.x * width, point.y * height, point.z * width) for point in points])


def _face(points: Points, matrix: Points, movements: list[Any]) -> Face:
    # Where the nose points, in the head's own upright frame, so that a tilt is not a turn.
    sideways, upwards, forwards = matrix[2, :3]
    yaw, pitch = np.degrees(np.arctan2([sideways, upwards], forwards))
    return Face(points, float(yaw), float(pitch), {m.category_name: m.score for m in movements})
