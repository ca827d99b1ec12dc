"""`rapport train backbone`: LoRA on the response decoder, by equation 18."""

import random
from itertools import cycle
from pathlib import Path

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor
from torch.nn.functional import cross_entropy
from transformers import AutoModelForCausalLM

from app.training.visad.talks import PERIODS, Talk, shares, talks, with_moods
from models import lora, tensors
from models.encoder import SentenceEncoder
from models.settings import ModelSettings
from models.training import Schedule, best_device, train
from models.visad.prompt import Prompts

STEPS = 960
_RANK = 16
_ROW = 224  # Tokens. Talks are packed into rows, two to a step.
_UNTOUCHED = 0.25  # The lowest layers get no LoRA, which spares their backward pass.

Token = tuple[int, int, bool]
"""An id, its place in its talk, and whether it is learnt."""


def train_backbone(settings: ModelSettings, out: Path, steps: int) -> None:
    torch.manual_seed(0)
    folder, device = settings.backbone_files.folder(), best_device()
    rows = torch.tensor(_rows(settings, Prompts(folder), 2 * steps), device=device)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    depth = model.config.num_hidden_layers
    config = LoraConfig(
        r=_RANK,
        lora_alpha=_RANK,
        target_modules=[f"{name}_proj" for name in ("q", "k", "v", "o", "gate", "up", "down")],
        layers_to_transform=list(range(int(depth * _UNTOUCHED), depth)),
    )
    adapted = inject_adapter_in_model(config, model).to(device)
    body, head = adapted.get_submodule("model"), adapted.get_submodule("lm_head")

    def losses(_: random.Random, done: float) -> dict[str, Tensor]:
        ids, places, learnt = rows[2 * round(done * steps) :][:2].unbind(-1)
        # Where the places start again, transformers keeps attention within each talk.
        states = body(ids, position_ids=places, use_cache=False).last_hidden_state
        targets = learnt[:, 1:].bool()
        return {"nll": cross_entropy(head(states[:, :-1][targets]), ids[:, 1:][targets])}

    train(adapted, losses, Schedule(steps, 1e-3, checkpoint_every=10), out / "backbone.pt")
    weights, names = lora.export(adapted)
    tensors.save(out / "backbone.safetensors", weights, backbone=settings.backbone, adapted=names)


def _rows(settings: ModelSettings, prompts: Prompts, count: int) -> list[list[Token]]:
    draw, timed = random.Random(0), list[tuple[float, Talk]]()
    for kind, share in shares(settings).items():
        left = share * count * _ROW
        for talk in cycle(talks(kind, "train")):
            timed.append((draw.uniform(*PERIODS.get(kind, (0, 1))), talk))
            if (left := left - len(_tokens(talk, prompts))) <= 0:
                break
    chosen = [talk for _, talk in sorted(timed, key=lambda item: item[0])]
    rows: list[list[Token]] = [[] for _ in range(count)]
    for talk in with_moods(chosen, SentenceEncoder(settings)):
        tokens = _tokens(talk, prompts)
        next((row for row in rows if len(row) + len(tokens) <= _ROW), []).extend(tokens)
    return [row + [(0, 0, False)] * (_ROW - len(row)) for row in rows]


def _tokens(talk: Talk, prompts: Prompts) -> list[Token]:
    found: list[tuple[int, bool]] = []
    for place, message in enumerate(talk.messages):
        found += [(token, False) for token in prompts.header(place, talk.register)]
        found += [(token, talk.is_learnt(place)) for token in prompts.body(message, talk.register)]
    return [(token, place, learnt) for place, (token, learnt) in enumerate(found[:_ROW])]
