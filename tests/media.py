"""Pictures, videos and recordings, put together from the public sets' real faces and voices."""

import wave
from fractions import Fraction
from functools import cache

import av
import cv2
import numpy as np
import soxr
from PIL import Image

from app import datasets, media_sets
from models.emotions import EMOTIONS
from perception.media import Media
from perception.perceiver import whole_sound


@cache
def faces(label):
    """Unseen faces on which nine of the ten taggers agreed."""
    sure = (s for s in media_sets.faces("test") if s.shares[EMOTIONS.index(label)] >= 0.9)
    return [Media(next(sure).file).picture() for _ in range(12)]


def room(*people):
    """A webcam's view of (face, left, width)."""
    view = np.full((480, 640, 3), 110, np.uint8)
    for face, left, width in people:
        view[100 : 100 + width, left : left + width] = cv2.resize(face, (width, width))
    return view


def sitting(label, number=0):
    return room((faces(label)[number], 200, 240))


@cache
def hands(name):
    return [Media(s.file).picture() for s in media_sets.hands("validation") if s.label == name]


@cache
def voice(clip):
    recorded = {sample.name: sample.file for sample in media_sets.voices("test")}
    return whole_sound(Media(recorded.get(clip) or talking_head(f"overlaid/{clip}")))


def clips(label, actor=""):
    return [s.name for s in media_sets.voices("test") if s.label == label and actor in s.name]


def talking_head(name):
    return datasets.data_path(f"talking_heads/{name}.mp4")


def image(path, picture):
    Image.fromarray(picture).save(path)
    return path


def video(path, pictures, times=None, rotation=0):
    """15 frames a second, unless `times` says otherwise."""
    with av.open(path, "w") as container:
        stream = container.add_stream("mjpeg" if path.suffix == ".mkv" else "mpeg4", 15)
        codec = stream.codec_context
        codec.height, codec.width = pictures[0].shape[:2]
        codec.pix_fmt = "yuvj420p" if path.suffix == ".mkv" else "yuv420p"
        codec.bit_rate, codec.time_base = 4_000_000, Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        for index, picture in enumerate(pictures):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24")
            frame.pts = round(1000 * (times[index] if times else index / 15))
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def recording(path, *parts, rate=16_000, channels=1):
    """Each part is a sound, or a number of seconds of silence."""
    sound = np.concatenate([np.zeros(int(16_000 * p)) if np.isscalar(p) else p for p in parts])
    samples = (soxr.resample(sound, 16_000, rate).clip(-1, 1) * 32767).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(samples.repeat(channels).tobytes())
    return path


def not_speech():
    """Silence, hiss, mains hum, typing, and a tune with chords."""
    chance, time = np.random.default_rng(0), np.arange(4 * 16_000) / 16_000
    hiss = chance.normal(0, 0.1, len(time))
    notes = 220 * 2 ** (chance.choice([0, 2, 4, 7, 9, 12], 12)[(3 * time).astype(int)] / 12)
    phase = 2 * np.pi * np.cumsum(notes * (1 + 0.01 * np.sin(35 * time))) / 16_000
    tune = sum(np.sin(k * r * phase) / k for k in range(1, 8) for r in (0.5, 1, 1.5))
    return {
        "silence": 0 * time,
        "hiss": hiss,
        "hum": 0.2 * np.sign(np.sin(2 * np.pi * 50 * time)),
        "typing": 5 * hiss * np.exp(-200 * (time % 0.17)),
        "tune": 0.08 * tune * np.exp(-3 * (time % (1 / 3))),
    }
