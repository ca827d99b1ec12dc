"""Equation 15: each candidate's content, its emotion, and the score that joins them."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from adapters.candidate import Candidate, Scored
from adapters.resources import Resources
from knowledge.grounding import Knowledge
from knowledge.ripple_sets import RippleSet
from models.emotions import EMOTIONS
from models.language import language_of, wording
from models.network import CONTEXT_TURNS
from models.relevance import signs
from models.ripple import content_friendliness
from perception.certainty import Mood, next_mood
from perception.reading import read_emotions

_ECHO = -30.0  # Log odds against a reply that only repeats a recent turn.
_ECHOED, _ECHOING = 0.5, 0.85  # The shares of the utterance and of the reply that they share.
# The best reply's log odds are brought within these. With every y near 0, or several near 1, the
# emotion term alone would decide.
_BEST = 0.5, 3.0


@dataclass(frozen=True)
class Terms:
    """What is known of each candidate (N) before α joins it up."""

    o_dot_v: Tensor
    s: Tensor
    fit: Tensor
    mood: Mood

    @property
    def content(self) -> Tensor:
        """y, with all log odds shifted alike."""
        best = (self.o_dot_v + self.s).max()
        return content_friendliness(self.o_dot_v, self.s + best.clamp(*_BEST) - best)

    @property
    def emotion(self) -> Tensor:
        """R_v = (1 - c)·R(k) + c·fit(v)."""
        return (1 - self.mood.weight) * self.mood.friendliness + self.mood.weight * self.fit

    def scores(self, alpha: float) -> Tensor:
        return _joined(alpha, self.emotion, self.content)

    def levelled_scores(self, alpha: float) -> Tensor:
        """In the same order, but the best is as high as it would be with no shift."""
        scores = self.scores(alpha)
        unshifted = _joined(alpha, self.emotion, content_friendliness(self.o_dot_v, self.s))
        return scores * unshifted.max() / scores.max().clamp_min(1e-30)


def _joined(alpha: float, emotion: Tensor, content: Tensor) -> Tensor:
    """y_v = α·R_v + (1 - α)·y. In doubles, so that replies with y near 0 keep their order."""
    return alpha * emotion.double() + (1 - alpha) * content.double()


def fits(candidates: Sequence[Candidate], mood: Mood, resources: Resources) -> Tensor:
    """fit(v): how well each suits what the user feels."""
    feeling = torch.tensor([float(mood.feeling.get(name, 0)) for name in EMOTIONS])
    return resources.encoder.suitability([c.gist or c.text for c in candidates]) @ feeling


def terms(
    candidates: Sequence[Candidate],
    context: Sequence[str],
    mood: Mood,
    ripples: Sequence[RippleSet],
    resources: Resources,
) -> Terms:
    """The context ends with the user's utterance."""
    texts, vectors = [c.gist or c.text for c in candidates], resources.word_vectors
    o_dot_v = resources.ripple(
        vectors(texts),
        vectors(context[-1:])[0],
        [ripple.vectors for ripple in ripples],
        [ripple.likenesses(texts, vectors) for ripple in ripples],
    )
    s = resources.relevance(signs(context, texts, resources.encoder, vectors))
    s += torch.tensor([candidate.evidence for candidate in candidates])
    echoes = _echoes(candidates, context, resources)
    return Terms(o_dot_v, s + _ECHO * echoes, fits(candidates, mood, resources) * ~echoes, mood)


def score(
    candidates: Sequence[Candidate],
    context: Sequence[str],
    mood: Mood,
    ripples: Sequence[RippleSet],
    resources: Resources,
) -> list[Scored]:
    """In the candidates' order."""
    found = terms(candidates, context, mood, ripples, resources)
    columns = (
        found.content,
        found.emotion,
        found.scores(resources.settings.replies.alpha),
        found.fit,
    )
    return [
        Scored(c, *row) for c, *row in zip(candidates, *(x.tolist() for x in columns), strict=True)
    ]


def rank(context: Sequence[str], replies: Sequence[str], resources: Resources) -> list[float]:
    """Score replies to a dialogue, whose last turn and every second before it are the user's."""
    if not replies:
        return []
    found = dialogue_terms(
        context, replies, resources, dialogue_ripples(context, resources.knowledge)
    )
    return found.levelled_scores(resources.settings.replies.alpha).tolist()


def dialogue_terms(
    context: Sequence[str],
    replies: Sequence[str],
    resources: Resources,
    ripples: Sequence[RippleSet],
) -> Terms:
    settings, mood = resources.settings.emotion, Mood()
    vectors = resources.encoder.vectors(context[-CONTEXT_TURNS:][::-2][::-1])
    for row in resources.encoder.heads.emotions(vectors).tolist() if settings.enabled else ():
        reading = read_emotions(dict(zip(EMOTIONS, row, strict=True)), settings.sure_at)
        mood = next_mood(mood, {"text": reading}, settings)
    return terms([Candidate(text, "given") for text in replies], context, mood, ripples, resources)


def dialogue_ripples(context: Sequence[str], knowledge: Knowledge) -> tuple[RippleSet, ...]:
    focus = knowledge.named_lately(context[:-1])
    return knowledge.ground(context, language_of(context[-1]), focus).ripples


def _echoes(
    candidates: Sequence[Candidate], context: Sequence[str], resources: Resources
) -> Tensor:
    said = {wording(text) for text in context[-CONTEXT_TURNS:]}
    shares = resources.word_vectors.overlaps([c.text for c in candidates], context[-1:])[:, 0]
    repeats = torch.tensor([wording(candidate.text) in said for candidate in candidates])
    rewords = (shares[:, 0] >= _ECHOED) & (shares[:, 1] >= _ECHOING)
    return (repeats | rewords) & torch.tensor([not c.precedence for c in candidates])
