"""Whether an utterance asks what a stored prompt asks.

A cosine cannot say: "Monday" for "Sunday" moves a sentence less than rewording it does. So the
words in which the two differ are looked at, and each must be slight or have a counterpart.
"""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from models.datafiles import read_yaml
from models.encoder import SentenceEncoder
from models.language import HAN, fold, is_han, language_of, wording, words

# The least cosine between the sentences: if every word is accounted for, if the utterance has a
# synonym or leaves a word out, and if it adds one.
_LEAST, _REWORDED, _ADDED_TO = 0.7, 0.84, 0.94
# The least between a word and another, or a phrase. "Physics" and "chemistry" come close to it.
_SYNONYMS, _SPELT_OUT = 0.9, 0.75
_MISSPELT = 0.9
_MOST_DIFFERENCES = 4
_CODE = re.compile(r"\d+\.\d+|\w[+#]+")
_NEGATING = re.compile(r"(?:un|dis|de|non|in|im|under|post|pre|re)(.{3,})")


class Gist(NamedTuple):
    marks: frozenset[str]
    """What kind of thing is asked for, negation, days and numbers."""
    sides: frozenset[tuple[int, int]]
    """For each pair of opposites that it touches, which of the two."""
    words: tuple[str, ...]
    """The others that carry meaning."""


class _Lexicon(NamedTuple):
    marks: dict[str, re.Pattern[str]]
    literal: re.Pattern[str]
    synonyms: dict[str, re.Pattern[str]]
    opposites: list[list[re.Pattern[str]]]
    slight: re.Pattern[str]
    particles: frozenset[str]


def may_be_paraphrase(heard: str, stored: str) -> bool:
    """As far as can be told without the encoder."""
    if _are_worded_alike(heard, stored):
        return True
    if language_of(heard) != language_of(stored):
        return False
    ours, theirs = gist(heard), gist(stored)
    if ours.marks != theirs.marks or _are_opposed(ours, theirs):
        return False
    differences = _not_in(ours.words, theirs.words) + _not_in(theirs.words, ours.words)
    return len(differences) <= _MOST_DIFFERENCES


def is_paraphrase(heard: str, stored: str, cosine: float, encoder: SentenceEncoder) -> bool:
    if _are_worded_alike(heard, stored):
        return True
    if cosine < _LEAST or not may_be_paraphrase(heard, stored):
        return False
    ours, theirs = gist(heard), gist(stored)
    added, omitted = _not_in(ours.words, theirs.words), _not_in(theirs.words, ours.words)
    if not theirs.words:  # "How are you?" and "What are you?" differ only in slight words.
        return not added and cosine >= _ADDED_TO
    if (added or omitted) and cosine < _REWORDED:
        return False
    added, omitted = _without_kin(added, theirs.words), _without_kin(omitted, ours.words)
    if added and omitted:
        added, omitted = _without_synonyms(added, omitted, encoder)
    if added:
        return not omitted and cosine >= _ADDED_TO
    return 2 * len(omitted) <= len(theirs.words)


@lru_cache(maxsize=256)
def gist(text: str) -> Gist:
    lexicon, rest, marks = _lexicon(), fold(text), set()
    sides = {
        (number, side)
        for number, pair in enumerate(lexicon.opposites)
        for side in (0, 1)
        if pair[side].search(rest)
    }
    for name, pattern in lexicon.marks.items():
        rest, count = pattern.subn(" ", rest)
        marks |= {name} if count and name else set()
    for name, pattern in lexicon.synonyms.items():
        rest = pattern.sub(f" {name} ", rest)
    marks |= set(lexicon.literal.findall(rest))
    left = words(lexicon.slight.sub(" ", lexicon.literal.sub(" ", rest)))
    carrying = (word for word in left if not lexicon.particles.issuperset(word))
    return Gist(frozenset(marks), frozenset(sides), tuple(dict.fromkeys(carrying)))


def _are_worded_alike(a: str, b: str) -> bool:
    """Punctuation is ignored, except as in "3.10" and "C++"."""
    return wording(a) == wording(b) and _CODE.findall(fold(a)) == _CODE.findall(fold(b))


def _are_opposed(a: Gist, b: Gist) -> bool:
    if any((number, 1 - side) in b.sides - a.sides for number, side in a.sides - b.sides):
        return True
    return any(
        (negated := _NEGATING.fullmatch(word)) and word not in other and negated[1] in other
        for own, other in ((a.words, b.words), (b.words, a.words))
        for word in own
    )


def _not_in(own: Sequence[str], other: Sequence[str]) -> list[str]:
    """The words that the other text has in no form: inflected, misspelt or cut differently."""
    joined, stems = "".join(other), set(map(_stem, other))

    def is_there(word: str) -> bool:
        if is_han(word):
            return set(word) - _lexicon().particles <= set(joined)
        return (
            _stem(word) in stems
            or word in _runs(other)
            or bool(get_close_matches(word, other, 1, _MISSPELT))
        )

    compounds = _runs(own)
    parts = {part for whole in other for part in compounds.get(whole, ())}
    return [word for word in own if word not in parts and not is_there(word)]


def _without_kin(own: list[str], other: Sequence[str]) -> list[str]:
    """Less those that are a longer or shorter form of another: "access", "accessible"; 票, 门票."""

    def are_kin(a: str, b: str) -> bool:
        short, long = sorted((a, b), key=len)
        if is_han(short):
            return short in long and len(long) == len(short) + 1
        return len(short) > 4 and long.startswith(_stem(short))

    return [word for word in own if not any(are_kin(word, their) for their in other)]


def _runs(own: Sequence[str]) -> dict[str, tuple[str, str]]:
    """Neighbours written as one word: "wi-fi" as "wifi"."""
    return {a + b: (a, b) for a, b in pairwise(own)}


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=\w{3})(?:'s|ies|ied|ing|ment|ed|es|[sey])$", "", word)
    return re.sub(r"(\w)\1$", r"\1", stem)


def _without_synonyms(
    added: list[str], omitted: list[str], encoder: SentenceEncoder
) -> tuple[list[str], list[str]]:
    """One side's words may also stand together for one of the other's: "send back", "return"."""
    texts = [*added, " ".join(added), *omitted, " ".join(omitted)]
    meanings = encoder.heads.meanings(encoder.vectors(texts))
    cosines = meanings[: len(added) + 1] @ meanings[len(added) + 1 :].T
    if (len(added) == 1) != (len(omitted) == 1) and cosines[-1, -1] >= _SPELT_OUT:
        return [], []
    alike = cosines[:-1, :-1] >= _SYNONYMS
    return (
        [word for word, has in zip(added, alike.any(1), strict=True) if not has],
        [word for word, has in zip(omitted, alike.any(0), strict=True) if not has],
    )


@cache
def _lexicon() -> _Lexicon:
    entries = read_yaml(Path(__file__).with_suffix(".yaml"))

    def compiled(source: str) -> re.Pattern[str]:
        either = source.replace("| ", "|")
        return re.compile(f"(?<![a-z'])(?:{either})(?![a-z'])|(?=[{HAN}])(?:{either})")

    return _Lexicon(
        {name: compiled(source) for name, source in entries["marks"].items()},
        re.compile(rf"[a-z]*\d+(?:[.:]\d+)*[a-z]*|{compiled(entries['literal']).pattern}"),
        {name: compiled(source) for name, source in entries["synonyms"].items()},
        [[compiled(side) for side in pair] for pair in entries["opposites"]],
        compiled(entries["slight"]),
        frozenset(entries["particles"]),
    )
