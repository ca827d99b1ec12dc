"""Trains the sentence network in two stages.

First LoRA and the heads learn together, which is slow. Then the encoder is frozen, and the heads
alone go through all the data many times.
"""

import hashlib
import random
from collections.abc import Callable
from pathlib import Path

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn

from app.training import written_data
from app.training.calibration import calibrate
from app.training.encoder_tasks import Batch, Tasks
from app.training.frozen import FrozenBackbone, Pool
from models import tensors
from models.encoder import SentenceEncoder
from models.files import encoder_folder
from models.network import Backbone, Heads
from models.settings import ModelSettings
from models.training import Schedule, best_device, train

ENCODER_STEPS, HEAD_STEPS = 640, 3000
_RANK = 64


def train_encoder(settings: ModelSettings, out: Path, steps: int, size: int = 16) -> None:
    """`size` scales every task's share of a step, which holds about 20 times as many texts."""
    torch.manual_seed(0)
    device = best_device()
    backbone = Backbone(encoder_folder(settings)).to(device)
    acts = sorted({example.act for example in written_data.act_examples("train")})
    tasks = Tasks(backbone, Heads(backbone.width, len(acts)).to(device), acts, size)
    tasks.anchor_to(backbone, size * size * 10)
    lora = LoraConfig(r=_RANK, lora_alpha=_RANK, target_modules=["query", "key", "value", "dense"])
    inject_adapter_in_model(lora, backbone.bert)

    def states(texts: list[str]) -> tuple[Tensor, Tensor]:
        return backbone.forward([encoding.ids for encoding in backbone.tokenise(texts)])

    def losses(draw: random.Random, done: float) -> dict[str, Tensor]:
        backbone.eval()  # Dropout is slow on a CPU, and the run is too short to need it.
        # After the first third, the emotion head is good enough to label posts.
        batches = tasks.batches(draw, with_empathy=done >= 0.3)
        return _losses(batches, lambda texts: backbone.pool(texts, 40), states)

    schedule = Schedule(steps, 1e-3, checkpoint_every=20)
    train(nn.ModuleList([backbone, tasks.heads]), losses, schedule, out / "encoder.pt")
    weights, adapted = {}, []
    for name, value in backbone.bert.named_parameters():
        if (layer := name.removesuffix(".lora_A.default.weight")) != name:
            adapted.append(layer)
            weights[f"{layer}.down"] = value.half()
            weights[f"{layer}.up"] = backbone.bert.get_parameter(name.replace("_A", "_B")).half()
    content = b"".join(value.detach().cpu().numpy().tobytes() for value in weights.values())
    tensors.save(
        out / "encoder.safetensors",
        weights | _named(tasks.heads),
        backbone=settings.encoder,
        acts=acts,
        adapted=adapted,
        fingerprint=hashlib.sha256(content).hexdigest()[:12],
    )


def train_heads(settings: ModelSettings, out: Path, steps: int, size: int = 64) -> None:
    encoder = SentenceEncoder(settings)
    heads, acts = encoder.heads.requires_grad_(True), encoder.act_names
    frozen = FrozenBackbone(encoder.backbone, out / f"vectors-{encoder.fingerprint}.pt")
    tasks = Tasks(encoder.backbone, heads, acts, size, varied=False)
    tasks.anchor_to(Backbone(encoder_folder(settings)), size * size)

    def losses(draw: random.Random, _: float) -> dict[str, Tensor]:
        return _losses(tasks.batches(draw, with_empathy=True), frozen.pool, frozen.states)

    train(heads, losses, Schedule(steps, 1e-3), out / "heads.pt")
    calibrate(heads, acts, frozen.pool, size**3)
    frozen.save()
    weights, about = tensors.load(settings.weights_file("encoder"))
    tensors.save(out / "encoder.safetensors", weights | _named(heads), **about)


def _losses(
    batches: dict[str, Batch], pool: Pool, states: Callable[[list[str]], tuple[Tensor, Tensor]]
) -> dict[str, Tensor]:
    act = batches.pop("act")  # The only task that needs token states.
    tokens, act_means = states(act.texts)
    means = pool([text for batch in batches.values() for text in batch.texts])
    parts = torch.split(means, [len(batch.texts) for batch in batches.values()])
    found = {n: b.loss(tokens, part) for (n, b), part in zip(batches.items(), parts, strict=True)}
    return found | {"act": act.loss(tokens, act_means)}


def _named(heads: Heads) -> dict[str, Tensor]:
    return {f"heads.{name}": value.half() for name, value in heads.state_dict().items()}
