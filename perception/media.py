"""Pictures and sound from image, audio and video files."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from numpy.typing import NDArray

from models.errors import RapportError

WIDEST = 640  # Pixels. A video is scaled down to this.
_WIDEST_STILL = 1920
_MOST_PIXELS = 120_000_000
_LONGEST_STEP_S = 5.0  # A longer jump in a video's timestamps is a fault in them.
_NOT_PICTURES = ("ansi", "bintext", "idf", "xbin")  # FFmpeg plays text files as video.

Picture = NDArray[np.uint8]
"""(height, width, 3), in RGB."""
Frame = Callable[[], Picture]
"""Most frames are skipped, so a picture is made only when it is asked for."""


@dataclass(frozen=True)
class Samples:
    values: NDArray[np.float32]
    """(time, channels)"""
    rate: float


class Media:
    """Each of `frames` and `samples` reads the file through from the start."""

    def __init__(self, source: Path | BinaryIO) -> None:
        self._source = source
        self.name = str(source) if isinstance(source, Path) else "The recording"
        with self._opened() as container:
            video = _video(container)
            self.has_pictures, self.has_sound = video is not None, bool(container.streams.audio)
            self.seconds = (container.duration or 0) / av.time_base
            if video and video.codec_context.width * video.codec_context.height > _MOST_PIXELS:
                raise RapportError(f"{self.name} has over {_MOST_PIXELS:,} pixels. Scale it down.")
            decoded = container.decode(video) if video else iter(())
            count = sum(next(decoded, None) is not None for _ in range(2))
        self.is_still = count == 1
        if not count and not self.has_sound:
            raise self._unreadable("it has neither")

    def picture(self, widest: int = _WIDEST_STILL) -> Picture:
        return next(self.frames(widest))[1]()

    def frames(self, widest: int = WIDEST) -> Iterator[tuple[float, Frame]]:
        """Upright frames, with times that start at 0 and always rise."""
        with self._opened() as container:
            if not (video := _video(container)):
                return
            rate = float(video.guessed_rate or 25)
            usual, now, last = 1 / (rate if 1 <= rate <= 240 else 25), None, None
            for frame in container.decode(video):
                step = 0.0 if frame.time is None or last is None else frame.time - last
                step = step if 0 < step <= _LONGEST_STEP_S else usual
                now, last = 0.0 if now is None else now + step, frame.time
                yield now, partial(_upright, frame, widest)

    def samples(self) -> Iterator[Samples]:
        with self._opened() as container:
            for frame in container.decode(audio=0) if self.has_sound else ():
                # Packed, since PyAV cannot give more than seven planes.
                for plain in av.AudioResampler("flt").resample(frame):
                    values = plain.to_ndarray().reshape(plain.samples, -1)
                    yield Samples(values.astype(np.float32), plain.sample_rate)

    @contextlib.contextmanager
    def _opened(self) -> Iterator[InputContainer]:
        try:
            with contextlib.ExitStack() as opened:
                if isinstance(file := self._source, Path):
                    if not file.is_file():
                        raise RapportError(f"There is no file {file}. Check its path.")
                    file = opened.enter_context(file.open("rb"))
                file.seek(0)
                # With no protocol allowed, a playlist cannot lead to the network or to other files.
                options = {"protocol_whitelist": "none"}
                yield opened.enter_context(av.open(file, "r", options=options))
        except (av.FFmpegError, OSError) as error:
            raise self._unreadable(error.strerror) from error

    def _unreadable(self, why: str | None) -> RapportError:
        return RapportError(
            f"{self.name} cannot be read as pictures or sound ({why}). "
            "Give a whole image, audio or video file, such as JPEG, WAV or MP4."
        )


def _video(container: InputContainer) -> av.VideoStream | None:
    for stream in container.streams.video:
        is_cover = stream.disposition & Disposition.attached_pic
        if not is_cover and stream.codec_context and stream.name not in _NOT_PICTURES:
            return stream
    return None


def _upright(frame: av.VideoFrame, widest: int) -> Picture:
    scale = min(1, widest / max(frame.width, frame.height))
    width, height = (max(round(side * scale), 1) for side in (frame.width, frame.height))
    picture = frame.reformat(width, height, "rgb24", interpolation="AREA", threads=1).to_ndarray()
    return np.ascontiguousarray(np.rot90(picture, round(frame.rotation / 90)), np.uint8)
