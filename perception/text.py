"""The text channel: the feeling in the user's words, and what each part of them does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from models.encoder import Analysis, SentenceEncoder
from models.language import sentences
from perception.reading import Reading, read_emotions
from perception.settings import EmotionSettings

_MAX_PARTS = 12
_ABOUT_ONESELF = re.compile(
    r"(?i)\b(name|call me|i'?m|i am|like|love|enjoy|favou?rite)\b|叫|我是|喜欢|爱"
)
_CLAUSE_BREAK = re.compile(r"(?i)(?:,|,? and|,? but) (?=(?:i|my)\b)|[，,；\s](?=我|平时|最|特别)")


@dataclass(frozen=True)
class Utterance:
    whole: Analysis
    parts: tuple[Analysis, ...]
    """Its sentences, or the whole again if it is one sentence."""

    @property
    def text(self) -> str:
        return self.whole.text


def hear(text: str, encoder: SentenceEncoder, expected: Mapping[str, float]) -> Utterance:
    """`expected` makes some acts likelier or less likely than the words alone do."""
    parts = sentences(text)
    if _ABOUT_ONESELF.search(text):  # "I'm Sam and I love jazz" holds two things to remember.
        parts = [clause for part in parts for clause in _CLAUSE_BREAK.split(part) if clause]
    if len(parts) > _MAX_PARTS:
        parts = parts[: _MAX_PARTS // 2] + parts[-_MAX_PARTS // 2 :]
    whole, *rest = encoder.analyse([text, *parts] if len(parts) > 1 else [text])
    weights = {act: p * expected.get(act, 1) for act, p in whole.acts.items()}
    total = sum(weights.values())
    whole = replace(whole, acts={act: weight / total for act, weight in weights.items()})
    return Utterance(whole, tuple(rest) or (whole,))


def read_text(utterance: Utterance, settings: EmotionSettings) -> Reading | None:
    return read_emotions(utterance.whole.emotions, settings.sure_at)
