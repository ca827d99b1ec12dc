"""Fits the temperatures and biases of the trained heads, on validation data."""

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, nll_loss

from app import datasets
from app.training import written_data
from models.bert import Bert
from models.emotions import EMOTIONS, POLARITY_OF_EMOTION
from models.network import Heads, polarities
from models.training import minimise


@torch.no_grad()
def calibrate(heads: Heads, acts: list[str], backbone: Bert, limit: int) -> None:
    heads.requires_grad_(False)
    _calibrate_emotions(heads, backbone, limit)
    rows = written_data.act_examples("validation")[:limit]
    logits = heads.act(backbone.pool([row.text for row in rows]))
    truth = torch.tensor([acts.index(row.act) for row in rows], device=logits.device)
    minimise(lambda: cross_entropy(logits * heads.act_scale, truth), [heads.act_scale])


def _calibrate_emotions(heads: Heads, backbone: Bert, limit: int) -> None:
    """Calibrates polarity for a user who is as likely to be negative as neutral or positive."""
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


def calibrate_sensor(logits: Tensor, truth: Tensor, scale: Tensor, bias: Tensor) -> None:
    """Fits `scale` and `bias` in place, with the rarer emotions weighted part of the way up."""
    balance = truth.bincount(minlength=logits.shape[1]).clamp_min(1) ** -0.25
    minimise(
        lambda: cross_entropy(logits * scale + bias, truth, balance) + 0.01 * bias.square().sum(),
        [scale, bias],
    )
