"""`rapport eval ranking`: the ranker beside its parts and rivals, with sweeps of α and hops."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from chatterbot import languages
from chatterbot.comparisons import LevenshteinDistance
from matplotlib.figure import Figure
from torch.nn.functional import normalize
from tqdm import tqdm

from adapters.resources import Resources
from adapters.scoring import Terms, dialogue_ripples, dialogue_terms
from adapters.settings import BotSettings
from app.datasets import Split
from app.evaluation import selection
from app.evaluation.graphs import graph_of, imported
from app.evaluation.selection import Selection
from models.bert import Bert
from models.metrics import average_precision, reciprocal_rank, with_interval
from models.ripple import MAX_HOPS
from models.visad.prompt import Pair

_ALPHAS = [step / 10 for step in range(11)]
_CONTEXTS, _QUESTIONS = 1000, 2500
_FOR_THE_GENERATOR = 25  # One context in this many: it is a hundred times slower than the rest.

Scores = list[list[float]]
Curves = dict[str, list[tuple[float, float]]]


def report(
    settings: BotSettings, split: Split, limit: int | None, plot: Path | None
) -> Iterator[str]:
    untuned = Bert(settings.models.encoder_files.folder(), {}, "untuned")
    alpha, hops = settings.replies.alpha, settings.knowledge.hops
    settings = replace(settings, knowledge=replace(settings.knowledge, hops=MAX_HOPS))
    by_alpha: Curves = {}
    by_hops: Curves = {}
    yield f"{'task':33}{'ranker':26}{'contexts':>8}{'MRR':>7}{'95%':>7}{'MAP':>7}"
    for title, tasks, resources in _tasks(settings, split, limit):
        found = [_terms(task, resources) for task in tqdm(tasks, title, mininterval=5, leave=False)]
        full = [terms[hops] for terms in found]
        rows = _rivals(tasks, resources, untuned, with_generator="BM25" not in title) | {
            "emotion only (α = 1)": _scores(full, 1),
            "knowledge only (α = 0)": _scores(full, 0),
            "Oᵀv only": [terms.o_dot_v.tolist() for terms in full],
            "without Oᵀv (no graph)": _scores([terms[0] for terms in found], alpha),
            "Rapport": _scores(full, alpha),
        }
        for ranker, scores in rows.items():
            precision = [average_precision(r, [i == 0 for i in range(len(r))]) for r in scores]
            figures = "{:7.3f} ±{:.3f}{:7.3f}".format(*_mrr(scores), with_interval(precision)[0])
            yield f"{title:33}{ranker:26}{len(scores):8}{figures}"
        by_alpha[title] = [_mrr(_scores(full, value)) for value in _ALPHAS]
        by_hops[title] = [_mrr(_scores(own, alpha)) for own in zip(*found, strict=True)]
    for heading, curves in (("α from 0 to 1", by_alpha), (f"0 to {MAX_HOPS} hops", by_hops)):
        yield f"\nMRR with {heading}"
        for title, curve in curves.items():
            yield f"{title:33}" + " ".join(f"{mrr:.3f}" for mrr, _ in curve)
    if plot:
        _draw(by_alpha, by_hops, plot)


def _tasks(
    settings: BotSettings, split: Split, limit: int | None
) -> Iterator[tuple[str, list[Selection], Resources]]:
    count = limit or _CONTEXTS
    for name, title in (("dailydialog", "DailyDialog"), ("kdconv/travel", "KdConv travel")):
        with imported(graph_of(name, split) if name != "dailydialog" else ()) as folder:
            resources = Resources(settings, folder)
            yield title, selection.selections(name, split, count), resources
            yield f"{title}, BM25", selection.with_shared_words(name, split, count), resources
    with imported(graph_of("nlpcc", split)) as folder:
        yield (
            "NLPCC",
            selection.among_facts(split, limit or _QUESTIONS),
            Resources(settings, folder),
        )
    with imported(()) as folder:
        resources = Resources(settings, folder)
        tasks = selection.in_the_wrong_mood(split, count, resources.encoder)
        yield "EmpatheticDialogues, wrong mood", tasks, resources


def _terms(task: Selection, resources: Resources) -> list[Terms]:
    """With no hop, one hop, and so on."""
    ripples = dialogue_ripples(task.context, resources.knowledge)
    terms = partial(dialogue_terms, task.context, task.candidates, resources)
    found = [terms(ripples[:hops]) for hops in range(len(ripples) + 1)]
    return found + found[-1:] * (MAX_HOPS - len(ripples))


def _rivals(
    tasks: list[Selection], resources: Resources, untuned: Bert, with_generator: bool
) -> dict[str, Scores]:
    compare = LevenshteinDistance(languages.ENG).compare_text
    rows = {"ChatterBot": [[compare(t.context[-1], c) for c in t.candidates] for t in tasks]}
    texts = [text for t in tasks for text in (*t.candidates, t.context[-1], _recent(t))]
    texts = list(dict.fromkeys(texts))
    vectors = dict(zip(texts, normalize(untuned.pool(texts), dim=1), strict=True))
    for title, read in (("last turn", lambda t: t.context[-1]), ("3 turns", _recent)):
        rows[f"untuned encoder, {title}"] = [
            (torch.stack([vectors[c] for c in t.candidates]) @ vectors[read(t)]).tolist()
            for t in tasks
        ]
    if with_generator and len(tasks) >= _FOR_THE_GENERATOR * 10:
        some = tasks[::_FOR_THE_GENERATOR]
        rows["generator's likelihood"] = [_likelihoods(task, resources) for task in some]
    return rows


def _recent(task: Selection) -> str:
    return " ".join(task.context[-3:])


def _likelihoods(task: Selection, resources: Resources) -> list[float]:
    """For each byte, or the shortest reply would always win."""
    pairs = [Pair(task.context[-1], reply[:200]) for reply in task.candidates]
    surprisals = resources.generator.surprisals(pairs)
    return [-own[0] / (len(p.reply.encode()) + 1) for own, p in zip(surprisals, pairs, strict=True)]


def _scores(found: Sequence[Terms], alpha: float) -> Scores:
    return [terms.scores(alpha).tolist() for terms in found]


def _mrr(scores: Scores) -> tuple[float, float]:
    return with_interval([reciprocal_rank(row, 0) for row in scores])


def _draw(by_alpha: Curves, by_hops: Curves, path: Path) -> None:
    figure = Figure((9, 4.2), layout="constrained")
    left, right = figure.subplots(1, 2, sharey=True)
    for axes, steps, curves in ((left, _ALPHAS, by_alpha), (right, range(MAX_HOPS + 1), by_hops)):
        for (title, curve), marker in zip(curves.items(), "osD^v*", strict=True):
            mrr, margin = zip(*curve, strict=True)
            label = title if axes is left else None
            axes.errorbar(steps, mrr, margin, marker=marker, markersize=4, label=label)
        axes.grid(alpha=0.3)
    left.set(xlabel="α, the weight of emotion", ylabel="MRR, with its 95% interval")
    right.set(xlabel="Hops (0 leaves out the ripple term)", xticks=range(MAX_HOPS + 1))
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)
