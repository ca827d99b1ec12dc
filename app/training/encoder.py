"""Trains the sentence network: LoRA on the frozen encoder, all heads at once, then calibration."""

import hashlib
import random
from pathlib import Path

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, nll_loss

from app import datasets
from app.training import written_data
from app.training.encoder_tasks import Tasks
from models import tensors
from models.files import encoder_folder
from models.network import EMOTIONS, POLARITY_OF_EMOTION, Backbone, Heads, polarities
from models.settings import ModelSettings
from models.training import Schedule, best_device, minimise, train

STEPS = 2400
SIZE = 64
RANK = 64


def train_encoder(settings: ModelSettings, out: Path, steps: int = STEPS, size: int = SIZE) -> None:
    """`size` scales every task's share of a step, which holds about 20 times as many texts."""
    torch.manual_seed(0)
    device = best_device()
    on_gpu = device.type == "cuda"
    backbone = Backbone(encoder_folder(settings)).to(device)
    acts = sorted({example.act for example in written_data.act_examples("train")})
    tasks = Tasks(backbone, acts, size)
    heads = tasks.heads.to(device)
    adapted = ["query", "key", "value", "dense"]
    inject_adapter_in_model(
        LoraConfig(r=RANK, lora_alpha=RANK, target_modules=adapted), backbone.bert
    )

    def losses(draw: random.Random, done: float) -> dict[str, Tensor]:
        backbone.train(on_gpu)  # Dropout is slow on a CPU, where a run is too short to need it.
        batches = tasks.batches(draw, done)
        act = batches.pop("act")  # The only task that needs token states.
        with torch.autocast(device.type, torch.bfloat16, enabled=on_gpu):
            states, act_means = backbone([e.ids for e in backbone.tokenise(act.texts)])
            texts = [text for batch in batches.values() for text in batch.texts]
            means = backbone.pool(texts, 1024 if on_gpu else 40)
        parts = torch.split(means, [len(batch.texts) for batch in batches.values()])
        found = {n: b.loss(states, p) for (n, b), p in zip(batches.items(), parts, strict=True)}
        return found | {"act": act.loss(states, act_means)}

    train(
        nn.ModuleList([backbone, heads]),
        losses,
        Schedule(steps, 1e-3, checkpoint_every=250 if on_gpu else 20),
        out / "encoder.pt",
    )
    heads.requires_grad_(False)
    with torch.no_grad():
        _calibrate_emotions(backbone, heads, size * size)
        _calibrate_acts(backbone, heads, acts, size * size)
    _save(backbone, heads, out / "encoder.safetensors", backbone=settings.encoder, acts=acts)


def _calibrate_emotions(backbone: Backbone, heads: Heads, limit: int) -> None:
    """Fit a temperature and biases so that polarity is calibrated when the three are as likely."""
    sets = [datasets.emotion_texts(name, "validation") for name in ("goemotions", "smp2020_ewect")]
    sets = [rows[:limit] for rows in (*sets, written_data.emotion_texts("validation"))]
    vectors = [backbone.pool([row.text for row in rows]) for rows in sets]
    truths = [
        torch.tensor([POLARITY_OF_EMOTION[EMOTIONS.index(row.emotions[0])] for row in rows])
        for rows in sets
    ]

    def loss() -> Tensor:
        total = 0.01 * heads.emotion_bias.square().sum().cpu()
        for means, truth in zip(vectors, truths, strict=True):
            balance = 1 / truth.bincount(minlength=3).clamp_min(1)
            total = total + nll_loss(polarities(heads.emotions(means)).log().cpu(), truth, balance)
        return total

    minimise(loss, [heads.emotion_scale, heads.emotion_bias])


def _calibrate_acts(backbone: Backbone, heads: Heads, acts: list[str], limit: int) -> None:
    rows = written_data.act_examples("validation")[:limit]
    logits = heads.act(backbone.pool([row.text for row in rows]))
    truth = torch.tensor([acts.index(row.act) for row in rows], device=logits.device)
    minimise(lambda: cross_entropy(logits * heads.act_scale, truth), [heads.act_scale])


def _save(network: Backbone, heads: Heads, path: Path, **about: object) -> None:
    weights = {f"heads.{name}": value.half() for name, value in heads.state_dict().items()}
    adapted = []
    for name, value in network.bert.named_parameters():
        if name.endswith(".lora_A.default.weight"):
            layer = name.removesuffix(".lora_A.default.weight")
            adapted.append(layer)
            weights[f"{layer}.down"] = value.half()
            weights[f"{layer}.up"] = network.bert.get_parameter(name.replace("_A", "_B")).half()
    content = b"".join(value.detach().cpu().numpy().tobytes() for value in weights.values())
    fingerprint = hashlib.sha256(content).hexdigest()[:12]
    tensors.save(path, weights, adapted=adapted, fingerprint=fingerprint, **about)
