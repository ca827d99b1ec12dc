"""Makes a recording sound as if it came from some other room and microphone."""

import random

import numpy as np
import soxr
import torch
from numpy.typing import NDArray
from speechbrain.processing.signal_processing import reverberate
from torch.nn.functional import avg_pool2d

from models.whisper.encoder import RATE, Sound


def elsewhere(sound: Sound, other_voice: Sound, draw: random.Random) -> Sound:
    chance = np.random.default_rng(draw.getrandbits(32))
    sound = soxr.resample(sound, RATE, RATE * draw.uniform(0.92, 1.08))  # Another throat, too.
    if is_studio := draw.random() < 0.5:
        sound = _cleaned(sound)
    if not is_studio and draw.random() < 0.6:
        time = np.arange(RATE // 2) / RATE
        echoes = chance.normal(size=len(time)) * 10 ** (-3 * time / draw.uniform(0.15, 0.7))
        echoes *= _from_decibels(draw.uniform(-14, 0)) / np.linalg.norm(echoes)
        echoes[0] = 1
        sound = reverberate(torch.from_numpy(sound), torch.from_numpy(echoes).float()).numpy()
    sound = _coloured(sound, np.cumsum(chance.normal(0, 2.5, 8)))
    if draw.random() < (0.2 if is_studio else 0.8):
        noise = _coloured(chance.normal(size=len(sound)), np.linspace(0, draw.uniform(-40, 0), 8))
        if draw.random() < 0.3:  # Voices in the background, too jumbled to follow.
            voice = np.resize(other_voice, len(sound))
            noise = np.sum([np.roll(voice, draw.randrange(len(sound))) for _ in range(6)], 0)
        sound = sound + noise * sound.std() / noise.std() * _from_decibels(draw.uniform(-30, -8))
    gain = _from_decibels(draw.uniform(-30, 6)) / np.abs(sound).max()
    return np.asarray(np.clip(sound * gain, -1, 1), np.float32)


def _cleaned(sound: Sound) -> Sound:
    """As noise suppression leaves it.

    CREMA-D's quiet emotions have more of the booth's hum in them than its loud ones. Without this,
    the network takes every clean recording for anger.
    """
    window = torch.hann_window(512)
    spectrum = torch.stft(torch.from_numpy(sound), 512, 128, window=window, return_complex=True)
    power = avg_pool2d(spectrum.abs()[None] ** 2, (3, 5), 1, (1, 2))[0]
    gain = (1 - 4 * power.quantile(0.15, 1, keepdim=True) / power.clamp_min(1e-12)).clamp_min(0.005)
    return torch.istft(spectrum * gain, 512, 128, window=window, length=len(sound)).numpy()


def _coloured(sound: NDArray[np.floating], decibels: NDArray[np.floating]) -> Sound:
    """With a gain for each of the octaves from 62 Hz to 8 kHz."""
    octaves = np.log2(np.fft.rfftfreq(len(sound), 1 / RATE).clip(1) / 62.5)
    gains = 10 ** (np.interp(octaves, np.arange(len(decibels)), decibels) / 20)
    return np.fft.irfft(np.fft.rfft(sound) * gains, len(sound)).astype(np.float32)


def _from_decibels(decibels: float) -> float:
    return float(10 ** (decibels / 20))
