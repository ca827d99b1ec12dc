"""Frames and sound as they arrive: from a device, or from a file played at its own speed."""

import itertools
import queue
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from models.errors import RapportError
from perception.hush import hushed
from perception.media import WIDEST, Frame, Media, Picture, Samples

_WAKING_FRAMES = 5  # Those that waited in the driver while the models loaded.
_LATE_S = 0.2
_STILL_STEP_S = 1 / 15
_BLOCK_S = 0.05


@dataclass(frozen=True)
class Feed[Item]:
    name: str
    remedy: str
    """What to do if it stops."""
    items: Iterator[Item | None]
    """None means that nothing has come yet. A device that fails raises RapportError."""
    close: Callable[[], None] = lambda: None


def camera_feed(source: str) -> Feed[Frame]:
    """A number is a device. macOS lets only the main thread open one."""
    if source.isdecimal():
        return _camera(int(source))
    media = Media(Path(source))
    if not media.has_pictures:
        raise RapportError(f"{source} has no pictures. Give --camera a video or an image.")
    return Feed(f"The camera file {source}", "Check the file.", _played_frames(media))


def microphone_feed(source: str) -> Feed[Samples]:
    """A file if there is one by that name; otherwise a device's number or part of its name."""
    if not Path(source).is_file() and not Path(source).suffix[1:2].isalpha():
        return _microphone(source)
    media = Media(Path(source))
    note = "" if media.has_sound else ", which has no sound,"
    return Feed(f"The microphone file {source}{note}", "Check the file.", _played_samples(media))


def _camera(index: int) -> Feed[Frame]:
    import cv2

    name = f"Camera {index}"
    remedy = "Check its cable, close other programs that use it, and start the chat again."
    with hushed():
        capture = cv2.VideoCapture(min(index, 99))  # Larger numbers name OpenCV's back ends.
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, WIDEST)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, WIDEST * 3 // 4)
        works = capture.grab()
    if not works:
        capture.release()
        raise RapportError(
            f"{name} is missing or busy. Plug it in, close other programs that use it, let this "
            "terminal use the camera, or try another number."
        )

    def picture() -> Picture:
        arrived, bgr = capture.retrieve()
        if not arrived:
            raise RapportError(f"{name} has stopped. {remedy}")
        scale = min(1, WIDEST / max(bgr.shape))
        small = cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        return np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2RGB), np.uint8)

    def frames() -> Iterator[Frame]:
        while capture.grab():
            yield picture
        raise RapportError(f"{name} has stopped. {remedy}")

    return Feed(name, remedy, itertools.islice(frames(), _WAKING_FRAMES, None), capture.release)


def sound_devices() -> Any:
    try:
        with hushed():
            import sounddevice
    except OSError as error:
        raise RapportError(
            "The microphone needs PortAudio. Install it: `sudo apt install libportaudio2` on "
            "Debian or Ubuntu, `sudo dnf install portaudio` on Fedora."
        ) from error
    return sounddevice


def _microphone(source: str) -> Feed[Samples]:
    sounddevice, blocks = sound_devices(), queue.SimpleQueue[Samples]()
    device = None if source == "default" else int(source) if source.isdecimal() else source
    name = "The microphone" if device is None else f"Microphone {source}"
    remedy = "Check that it is plugged in and not muted, and that this terminal may use it."
    try:
        with hushed():
            about = sounddevice.query_devices(device, "input")
            rate = about["default_samplerate"]
            stream = sounddevice.InputStream(
                rate,
                round(rate * _BLOCK_S),
                device,
                min(about["max_input_channels"], 2),
                "float32",
                callback=lambda values, *_: blocks.put(Samples(values.copy(), rate)),
            )
            stream.start()
    except (sounddevice.PortAudioError, ValueError, OverflowError) as error:
        raise RapportError(
            f"{name} is missing or busy ({' '.join(str(error).split())}). Plug it in, close other "
            "programs that use it, or choose one that `rapport doctor --devices` lists."
        ) from error

    def samples() -> Iterator[Samples | None]:
        has_sounded = False  # One that is muted or forbidden gives exact zeros.
        while stream.active:
            try:
                block = blocks.get(timeout=4 * _BLOCK_S)
            except queue.Empty:
                yield None
            else:
                has_sounded = has_sounded or bool(block.values.any())
                yield block if has_sounded else None
        raise RapportError(f"{name} has stopped. Plug it in, and start the chat again.")

    return Feed(name, remedy, samples(), stream.close)


def _played_frames(media: Media) -> Iterator[Frame]:
    frames: Iterable[tuple[float, Frame]] = media.frames()
    if media.is_still:
        picture = media.picture(WIDEST)
        frames = ((n * _STILL_STEP_S, lambda: picture) for n in itertools.count())
    yield from (frame for late_s, frame in _on_time(frames) if late_s < _LATE_S)


def _played_samples(media: Media) -> Iterator[Samples]:
    def timed() -> Iterator[tuple[float, Samples]]:
        now = 0.0
        for samples in media.samples():
            now += len(samples.values) / samples.rate
            yield now, samples

    return (samples for _, samples in _on_time(timed()))


def _on_time[Item](timed: Iterable[tuple[float, Item]]) -> Iterator[tuple[float, Item]]:
    """Each item once its time has come, with how late it is."""
    began = time.monotonic()
    for due, item in timed:
        late_s = time.monotonic() - began - due
        time.sleep(max(-late_s, 0))
        yield late_s, item
