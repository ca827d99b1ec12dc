"""Replies put together from the best sentences of the generator's drafts.

A draft is mostly a reaction and then a question, and either may be nonsense. The generator's own
likelihood tells which, so the likeliest reaction is paired with the likeliest question, the second
with the second, and so on.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from adapters.claims import stem
from models.language import join_sentences, language_of
from models.visad.content_words import MAX_WORDS, content_words
from models.visad.draft import Draft, Sentence
from models.visad.mapping import VisualImpression

# In nats. Of the questions less likely than this, most made no sense, so none is asked.
_LEAST_QUESTION = -6.0
_LEAST_NEEDED_QUESTION = -9.0  # But with two turns running and no question, a chat stalls.
_NAMES_THE_SUBJECT = 3.0  # Or "Oh no." would always be the likeliest reaction.
_DOUBTFUL = -1.3  # For a token. Most reactions less likely than this made no sense.


@dataclass(frozen=True)
class Composition:
    text: str
    log_probability: float
    is_doubtful: bool
    impressions: tuple[VisualImpression, ...]


def needs_a_question(dialogue: Sequence[str]) -> bool:
    """Whether neither side asked anything in the last two messages."""
    return len(dialogue) > 1 and not any(map(_asks, dialogue[-2:]))


def least_question(dialogue: Sequence[str]) -> float:
    """The log probability under which a question is not asked."""
    return _LEAST_NEEDED_QUESTION if needs_a_question(dialogue) else _LEAST_QUESTION


def compose(
    drafts: Sequence[Draft], dialogue: Sequence[str], may_say: Callable[[str], bool]
) -> list[Composition]:
    """The best first. The dialogue ends with the user's message."""
    least = least_question(dialogue)
    subject = _stems(dialogue[-1])

    def merit(sentence: Sentence) -> float:
        return sentence.log_probability + _NAMES_THE_SUBJECT * bool(subject & _stems(sentence.text))

    # A later sentence may lean on an earlier one, so nothing is kept from a draft that went wrong.
    sound = [draft for draft in drafts if all(may_say(s.text) for s in draft.sentences[:1])]
    openings = {s: draft for draft in sound for s in draft.sentences[:1] if not _asks(s.text)}
    asking = {
        s: draft for draft in sound for s in draft.sentences if _asks(s.text) and may_say(s.text)
    }
    reactions = sorted(openings, key=lambda sentence: -merit(sentence))
    likely = sorted(asking, key=lambda sentence: -sentence.log_probability)
    questions = [s for s in likely if s.log_probability > least]
    found = []
    for reaction, question in zip_longest(reactions, questions):
        parts = [part for part in (reaction, question) if part]
        planned = (i for part in parts for i in (openings | asking)[part].impressions)
        composition = Composition(
            join_sentences([part.text for part in parts], language_of(parts[0].text)),
            merit(parts[0]) + (question.log_probability if question else least),
            parts[0].log_probability / parts[0].tokens < _DOUBTFUL,
            tuple(dict.fromkeys(planned))[:MAX_WORDS],
        )
        found.append(composition)
    return found


def _asks(text: str) -> bool:
    return text.endswith(("?", "？"))


def _stems(text: str) -> set[str]:
    return set(map(stem, content_words(text)))
