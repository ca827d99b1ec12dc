"""Trains the relation matcher. It wants a GPU."""

import random
from pathlib import Path

import numpy as np
import torch
from more_itertools import chunked
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from app.training.asking import GROUP, Lessons
from app.training.tunable_bert import TunableBert
from models import lora, tensors
from models.matcher import Tree, cached_ids, lay_out
from models.settings import ModelSettings
from models.training import Schedule, best_device, train

STEPS = 3000
_GROUPS, _RANK, _LEARNING_RATE = 128, 48, 6e-4


def train_matcher(settings: ModelSettings, out: Path, steps: int, limit: int | None) -> None:
    torch.manual_seed(0)
    torch.backends.cuda.matmul.allow_tf32 = True
    device, lessons = best_device(), Lessons(limit)
    backbone = TunableBert(settings.encoder_files.folder())
    modules = ["query", "key", "value", "dense"]
    inject_adapter_in_model(
        LoraConfig(r=_RANK, lora_alpha=_RANK, target_modules=modules), backbone.bert
    )
    verdict, ids_of = nn.Linear(backbone.width, 2), cached_ids(backbone.tokenizer)

    def read(trees: list[Tree]) -> Tensor:
        outputs: Tensor = verdict(backbone.read(*(part.to(device) for part in _padded(trees))))
        tokens, which = torch.tensor([tree.verdicts for tree in trees]).unbind(-1)
        return outputs[torch.arange(len(trees))[:, None], tokens, which]

    def losses(draw: random.Random, _: float) -> dict[str, Tensor]:
        groups = [lessons.group(draw) for _ in range(limit or _GROUPS)]
        laid = [(lay_out(pairings, ids_of), has_answer) for pairings, has_answer in groups]
        trees, has_answers = zip(*sorted(laid, key=lambda pair: len(pair[0].ids)), strict=True)
        # Trees of like size share a batch. Padding costs a GPU nothing.
        batches = chunked(trees, len(trees) if device.type == "cuda" else 8)
        logits = torch.cat([*map(read, batches)])
        answered = torch.tensor(has_answers, device=device)
        truth = torch.zeros_like(logits)
        truth[:, 0] = answered
        return {
            "verdict": GROUP / 2 * binary_cross_entropy_with_logits(logits, truth),
            "choice": cross_entropy(logits, truth),
        }

    model = nn.ModuleList([backbone, verdict]).to(device)
    for dropout in (part for part in model.modules() if isinstance(part, nn.Dropout)):
        dropout.p *= device.type == "cuda"  # A CPU never gets through the lessons once.
    train(model, losses, Schedule(steps, _LEARNING_RATE), out / "matcher.pt")
    head = {f"verdict.{name}": value for name, value in verdict.state_dict().items()}
    tensors.save(out / "matcher.safetensors", lora.export(backbone.bert)[0] | head)


def _padded(trees: list[Tree]) -> tuple[Tensor, Tensor, Tensor]:
    length = max(len(tree.ids) for tree in trees)
    ids, places = np.zeros((2, len(trees), length), np.int64)
    sees = np.tile(np.eye(length, dtype=bool), (len(trees), 1, 1))
    for row, tree in enumerate(trees):
        size = len(tree.ids)
        ids[row, :size], places[row, :size], sees[row, :size, :size] = tree[:3]
    return torch.from_numpy(ids), torch.from_numpy(places), torch.from_numpy(sees)
