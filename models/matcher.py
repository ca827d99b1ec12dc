"""The relation matcher: does a question ask for this path through a graph?

It is the BERT encoder with a LoRA of its own, and reads only words: the question's, with SUBJECT
for the entity named, and the labels of the path's relations. So it works at once on a graph that it
has never seen. All the paths are read in one pass, as a tree: a label attends to the question and
to the labels before it on its path, so what paths share is read once. Each of a label's tokens is
also told how like it the question's nearest token is.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import linear, normalize

from models import tensors
from models.bert import Bert
from models.language import fold
from models.settings import ModelSettings

SUBJECT, CLAIM, ANY = "@", "#", "*"
DATE, NUMBER, PROSE, NAME = range(4)

_SHAPES = (
    re.compile(r"^\D{0,12}(?:1\d|20)\d\d(?!\d| ?[^\W\d年])|\d ?[年月日]|\b(?:1\d|20)\d\d$"),
    re.compile(r"^\D{0,3}\d"),
    re.compile(r".{40}"),
    re.compile(""),
)
_SHAPE_MARKS, _BACKWARDS_MARK = "%$&>", "<"
_QUESTION_TOKENS, _LABEL_TOKENS = 48, 12


class Leg(NamedTuple):
    """One relation on a path. ANY, as the last, stands for whatever may follow."""

    label: str
    backwards: bool = False


class Pairing(NamedTuple):
    question: str
    path: tuple[Leg, ...]
    shape: int
    """Of the answer: DATE, NUMBER, PROSE or NAME."""


class Tree(NamedTuple):
    ids: list[int]
    places: list[int]
    sees: NDArray[np.bool_]
    """(T, T): whether a token attends to another."""
    in_question: list[bool]
    verdicts: list[tuple[int, int]]
    """For each pairing, the token to read, and which of its outputs: ends here, or goes on."""


def shape_of(value: str) -> int:
    return next(number for number, shape in enumerate(_SHAPES) if shape.search(value[:80]))


def cached_ids(tokenizer: Tokenizer) -> Callable[[str], list[int]]:
    return lru_cache(maxsize=100_000)(lambda text: tokenizer.encode(fold(text)).ids)


def lay_out(pairings: Sequence[Pairing], ids_of: Callable[[str], list[int]]) -> Tree:
    ids: list[int] = []
    places: list[int] = []
    branches: dict[tuple[str, ...], range] = {}
    verdicts = []
    for question, path, shape in pairings:
        goes_on = path[-1].label == ANY
        legs = path[:-1] if goes_on else path
        shapes = [NAME] * (len(legs) - 1) + [NAME if goes_on else shape]
        texts = [
            f"{_BACKWARDS_MARK if leg.backwards else _SHAPE_MARKS[own]} {leg.label}"
            for leg, own in zip(legs, shapes, strict=True)
        ]
        key: tuple[str, ...] = ()
        place = 0
        for text in (question, *texts):
            own = ids_of(text)[1:-1][:_LABEL_TOKENS] if key else ids_of(text)[-_QUESTION_TOKENS:]
            if (key := (*key, text)) not in branches:
                branches[key] = range(len(ids), len(ids) + len(own))
                ids += own
                places += range(place, place + len(own))
            place += len(own)
        verdicts.append((branches[key].start, int(goes_on)))
    sees = np.zeros((len(ids), len(ids)), bool)
    for key, rows in branches.items():
        for seen in (branches[key[:depth]] for depth in range(1, len(key) + 1)):
            sees[rows.start : rows.stop, seen.start : seen.stop] = True
    return Tree(ids, places, sees, [len(k) == 1 for k in branches for _ in branches[k]], verdicts)


def likeness(tree: Tree, embeddings: Tensor) -> Tensor:
    """(T, 1): for a label's token, its squared cosine with the nearest one in its question."""
    in_question, unit = torch.tensor(tree.in_question), normalize(embeddings, dim=1)
    compared = torch.from_numpy(tree.sees) & in_question & ~in_question[:, None]
    return (unit @ unit.T * compared).amax(1, keepdim=True).square()


class Matcher:
    def __init__(self, settings: ModelSettings) -> None:
        weights, _ = tensors.load(settings.weights_file("matcher"))
        self._bert = Bert(settings.encoder_files.folder(), weights, "matcher")
        self._verdict = weights["verdict.weight"], weights["verdict.bias"]
        self._alike = weights["alike"]
        self._ids = cached_ids(self._bert.tokenizer)

    def __call__(self, pairings: Sequence[Pairing]) -> list[float]:
        """The log odds that each question asks for its path."""
        if not pairings:
            return []
        tree = lay_out(pairings, self._ids)
        marks = (likeness(tree, self._bert.embeddings(tree.ids)) * self._alike).numpy()
        logits = linear(self._bert.read(tree.ids, tree.places, tree.sees, marks), *self._verdict)
        return logits[*torch.tensor(tree.verdicts).T].tolist()

    def nearness(self, question: str, labels: Sequence[str]) -> list[float]:
        """A rough and quick score of each label, to choose among an entity's many relations."""
        ids = [self._ids(text)[1:-1] or [0] for text in (question, *labels)]
        lengths = [len(own) for own in ids]
        vectors = normalize(self._bert.embeddings([token for own in ids for token in own]), dim=1)
        best = (vectors @ vectors[: lengths[0]].T).amax(1)
        return [float(own.mean() + own.max()) for own in torch.split(best, lengths)[1:]]
