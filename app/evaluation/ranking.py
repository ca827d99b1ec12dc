"""`rapport eval ranking`: our ranker beside ChatterBot's comparison and the untuned encoder."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean

import torch
from chatterbot import languages
from chatterbot.comparisons import LevenshteinDistance
from torch.nn.functional import normalize

from adapters.resources import Resources
from adapters.scoring import rank
from adapters.settings import BotSettings
from app import datasets
from app.evaluation.selection import selections
from knowledge.graph import KnowledgeGraph
from models.bert import Bert
from models.metrics import average_precision, reciprocal_rank

Ranker = Callable[[Sequence[str], Sequence[str]], list[float]]


def report(settings: BotSettings, split: datasets.Split, limit: int | None) -> Iterator[str]:
    resources, untuned = (
        Resources(settings),
        Bert(settings.models.encoder_files.folder(), {}, "untuned"),
    )
    travel = KnowledgeGraph.of_labels(datasets.graph_triples("kdconv/travel", split))
    yield f"{'data set':15}{'ranker':34}{'contexts':>8}{'MRR':>7}{'MAP':>7}"
    for name, graph in (("dailydialog", resources.graph), ("kdconv/travel", travel)):
        rankers: dict[str, Ranker] = {
            "ChatterBot's comparison": _string_similarity,
            "untuned encoder, last turn": partial(_cosine, untuned, 1),
            "untuned encoder, last three turns": partial(_cosine, untuned, 3),
            "Rapport without a graph": partial(rank, resources=resources, graph=KnowledgeGraph()),
            "Rapport": partial(rank, resources=resources, graph=graph),
        }
        tasks = selections(name, split, limit or 1000)
        for title, ranker in rankers.items():
            scores = [ranker(task.context, task.candidates) for task in tasks]
            mrr = fmean(reciprocal_rank(row, 0) for row in scores)
            precision = fmean(average_precision(r, [i == 0 for i in range(len(r))]) for r in scores)
            yield f"{name:15}{title:34}{len(tasks):8}{mrr:7.3f}{precision:7.3f}"


def _string_similarity(context: Sequence[str], replies: Sequence[str]) -> list[float]:
    comparison = LevenshteinDistance(languages.ENG)
    return [comparison.compare_text(context[-1], reply) for reply in replies]


@torch.no_grad()
def _cosine(
    encoder: Bert, turns: int, context: Sequence[str], replies: Sequence[str]
) -> list[float]:
    vectors = normalize(encoder.pool([" ".join(context[-turns:]), *replies]), dim=1)
    return (vectors[1:] @ vectors[0]).tolist()
