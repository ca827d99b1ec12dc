"""`rapport eval impressions`: how well words find photographs that the mapping never trained on."""

from collections import defaultdict
from collections.abc import Iterator
from math import comb
from pathlib import Path
from statistics import fmean

import torch

from app.captions import photographs
from app.datasets import Split
from models.encoder import SentenceEncoder
from models.errors import RapportError
from models.language import LANGUAGES, language_of
from models.settings import ModelSettings
from models.visad.content_words import content_words
from models.visad.mapping import ImageTable

_DEPTHS = (1, 10)

Query = tuple[list[str], set[int]]
"""Content words, and the photographs that they are true of."""


def report(settings: ModelSettings, split: Split, folder: Path | None) -> Iterator[str]:
    table = ImageTable(settings, SentenceEncoder(settings))
    rows = {name: row for row, name in enumerate(table.names)}
    unseen = [p for p in photographs(folder) if p.split == split and p.path.name in rows]
    if not unseen:
        raise RapportError("The mapping was built from other photographs. Name their folder.")
    images = table.vectors[[rows[photograph.path.name] for photograph in unseen]]
    yield f"{len(unseen):,} unseen photographs"
    yield f"{'query':14}{'queries':>8}{'R@1':>8}{'chance':>8}{'R@10':>8}{'chance':>8}"
    for language in LANGUAGES:
        captions: list[Query] = [
            (words, {row})
            for row, photograph in enumerate(unseen)
            for caption in photograph.captions
            if language_of(caption) == language and (words := content_words(caption))
        ]
        shown_in: dict[str, set[int]] = defaultdict(set)
        for words, own in captions:
            for word in words:
                shown_in[word] |= own
        if captions:
            similarities = table.word_vectors(list(shown_in)) @ images.T
            by_word = dict(zip(shown_in, similarities, strict=True))
            yield _line(f"word, {language}", [([w], own) for w, own in shown_in.items()], by_word)
            yield _line(f"caption, {language}", captions, by_word)


def _line(title: str, queries: list[Query], by_word: dict[str, torch.Tensor]) -> str:
    scores = torch.stack([torch.stack([by_word[w] for w in words]).sum(0) for words, _ in queries])
    line, count = f"{title:14}{len(queries):8}", scores.shape[1]
    for depth in (min(depth, count) for depth in _DEPTHS):
        tops = zip(scores.topk(depth).indices.tolist(), queries, strict=True)
        recall = fmean(bool(right.intersection(top)) for top, (_, right) in tops)
        chance = fmean(1 - comb(count - len(r), depth) / comb(count, depth) for _, r in queries)
        line += f"{recall:8.1%}{chance:8.1%}"
    return line
