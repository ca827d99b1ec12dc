"""English and Chinese text: telling them apart, and cutting them into words and sentences."""

import re
import unicodedata
import warnings
from functools import cache, lru_cache
from typing import Any, Literal

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")

HAN = "\u3400-\u9fff"
_HAN_RUN = re.compile(f"[{HAN}]+")
_WORD = re.compile(f"[{HAN}]+|[^\\W_{HAN}]+(?:'[a-z]+)?")
_LATIN_WORD = re.compile(r"[A-Za-z']+")
_SENTENCE_END = re.compile(r"(?<=[。！？])(?![。！？”])|(?<=[!?])\s+|(?<=[a-z\d]{3}\.)\s+")


def language_of(text: str, otherwise: Language = "en") -> Language:
    """The language that the sentence is built in. Names in the other one do not change it."""
    characters = sum(map(len, _HAN_RUN.findall(text)))
    latin = _LATIN_WORD.findall(text)
    if not characters:
        return "en" if latin else otherwise
    lower_case = sum(word.islower() or word == "I" for word in latin)
    opens_in_english = lower_case > 0 and text.lstrip()[0].isascii()
    return "en" if (len(latin) * 2 if opens_in_english else lower_case) > characters else "zh"


def fold(text: str) -> str:
    """Lower case, without accents, in simplified characters. Each character keeps its place."""
    if _HAN_RUN.search(text):
        text = simple if len(simple := simplified(text)) == len(text) else text
    return "".join(map(_fold_character, text))


def simplified(text: str) -> str:
    return str(_simplifier().convert(text))


@lru_cache(maxsize=8192)
def _fold_character(character: str) -> str:
    return "'" if character == "’" else unicodedata.normalize("NFKD", character.lower())[0]


def words(text: str) -> list[str]:
    """The folded words of a text; jieba cuts the Chinese."""
    found: list[str] = []
    for run in _WORD.findall(fold(text)):
        found += cut_chinese(run) if is_han(run) else [run]
    return found


def wording(text: str) -> str:
    """What is left of a text when case, spacing and punctuation are ignored."""
    return "".join(_WORD.findall(fold(text))).replace("'", "") or text.strip()


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def join_sentences(parts: list[str], language: Language) -> str:
    return (" " if language == "en" else "").join(part for part in parts if part)


def is_han(text: str) -> bool:
    return _HAN_RUN.match(text) is not None


def cut_chinese(text: str) -> list[str]:
    # Without its guesses at unknown words, jieba never joins a name to the word beside it.
    return list(_jieba().cut(text, HMM=False))


def tag_chinese(text: str) -> list[tuple[str, str]]:
    """Words, each with jieba's part of speech."""
    return [(pair.word, pair.flag) for pair in _tagger().cut(text, HMM=False)]


@cache
def _tagger() -> Any:
    tokenizer = _jieba()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from jieba import posseg

        return posseg.POSTokenizer(tokenizer)


@cache
def _jieba() -> Any:
    with warnings.catch_warnings():  # jieba's source has outdated escapes and imports.
        warnings.simplefilter("ignore")
        import jieba

    # Building the dictionary is as quick as reading jieba's cache from the shared temporary folder.
    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    return tokenizer


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
