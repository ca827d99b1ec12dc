"""The selection task: find the true reply among nine others from the same split."""

import random
from dataclasses import dataclass
from itertools import pairwise

from app import datasets
from models.language import wording

CANDIDATES = 10


@dataclass(frozen=True)
class Selection:
    context: tuple[str, ...]
    candidates: tuple[str, ...]
    """The true reply is first."""


def selections(name: str, split: datasets.Split, count: int) -> list[Selection]:
    """Seeded. Outside training, pairs that are also in the training split are left out."""
    seen = set() if split == "train" else datasets.training_pairs(name)
    pairs = [
        (dialogue.turns[:place], reply)
        for dialogue in datasets.dialogues(name, split)
        for place, (post, reply) in enumerate(pairwise(dialogue.turns), 1)
        if (wording(post), wording(reply)) not in seen
    ]
    draw, replies = random.Random(0), list({wording(reply): reply for _, reply in pairs}.values())
    found = []
    for context, reply in draw.sample(pairs, min(count, len(pairs))):
        others = [r for r in draw.sample(replies, CANDIDATES) if wording(r) != wording(reply)]
        found.append(Selection(context, (reply, *others[: CANDIDATES - 1])))
    return found
