"""The selection task: find the true reply among nine others from the same split."""

import random
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from more_itertools import take, unique_everseen

from app import datasets
from models.emotions import POLARITIES
from models.encoder import SentenceEncoder
from models.language import wording, words
from models.network import polarities

CANDIDATES = 10
_CLEAR = 0.8  # The probability of a polarity from which a post has it.


@dataclass(frozen=True)
class Selection:
    context: tuple[str, ...]
    candidates: tuple[str, ...]
    """The true reply is first."""


def selections(name: str, split: datasets.Split, count: int) -> list[Selection]:
    """Seeded. Outside training, pairs that are also in the training split are left out."""
    pairs = _pairs(name, split)
    draw, replies = random.Random(0), list({wording(reply): reply for _, reply in pairs}.values())
    found = []
    for context, reply in draw.sample(pairs, min(count, len(pairs))):
        others = [r for r in draw.sample(replies, CANDIDATES) if wording(r) != wording(reply)]
        found.append(Selection(context, (reply, *others[: CANDIDATES - 1])))
    return found


def with_shared_words(name: str, split: datasets.Split, count: int) -> list[Selection]:
    """The same contexts, with the unsaid replies that BM25 finds for the last turn."""
    replies = list({wording(reply): reply for _, reply in _pairs(name, split)}.values())
    index, found = _Bm25(replies), []
    for task in selections(name, split, count):
        said = {*map(wording, task.context)}
        near = (replies[row] for row in index.search(task.context[-1]))
        others = (reply for reply in near if wording(reply) not in said)
        found.append(_filled(task.context, task.candidates[0], chain(others, task.candidates)))
    return found


def in_the_wrong_mood(
    split: datasets.Split, count: int, encoder: SentenceEncoder
) -> list[Selection]:
    """EmpatheticDialogues' openings, with replies to like openings of the opposite polarity."""
    openings = [d.turns[:2] for d in datasets.dialogues("empatheticdialogues", split)]
    felt = polarities(encoder.heads.emotions(encoder.vectors([post for post, _ in openings])))
    clear = [felt[:, POLARITIES.index(name)] >= _CLEAR for name in ("negative", "positive")]
    moods = [[openings[row] for row in rows.nonzero()[:, 0]] for rows in clear]
    found = []
    for own, opposite in (moods, moods[::-1]):
        index = _Bm25([post for post, _ in opposite])
        for post, reply in own[: -(-count // 2)]:
            rows = chain(index.search(post), range(len(opposite)))
            found.append(_filled((post,), reply, (opposite[row][1] for row in rows)))
    return found


def among_facts(split: datasets.Split, count: int) -> list[Selection]:
    """NLPCC's answers, with the same entity's other facts, then the same relation's, then any."""
    draw, triples = random.Random(0), datasets.graph_triples("nlpcc", split)
    of_entity, of_relation = defaultdict(list), defaultdict(list)
    for head, relation, tail in draw.sample(triples, len(triples)):
        of_entity[head].append(tail)
        of_relation[relation].append(tail)
    found = []
    for question in datasets.nlpcc_questions(split)[:count]:
        head, relation, answer = question.triple
        alike = draw.sample(of_relation[relation], min(50, len(of_relation[relation])))
        any_others = [tail for _, _, tail in draw.sample(triples, 20)]
        found.append(_filled((question.text,), answer, chain(of_entity[head], alike, any_others)))
    return found


def _pairs(name: str, split: datasets.Split) -> list[tuple[tuple[str, ...], str]]:
    seen = set() if split == "train" else datasets.training_pairs(name)
    return [
        (dialogue.turns[:place], reply)
        for dialogue in datasets.dialogues(name, split)
        for place, (post, reply) in enumerate(pairwise(dialogue.turns), 1)
        if (wording(post), wording(reply)) not in seen
    ]


def _filled(context: tuple[str, ...], reply: str, others: Iterator[str]) -> Selection:
    distinct = unique_everseen(chain([reply], others), wording)
    return Selection(context, tuple(take(CANDIDATES, distinct)))


class _Bm25:
    def __init__(self, texts: Sequence[str]) -> None:
        self._db = sqlite3.connect(":memory:")
        self._db.execute("CREATE VIRTUAL TABLE texts USING fts5 (words)")
        self._db.executemany("INSERT INTO texts VALUES (?)", ([" ".join(words(t))] for t in texts))

    def search(self, text: str) -> list[int]:
        query = " OR ".join(f'"{word}"' for word in dict.fromkeys(words(text))) or '""'
        rows = self._db.execute("SELECT rowid - 1 FROM texts (?) ORDER BY rank LIMIT 40", [query])
        return [row for (row,) in rows]
