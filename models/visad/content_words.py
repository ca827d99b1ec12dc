"""Content words: nouns, verbs, adjectives and adverbs that are not stop words."""

import re
from functools import lru_cache

from spacy.lang.en.stop_words import STOP_WORDS as ENGLISH_STOP_WORDS
from spacy.lang.zh.stop_words import STOP_WORDS as CHINESE_STOP_WORDS

from models.language import HAN, fold, is_han, tag_chinese
from models.lexicon import lemmas

MAX_WORDS = 8

_RUN = re.compile(f"[{HAN}]+|[a-z]+(?:'[a-z]+)?")
_CLASSES = {"NOUN", "VERB", "ADJ", "ADV"}
_CHINESE_CLASSES = "nvadstzi"  # With words for places, times and states, and set phrases.
# The lexicon has no such class.
_INTERJECTIONS = {"yes", "yeah", "ok", "okay", "hello", "hi", "wow"}


def content_words(text: str) -> list[str]:
    """The first eight, in order, each once, in lower case and simplified characters."""
    found: list[str] = []
    for run in _RUN.finditer(fold(text)):
        if is_han(run[0]):
            tagged = (word for word, tag in tag_chinese(run[0]) if tag[0] in _CHINESE_CLASSES)
            found += (word for word in tagged if word not in CHINESE_STOP_WORDS)
            continue
        word = run[0].removesuffix("'s")
        if word in ENGLISH_STOP_WORDS or word in _INTERJECTIONS or len(word) < 2 or "'" in word:
            continue
        is_name = text[run.start()].isupper() and text[: run.start()].rstrip()[-1:].isalpha()
        if is_name or _is_in_an_open_class(word):
            found.append(word)
    return list(dict.fromkeys(found))[:MAX_WORDS]


@lru_cache(maxsize=50_000)
def _is_in_an_open_class(word: str) -> bool:
    return bool(_CLASSES & set(lemmas(word)))
