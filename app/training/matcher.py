"""Trains the relation matcher."""

import random
from pathlib import Path

import numpy as np
import torch
from more_itertools import chunked
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from app.training.asking import GROUP, Lessons
from app.training.tunable_bert import TunableBert
from models import lora, tensors
from models.matcher import Tree, cached_ids, lay_out, likeness
from models.settings import ModelSettings
from models.training import Schedule, best_device, train

STEPS = 1700
_GROUPS, _RANK, _LEARNING_RATE = 32, 32, 8e-4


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
    words = backbone.bert.embeddings.word_embeddings.weight.detach()
    alike = nn.Parameter(words[:1000].std() * torch.randn(backbone.width))

    def read(trees: list[Tree]) -> Tensor:
        likenesses = pad_sequence([likeness(t, words[t.ids]) for t in trees], batch_first=True)
        ids, places, sees = (part.to(device) for part in _padded(trees))
        outputs: Tensor = verdict(backbone.read(ids, places, sees, likenesses.to(device) * alike))
        tokens, which = torch.tensor([tree.verdicts for tree in trees]).unbind(-1)
        return outputs[torch.arange(len(trees))[:, None], tokens, which]

    def losses(draw: random.Random, _: float) -> dict[str, Tensor]:
        groups = [lessons.group(draw) for _ in range(limit or _GROUPS)]
        laid = [(lay_out(pairings, ids_of), true) for pairings, true in groups]
        trees, counts = zip(*sorted(laid, key=lambda pair: len(pair[0].ids)), strict=True)
        # Trees of like size share a batch. Padding costs a GPU nothing.
        batches = chunked(trees, len(trees) if device.type == "cuda" else 4)
        logits = torch.cat([*map(read, batches)])
        truth = (torch.arange(GROUP) < torch.tensor(counts)[:, None]).to(logits)
        return {
            "verdict": GROUP / 2 * binary_cross_entropy_with_logits(logits, truth),
            "choice": cross_entropy(logits, truth),
        }

    model = nn.ModuleList([backbone, verdict, nn.ParameterList([alike])]).to(device)
    for dropout in (part for part in model.modules() if isinstance(part, nn.Dropout)):
        dropout.p *= device.type == "cuda"  # A CPU never gets through the lessons once.
    train(model, losses, Schedule(steps, _LEARNING_RATE, checkpoint_every=50), out / "matcher.pt")
    head = {f"verdict.{name}": value for name, value in verdict.state_dict().items()}
    tensors.save(
        out / "matcher.safetensors", lora.export(backbone.bert)[0] | head | {"alike": alike}
    )


def _padded(trees: list[Tree]) -> tuple[Tensor, Tensor, Tensor]:
    length = max(len(tree.ids) for tree in trees)
    ids, places = np.zeros((2, len(trees), length), np.int64)
    sees = np.tile(np.eye(length, dtype=bool), (len(trees), 1, 1))
    for row, tree in enumerate(trees):
        size = len(tree.ids)
        ids[row, :size], places[row, :size], sees[row, :size, :size] = tree[:3]
    return torch.from_numpy(ids), torch.from_numpy(places), torch.from_numpy(sees)
