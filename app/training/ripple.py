"""Trains TransD and the ripple network, and then fits s and weighs the two."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, relu
from tqdm import tqdm

from adapters.resources import Resources
from adapters.scoring import dialogue_ripples
from adapters.settings import BotSettings
from app import datasets
from app.evaluation.graphs import graph_of, imported
from app.evaluation.selection import Selection, among_facts, selections, with_shared_words
from app.training.words import starter_triples
from knowledge.settings import KnowledgeSettings
from models import tensors
from models.language import is_han
from models.relevance import Relevance, signs
from models.ripple import MAX_HOPS, Hop, RippleNetwork
from models.settings import ModelSettings
from models.training import Schedule, minimise, train
from models.transd import distance

STEPS = 800
# How many contexts each data set gives for each step, in training and in fitting.
_GROUNDED = {"kdconv/travel": 0.9, "kdconv/film": 0.3, "kdconv/music": 0.2, "opendialkg": 0.4}
_FITTED = dict.fromkeys(_GROUNDED, 0.3) | {
    "dailydialog": 1.2,
    "xdailydialog": 0.3,
    "empatheticdialogues": 0.3,
    "personachat": 0.3,
}
_QUESTIONS = 0.3


@dataclass(frozen=True)
class Example:
    o_dot_v: Callable[[RippleNetwork, int], Tensor]
    is_grounded: bool
    signs: Tensor | None


def train_ripple(settings: ModelSettings, out: Path, steps: int = STEPS) -> None:
    bot = BotSettings(models=settings, knowledge=KnowledgeSettings(hops=MAX_HOPS))
    fitted = list(examples(bot, "validation", _FITTED, steps))
    trained = [e for e in examples(bot, "train", _GROUNDED, steps) if e.is_grounded]
    tensors.save(out / "ripple.safetensors", fit(bot, trained, fitted, out, steps).state_dict())


def fit(
    settings: BotSettings, trained: list[Example], fitted: list[Example], out: Path, steps: int
) -> nn.ModuleList:
    vectors = Resources(settings).word_vectors
    heads, relations, tails = (vectors(part) for part in zip(*starter_triples(), strict=True))
    torch.manual_seed(0)
    network = RippleNetwork(vectors.width)

    def losses(draw: random.Random, _: float) -> dict[str, Tensor]:
        batch = draw.choices(trained, k=16)
        scores = torch.stack([e.o_dot_v(network, draw.randint(1, MAX_HOPS)) for e in batch])
        rows, wrong = torch.randint(len(heads), (2, 128))
        transd = network.transd
        head, relation = transd.entity(heads[rows]), transd.relation(relations[rows])
        true = distance(head, relation, transd.entity(tails[rows]))
        false = distance(head, relation, transd.entity(tails[wrong]))
        return {
            "selection": cross_entropy(scores, torch.zeros(len(batch), dtype=torch.long)),
            "transd": 0.2 * relu(1 + true - false).mean(),
            # Entities must stay near their labels, or an unseen graph would mean nothing.
            "drift": 0.1 * transd.to_entity.weight[: vectors.width].square().sum(),
        }

    train(network, losses, Schedule(steps, 1e-2), out / "ripple.pt")
    return nn.ModuleList([network, _relevance(network.requires_grad_(False), fitted, out, steps)])


def _relevance(network: RippleNetwork, fitted: list[Example], out: Path, steps: int) -> Relevance:
    """On validation dialogues, which neither the encoder nor the ripple network has seen."""
    hops = KnowledgeSettings().hops
    o_dot_v = torch.stack([example.o_dot_v(network, hops) for example in fitted])
    every = torch.stack([example.signs for example in fitted if example.signs is not None])
    truth = torch.zeros_like(o_dot_v).index_fill(1, torch.tensor(0), 1)
    relevance, scale = Relevance(), nn.Parameter(torch.ones(()))

    def losses(_: random.Random, __: float) -> dict[str, Tensor]:
        rows = torch.randint(len(every), (512,))
        return {"order": cross_entropy(relevance(every[rows]) + scale * o_dot_v[rows], truth[rows])}

    model = nn.ModuleList([relevance, nn.ParameterList([scale])])
    train(model, losses, Schedule(steps, 1e-2), out / "relevance.pt")
    model.requires_grad_(False)
    network.scale = scale.detach()
    s = relevance(every)
    grounded = [row for row, example in enumerate(fitted) if example.is_grounded]

    def beside_s(draw: random.Random, _: float) -> dict[str, Tensor]:
        """Alone, the network had no need to be surer of an answer than s is of a wrong one."""
        rows = draw.choices(grounded, k=32)
        own = torch.stack([fitted[row].o_dot_v(network, hops) for row in rows])
        return {"order": cross_entropy(own + s[rows], truth[rows])}

    network.weights.requires_grad_(True)
    train(network, beside_s, Schedule(steps // 4, 3e-2), out / "beside.pt")
    network.requires_grad_(False)
    # The order is now settled. The offset makes y a probability.
    odds = s + torch.stack([example.o_dot_v(network, hops) for example in fitted])
    offset = torch.zeros(())
    minimise(lambda: binary_cross_entropy_with_logits(odds + offset, truth), [offset])
    relevance.offset.add_(offset)
    return relevance


def examples(
    settings: BotSettings, split: datasets.Split, shares: dict[str, float], steps: int
) -> Iterator[Example]:
    draw = random.Random(0)
    for name, share in (shares | {"nlpcc": _QUESTIONS}).items():
        count = max(int(share * steps), 2)
        if name == "nlpcc":  # The matcher is too sure of the questions that it was trained on.
            found = among_facts("validation", 2 * count)[split == "train" :: 2]
            groups = [[task] for task in found]
        else:
            plain = (_with_an_echo(task, draw) for task in selections(name, split, count))
            groups = [*map(list, zip(plain, with_shared_words(name, split, count), strict=True))]
        with imported(graph_of(name, split)) as folder:
            resources = Resources(settings, folder)
            for tasks in tqdm(groups, f"{name}, {split}", mininterval=5):
                yield from _examples(tasks, resources, with_signs=split != "train")


def _examples(tasks: list[Selection], resources: Resources, with_signs: bool) -> Iterator[Example]:
    """The tasks share a context."""
    context, vectors = tasks[0].context, resources.word_vectors
    ripples = dialogue_ripples(context, resources.knowledge)
    given = vectors(context[-1:])[0], [ripple.vectors for ripple in ripples]
    for replies in (task.candidates for task in tasks):
        likenesses = [ripple.likenesses(replies, vectors) for ripple in ripples]
        own = signs(context, replies, resources.encoder, vectors) if with_signs else None
        yield Example(partial(_o_dot_v, vectors(replies), *given, likenesses), bool(ripples), own)


def _o_dot_v(
    v: Tensor,
    utterance: Tensor,
    hops: list[Hop],
    likenesses: list[Tensor],
    network: RippleNetwork,
    count: int,
) -> Tensor:
    result: Tensor = network(v, utterance, hops[:count], likenesses)
    return result


def _with_an_echo(task: Selection, draw: random.Random) -> Selection:
    """In half of them, one wrong reply is a piece of the user's words."""
    said = task.context[-1]
    gap = "" if is_han(said) else " "
    pieces = said.split() if gap else list(said)
    if draw.random() < 0.5 or len(pieces) < 4:
        return task
    start = draw.randrange(len(pieces) // 2)
    echo = gap.join(pieces[start : draw.randint(start + len(pieces) // 2, len(pieces))])
    return replace(task, candidates=(*task.candidates[:-1], echo))
