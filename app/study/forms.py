"""The questions that a participant answers: consent, demographics and ratings."""

import unicodedata

from app.messages import MAX_CHARACTERS, printable
from app.study.protocol import Demographic, Protocol, Question
from app.study.screen import Screen
from app.study.store import Consent

_YES = ("y", "yes", "是", "是的", "同意", "可以", "好")
_NO = ("n", "no", "否", "不", "不是", "不同意", "不可以")


def ask_consent(protocol: Protocol, screen: Screen) -> Consent | None:
    texts, sensors = protocol.own_texts, protocol.sensors
    if not _agrees(texts.consent, "agree", screen):
        return None
    return Consent(
        sensors.camera and _agrees(texts.camera, "agree_camera", screen),
        sensors.microphone and _agrees(texts.microphone, "agree_microphone", screen),
    )


def ask_demographic(item: Demographic, screen: Screen) -> str | None:
    language = screen.language
    options = (
        f"  {n}. {option.text(language)}" for n, option in enumerate(item.options.values(), 1)
    )
    chosen = _number("\n".join([item.text(language), *options]), 1, len(item.options), screen)
    return None if chosen is None else list(item.options)[chosen - 1]


def ask_question(question: Question, screen: Screen) -> int | str | None:
    text = question.text(screen.language)
    if question.scale:
        return _number(text, *question.scale, screen)
    answer = screen.ask(f"{text}\n{screen.phrase('free')}")
    while len(answer) > MAX_CHARACTERS:
        answer = screen.ask(screen.phrase("too_long"))
    return printable(answer) or None


def _agrees(text: str, question: str, screen: Screen) -> bool:
    answer = _tidy(screen.ask(f"{text}\n\n{screen.phrase(question)}"))
    while answer not in _YES + _NO:
        answer = _tidy(screen.ask(screen.phrase("yes_or_no")))
    return answer in _YES


def _number(text: str, low: int, high: int, screen: Screen) -> int | None:
    hint, choices = screen.phrase("number", low=low, high=high), range(low, high + 1)
    answer = _tidy(screen.ask(f"{text}\n{hint}", choices))
    while answer and answer not in map(str, choices):
        answer = _tidy(screen.ask(hint, choices))
    return int(answer) if answer else None


def _tidy(answer: str) -> str:
    """A Chinese keyboard may give full-width digits."""
    return unicodedata.normalize("NFKC", answer).strip().rstrip(".。!").casefold()
