"""`rapport train face`: fine-tunes an image network on FER+'s votes."""

import cmath
import contextlib
import random
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy
from tqdm import tqdm

from app import media_sets
from app.datasets import Split
from app.training.calibration import calibrate_sensor
from models.emotions import EMOTIONS
from models.expression import SIDE, ExpressionNetwork
from models.settings import ModelSettings
from models.training import Schedule, best_device, train
from perception.media import Media
from perception.sight.crop import Crop, crop
from perception.sight.landmarks import Landmarks

STEPS = 4000
_BATCH = 40
_TALKING = 0.15  # The share of faces that are seen with their lips hidden.

Example = tuple[Crop, media_sets.Sample]


def train_face(settings: ModelSettings, out: Path, steps: int, limit: int | None) -> None:
    with contextlib.closing(Landmarks(settings, tracking=False)) as landmarks:
        training, validation = (_crops(s, landmarks, limit) for s in ("train", "validation"))
    fit(settings, training, validation, out, steps)


def fit(
    settings: ModelSettings, training: list[Example], held: list[Example], out: Path, steps: int
) -> None:
    network = ExpressionNetwork(settings.face_encoder.removeprefix("timm/"))
    network.start_from(settings.face_encoder_files.folder() / "model.safetensors")
    network.to(device := best_device())
    likeliest = [int(np.argmax(sample.shares)) for _, sample in training]
    counts = Counter(likeliest)
    chances = np.cumsum([counts[label] ** -0.3 for label in likeliest]).tolist()

    def losses(draw: random.Random, done: float) -> dict[str, Tensor]:
        batch = draw.choices(training, cum_weights=chances, k=_BATCH)
        faces = torch.from_numpy(np.stack([_varied(face, draw) for face, _ in batch]))
        logits = network(faces.to(device), torch.rand(_BATCH, device=device) < _TALKING)
        votes = torch.tensor([sample.shares for _, sample in batch], device=device)
        return {"votes": cross_entropy(logits, votes)}

    train(network, losses, Schedule(steps, 1.2e-3), out / "face.checkpoint")
    network.cpu().requires_grad_(False)
    held = [(face, sample) for face, sample in held if sample.label]
    squares = torch.from_numpy(np.stack([face.square() for face, _ in held]))
    logits = torch.cat(
        [network(some, torch.zeros(len(some), dtype=torch.bool)) for some in squares.split(64)]  # type: ignore[no-untyped-call]
    )
    truth = torch.tensor([EMOTIONS.index(sample.label) for _, sample in held])
    calibrate_sensor(logits, truth, network.scale, network.bias)
    network.save(out / "face.safetensors")


def _crops(split: Split, landmarks: Landmarks, limit: int | None) -> list[Example]:
    found = []
    for sample in tqdm(media_sets.faces(split)[:limit], f"{split} faces", mininterval=5):
        picture = Media(sample.file).picture()
        if face := landmarks.face(picture):
            found.append((crop(picture, face), sample))
    return found


def _varied(face: Crop, draw: random.Random) -> NDArray[np.float32]:
    """As another camera, lamp and hand might leave it."""
    turn = cmath.rect(draw.uniform(0.86, 1.1), draw.gauss(0, 0.09))
    square = face.square(turn, complex(draw.gauss(0, 0.025), draw.gauss(0, 0.025))) / 255
    square = square[:, :: draw.choice((1, -1))] ** draw.lognormvariate(0, 0.3)
    if draw.random() < 0.4:  # Light from one side.
        square *= 1 + draw.uniform(-0.6, 0.6) * np.linspace(-1, 1, SIDE)
    if draw.random() < 0.2:
        square = np.asarray(cv2.GaussianBlur(square, (0, 0), draw.uniform(0.7, 2)), float)
    if draw.random() < 0.2:
        grain = np.random.default_rng(draw.getrandbits(32)).normal(0, 0.03, (SIDE // 2,) * 2)
        square += cv2.resize(grain, (SIDE, SIDE))
    if draw.random() < 0.4:
        height, width = (draw.randint(SIDE // 8, SIDE * 2 // 5) for _ in range(2))
        top, left = draw.randint(0, SIDE - height), draw.randint(0, SIDE - width)
        square[top : top + height, left : left + width] = draw.random()
    return (255 * square).astype(np.float32)
