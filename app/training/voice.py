"""`rapport train voice`: a SpeechBrain network on Whisper's frozen encoder, from CREMA-D."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from app import media_sets
from app.datasets import Split
from app.training.calibration import calibrate_sensor
from app.training.readers import calm_speech
from app.training.rooms import elsewhere
from models import tensors
from models.prosody import TONES, ProsodyNetwork, features
from models.settings import ModelSettings
from models.training import Schedule, train
from models.whisper.encoder import Sound, WhisperEncoder
from perception.hearing.utterances import utterances_in
from perception.media import Media
from perception.perceiver import whole_sound
from perception.settings import SensorSettings

STEPS = 1500
_BATCH = 32
_READINGS = 40  # By each synthetic voice.
_SHIFTED = 0.6  # The share of clips.
_TAKES = {"train": 4, "validation": 2}  # Of each clip. The first is as it was recorded.

Example = tuple[Tensor, int]


def train_voice(settings: ModelSettings, out: Path, steps: int, limit: int | None) -> None:
    encoder = WhisperEncoder(settings.whisper_files.folder())
    training, validation = (_examples(s, encoder, limit) for s in ("train", "validation"))
    readings = list(calm_speech(1 if limit else _READINGS))
    calm = [c for i, x in enumerate(readings) for c in _takes(x, str(i), 2, readings, encoder)]
    fit(settings, training, validation, calm, out, steps)


def fit(
    settings: ModelSettings,
    training: list[Example],
    held: list[Example],
    calm: list[Tensor],
    out: Path,
    steps: int,
) -> ProsodyNetwork:
    """The `calm` clips are further examples of neutral.

    Clips of every emotion are also moved by the ways in which those differ from CREMA-D's neutral
    ones, so that the network does not learn that any unfamiliar voice is neutral.
    """
    torch.manual_seed(0)
    sample = torch.cat([clip for clip, _ in training[::10]]).float()
    network = ProsodyNetwork(*sample.shape[1:])
    network.spread[:], network.mean[:] = torch.std_mean(sample, 0)

    neutral = torch.stack([c.float().mean(0) for c, tone in training if TONES[tone] == "neutral"])
    shifts = torch.stack([clip.float().mean(0) for clip in calm]) - neutral.mean(0)
    training = [*training, *((clip, TONES.index("neutral")) for clip in calm * 2)]

    def losses(draw: random.Random, done: float) -> dict[str, Tensor]:
        batch = draw.choices(training, k=_BATCH)
        clips = [_most_of(clip, draw) for clip, _ in batch]
        shares = torch.rand(_BATCH, 1, 1) * 1.3 * (torch.rand(_BATCH, 1, 1) < _SHIFTED)
        moved = (
            pad_sequence(clips, True)
            + (shares * shifts[torch.randint(len(shifts), [_BATCH])])[:, None]
        )
        logits = network(moved, torch.tensor([*map(len, clips)]))
        truth = torch.tensor([tone for _, tone in batch]).repeat(len(logits))
        return {"tone": cross_entropy(logits.flatten(0, 1), truth, label_smoothing=0.1)}

    train(network, losses, Schedule(steps, 1.5e-3), out / "voice.checkpoint")
    network.requires_grad_(False)
    logits = torch.stack([network.logits(clip) for clip, _ in held])
    calibrate_sensor(logits, torch.tensor([tone for _, tone in held]), network.scale, network.bias)
    tensors.save(out / "voice.safetensors", network.state_dict(), whisper=settings.whisper)
    return network


def _examples(split: Split, encoder: WhisperEncoder, limit: int | None) -> list[Example]:
    samples, found = media_sets.voices(split)[:limit], []
    sounds = [whole_sound(Media(sample.file)) for sample in samples]
    for sample, sound in zip(tqdm(samples, f"{split} voices", mininterval=5), sounds, strict=True):
        clips = _takes(sound, sample.name, _TAKES[split], sounds, encoder)
        found += [(clip, TONES.index(sample.label)) for clip in clips]
    return found


def _takes(
    sound: Sound, name: str, count: int, others: list[Sound], encoder: WhisperEncoder
) -> Iterator[Tensor]:
    for take in range(count):
        draw = random.Random(f"{name} {take}")
        heard = elsewhere(sound, draw.choice(others), draw) if take else sound
        if utterances := utterances_in(heard, SensorSettings().pause_s):
            speech = np.concatenate(utterances)
            yield features(encoder(speech), len(speech)).half().contiguous()


def _most_of(clip: Tensor, draw: random.Random) -> Tensor:
    length = max(min(round(len(clip) * draw.uniform(0.6, 1)), 32), 1)
    start = draw.randint(0, len(clip) - length)
    return clip[start : start + length]
