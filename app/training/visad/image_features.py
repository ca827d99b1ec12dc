"""ResNeXt's pooled features of photographs. Only training and evaluation need them."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import timm
import torch
from PIL import Image, ImageOps
from timm.data.constants import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor
from torchvision.transforms.functional import normalize, to_tensor
from tqdm import tqdm

from models import tensors
from models.home import home
from models.settings import ModelSettings
from models.training import best_device

_SIDE = 176  # Pixels: the size that this ResNeXt was trained at.
_BATCH = 16
_SHARD = 512  # A killed run loses at most this many photographs' work.


@torch.no_grad()
def image_features(paths: Sequence[Path], settings: ModelSettings) -> Tensor:
    """Features (N, 2048), kept in the cache folder for the next run."""
    folder = settings.image_encoder_files.folder()
    network = timm.create_model(f"local-dir:{folder}", pretrained=True, num_classes=0)
    network = network.eval().to(best_device())
    shards = []
    for start in tqdm(range(0, len(paths), _SHARD), "photographs", unit_scale=_SHARD):
        shard = paths[start : start + _SHARD]
        key = repr((settings.image_encoder_files, [(p.name, p.stat().st_size) for p in shard]))
        cached = home() / "cache" / f"images-{hashlib.sha256(key.encode()).hexdigest()[:16]}"
        if not cached.exists():
            batches = (_pixels(shard[i : i + _BATCH]) for i in range(0, len(shard), _BATCH))
            features = torch.cat([network(batch.to(best_device())) for batch in batches])
            tensors.save(cached, {"features": features.half()})
        shards.append(tensors.load(cached)[0]["features"].float())
    return torch.cat(shards)


def _pixels(paths: Sequence[Path]) -> Tensor:
    squares = [ImageOps.fit(Image.open(path).convert("RGB"), (_SIDE, _SIDE)) for path in paths]
    batch = torch.stack([to_tensor(square) for square in squares])
    scaled: Tensor = normalize(batch, IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD)
    return scaled.contiguous(memory_format=torch.channels_last)
