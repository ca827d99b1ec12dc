"""Calm synthetic voices that read the starter dialogues, as examples of how else neutral sounds."""

import random
from collections.abc import Iterator

import numpy as np
import soxr

from adapters.starter import scenes
from models.errors import RapportError
from models.files import Pretrained
from models.whisper.encoder import RATE, Sound

_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
VOICES = (
    "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "en/en_US/john/medium/en_US-john-medium.onnx",
    "en/en_GB/cori/high/en_GB-cori-high.onnx",
)


def read_aloud(voice: str, texts: list[str], draw: random.Random) -> Iterator[Sound]:
    try:
        from piper import PiperVoice, SynthesisConfig
    except ImportError as error:
        raise RapportError("This recipe needs Piper. Run `pip install piper-tts`.") from error
    folder = Pretrained("rhasspy/piper-voices", _REVISION, (voice, f"{voice}.json")).folder()
    reader = PiperVoice.load(folder / voice)
    for text in texts:
        parts = list(reader.synthesize(text, SynthesisConfig(length_scale=draw.uniform(0.9, 1.15))))
        sound = np.concatenate([part.audio_float_array for part in parts])
        yield np.pad(soxr.resample(sound, parts[0].sample_rate, RATE), RATE // 2)


def calm_speech(each: int) -> Iterator[Sound]:
    texts = [s.prompts[0] for s in scenes() if s.language == "en" and s.mood == "neutral"]
    for voice in VOICES:
        draw = random.Random(voice)
        yield from read_aloud(voice, draw.sample(texts, each), draw)
