"""Weights on disk: safetensors files with JSON metadata, and 8-bit tables."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor


def save(path: Path, tensors: dict[str, Tensor], **metadata: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    save_file(plain, partial, {"rapport": json.dumps(metadata, ensure_ascii=False)})
    partial.chmod(0o644)
    partial.replace(path)


def load(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    with safe_open(path, "pt") as file:
        names = file.keys()
        return {name: file.get_tensor(name) for name in names}, metadata(path)


def metadata(path: Path) -> dict[str, Any]:
    with safe_open(path, "pt") as file:
        about: dict[str, Any] = json.loads(file.metadata()["rapport"])
        return about


def quantise(table: Tensor, prefix: str = "") -> dict[str, Tensor]:
    """A table as 8-bit `rows`, each with its own `scale`."""
    scale = table.abs().amax(dim=1, keepdim=True).clamp_min(1e-8) / 127
    return {f"{prefix}rows": (table / scale).round().to(torch.int8), f"{prefix}scale": scale}


def dequantise(tensors: dict[str, Tensor], prefix: str = "") -> Tensor:
    return tensors[f"{prefix}rows"].float() * tensors[f"{prefix}scale"]
