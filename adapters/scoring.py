"""Equation 15: each candidate's content, its emotion, and the score that joins them."""

from collections.abc import Sequence

import torch

from adapters.candidate import Candidate, Scored
from adapters.resources import Resources
from knowledge.graph import Entity, KnowledgeGraph
from knowledge.linking import link
from knowledge.ripple_sets import RippleSet, ripple_sets
from knowledge.settings import KnowledgeSettings
from models.emotions import EMOTIONS
from models.language import language_of, wording
from models.network import CONTEXT_TURNS
from models.ripple import content_friendliness
from models.word_vectors import WordVectors
from perception.certainty import Mood, next_mood
from perception.reading import read_emotions

_MAX_LINKED_TURNS = 30
_ECHO = -10.0  # Log odds against a reply that only repeats a recent turn.


def emotional_friendliness(mood: Mood, fit: float) -> float:
    """R_v = (1 - c)·R(k) + c·fit(v)."""
    return (1 - mood.weight) * mood.friendliness + mood.weight * fit


def combined(alpha: float, emotion: float, content: float) -> float:
    """y_v = α·R_v + (1 - α)·y."""
    return alpha * emotion + (1 - alpha) * content


def fits(candidates: Sequence[Candidate], mood: Mood, resources: Resources) -> list[float]:
    """fit(v): how well each suits what the user feels."""
    feeling = torch.tensor([float(mood.feeling.get(name, 0)) for name in EMOTIONS])
    return (
        resources.encoder.suitability([c.gist or c.text for c in candidates]) @ feeling
    ).tolist()


def score(
    candidates: Sequence[Candidate],
    context: Sequence[str],
    mood: Mood,
    ripples: Sequence[RippleSet],
    resources: Resources,
    least_best: float | None = None,
) -> list[Scored]:
    """Scores in the candidates' order. The context ends with the user's utterance.

    All are lifted alike, if need be, until the best one's log odds of content are `least_best`.
    """
    texts, vectors = [c.gist or c.text for c in candidates], resources.word_vectors
    o_dot_v = resources.ripple(
        vectors(texts), vectors(context[-1:])[0], [r.vectors for r in ripples]
    )
    said = {wording(text) for text in context[-CONTEXT_TURNS:]}
    evidence = [
        c.evidence + _ECHO * (not c.precedence and wording(c.text) in said) for c in candidates
    ]
    s = resources.ripple.s(resources.encoder.relevance(context, texts)) + torch.tensor(evidence)
    if least_best is not None:
        s += (least_best - (o_dot_v + s).max()).clamp_min(0)
    contents, scored = content_friendliness(o_dot_v, s).tolist(), []
    for candidate, y, fit in zip(
        candidates, contents, fits(candidates, mood, resources), strict=True
    ):
        emotion = emotional_friendliness(mood, fit)
        scored.append(
            Scored(
                candidate, y, emotion, combined(resources.settings.replies.alpha, emotion, y), fit
            )
        )
    return scored


def rank(
    context: Sequence[str], replies: Sequence[str], resources: Resources, graph: KnowledgeGraph
) -> list[float]:
    """Score replies to a dialogue, whose last turn and every second before it are the user's."""
    settings, mood = resources.settings, Mood()
    vectors = resources.encoder.vectors(context[-CONTEXT_TURNS:][::-2][::-1])
    for row in resources.encoder.heads.emotions(vectors).tolist():
        reading = read_emotions(dict(zip(EMOTIONS, row, strict=True)), settings.emotion.sure_at)
        mood = next_mood(mood, {"text": reading}, settings.emotion)
    ripples = context_ripples(context, graph, resources.word_vectors, settings.knowledge)
    candidates = [Candidate(reply, "given") for reply in replies]
    return [scored.score for scored in score(candidates, context, mood, ripples, resources)]


def context_ripples(
    context: Sequence[str], graph: KnowledgeGraph, vectors: WordVectors, settings: KnowledgeSettings
) -> list[RippleSet]:
    """Ripple sets from the entities that a dialogue named most recently."""
    seeds: list[Entity] = []
    for text in reversed(context[-_MAX_LINKED_TURNS:]):
        seeds += [mention.entity for mention in link(text, graph) if mention.sure]
    return ripple_sets(seeds, context[-1], language_of(context[-1]), graph, vectors, settings)
