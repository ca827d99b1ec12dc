"""`rapport eval transd`: our TransD with free vectors, trained and tested on FB15k-237."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from adapters.settings import BotSettings
from app import datasets
from models.home import home
from models.metrics import with_interval
from models.training import Schedule, train
from models.transd import Embedded, distance, distances

_WIDTH, _BATCH, _NEGATIVES, _STEPS = 128, 2048, 512, 3000
_SHARPNESS, _PULL = 6.0, 0.1


class FreeTransD(nn.Module):
    def __init__(self, entities: int, relations: int) -> None:
        super().__init__()
        self.entities = nn.Parameter(0.05 * torch.randn(entities, 2 * _WIDTH))
        self.relations = nn.Parameter(0.05 * torch.randn(relations, 2 * _WIDTH))

    def loss(self, triples: Tensor, wrong: Tensor) -> Tensor:
        """The true tail must be nearer than the wrong ones, which the whole batch shares."""
        rows = self.entities.index_select(0, torch.cat([triples[:, 0], triples[:, 1], wrong]))
        heads, tails, others = map(_halves, torch.split(rows, len(triples)))
        relations = _halves(self.relations.index_select(0, triples[:, 2]))
        true = distance(heads, relations, tails)
        apart = torch.cat([true[:, None], distances(heads, relations, others)], 1)
        logits = -_SHARPNESS * apart.clamp_min(1e-6).sqrt()
        return cross_entropy(logits, torch.zeros_like(triples[:, 0])) + _PULL * true.mean()

    def to_every_tail(self, triples: Tensor) -> Tensor:
        heads, relations = self.entities[triples[:, 0]], self.relations[triples[:, 2]]
        return distances(_halves(heads), _halves(relations), _halves(self.entities))


def report(settings: BotSettings, split: datasets.Split, limit: int | None) -> Iterator[str]:
    """With a limit, it takes that many steps and tests that many triples."""
    splits: tuple[datasets.Split, ...] = ("train", "validation", "test")
    given = {name: torch.tensor(datasets.numbered_triples(name)) for name in splits}
    everything = torch.cat(list(given.values()))
    entities, relations = int(everything[:, :2].max()) + 1, int(everything[:, 2].max()) + 1
    known, tested = (_both_ways(t, relations) for t in (given["train"], given[split][:limit]))
    torch.manual_seed(0)
    model, began = FreeTransD(entities, 2 * relations), time.monotonic()

    def losses(_: random.Random, __: float) -> dict[str, Tensor]:
        batch = known[torch.randint(len(known), (_BATCH,))]
        return {"transd": model.loss(batch, torch.randint(entities, (_NEGATIVES,)))}

    train(model, losses, Schedule(limit or _STEPS, 6e-3), home() / "cache" / "transd.pt")
    minutes = (time.monotonic() - began) / 60
    yield f"Trained in {minutes:.1f} minutes; threads: {torch.get_num_threads()}"
    ranks = filtered_ranks(model, tested, _both_ways(everything, relations))
    measures = {f"Hits@{k}": ranks <= k for k in (1, 3, 10)} | {"MRR": 1 / ranks}
    for name, values in measures.items():
        yield "{:8}{:.3f} ±{:.3f}".format(name, *with_interval(values.float().tolist()))


@torch.no_grad()
def filtered_ranks(model: FreeTransD, triples: Tensor, true: Tensor) -> Tensor:
    """Each tail's rank among the entities that are not also true. Ties share their places."""
    answers = defaultdict(list)
    for head, tail, relation in true.tolist():
        answers[head, relation].append(tail)
    ranks = []
    for batch in torch.split(triples, 1024):
        apart = model.to_every_tail(batch)
        own = apart.gather(1, batch[:, 1:2])
        for row, (head, _, relation) in enumerate(batch.tolist()):
            apart[row, answers[head, relation]] = torch.inf
        ranks.append(1 + (apart < own).sum(1) + (apart == own).sum(1) / 2)
    return torch.cat(ranks)


def _both_ways(triples: Tensor, relations: int) -> Tensor:
    """A head is predicted as the tail of the reversed relation, which has vectors of its own."""
    return torch.cat([triples, triples[:, [1, 0, 2]] + torch.tensor([0, 0, relations])])


def _halves(rows: Tensor) -> Embedded:
    return Embedded(*rows.chunk(2, dim=-1))
