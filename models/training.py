"""The one training loop: seeded, with progress, and resumed from its checkpoint after a kill."""

import random
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

Losses = Callable[[random.Random, float], dict[str, Tensor]]
"""Draws a batch and returns its named losses, given the share of training that is done."""


@dataclass(frozen=True)
class Schedule:
    steps: int
    learning_rate: float
    seed: int = 0
    checkpoint_every: int = 250


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def train(model: nn.Module, losses: Losses, schedule: Schedule, checkpoint: Path) -> None:
    trained = {name: value for name, value in model.named_parameters() if value.requires_grad}
    optimiser = torch.optim.AdamW(trained.values(), schedule.learning_rate)
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        if saved["schedule"] == asdict(schedule):
            model.load_state_dict(saved["weights"], strict=False)
            optimiser.load_state_dict(saved["optimiser"])
            first = saved["step"]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    model.train()
    steps = range(first, schedule.steps)
    progress = tqdm(steps, checkpoint.stem, schedule.steps, initial=first, mininterval=5)
    for step in progress:
        # Seeding each step makes a resumed run the same as an unbroken one.
        draw = random.Random(f"{schedule.seed} {step}")
        torch.manual_seed(draw.getrandbits(32))
        done = step / schedule.steps
        for group in optimiser.param_groups:
            group["lr"] = schedule.learning_rate * min(20 * done + 0.02, 1 - done)
        parts = losses(draw, done)
        optimiser.zero_grad()
        torch.autograd.backward(torch.stack(list(parts.values())).sum())
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        if step % 25 == 0:
            progress.set_postfix({k: f"{v.item():.2f}" for k, v in parts.items()}, refresh=False)
        if (step + 1) % schedule.checkpoint_every == 0:
            state = {"weights": trained, "optimiser": optimiser.state_dict(), "step": step + 1}
            torch.save(state | {"schedule": asdict(schedule)}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    model.eval()
    checkpoint.unlink(missing_ok=True)


def minimise(loss: Callable[[], Tensor], parameters: list[Tensor]) -> None:
    """Fit a handful of calibration parameters to convergence, in place."""
    for parameter in parameters:
        parameter.requires_grad_(True)
    optimiser = torch.optim.LBFGS(parameters, max_iter=200, line_search_fn="strong_wolfe")

    def evaluate() -> Tensor:
        optimiser.zero_grad()
        value = loss()
        torch.autograd.backward(value)
        return value

    optimiser.step(evaluate)  # type: ignore[no-untyped-call]
    for parameter in parameters:
        parameter.requires_grad_(False)
