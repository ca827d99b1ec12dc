"""The dialogues that the generator learns from, and how much it sees of each kind."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from adapters.starter import scenes
from app import datasets
from app.datasets import Dialogue, Split
from app.training.written_data import in_split
from models.emotions import EMOTIONS
from models.encoder import SentenceEncoder
from models.settings import ModelSettings
from models.visad.prompt import Message, Register
from perception.certainty import Mood, next_mood
from perception.reading import read_emotions
from perception.settings import EmotionSettings

# Each kind's share of the tokens trained on, by language. Rapport's own voice is in the chats.
SHARES = {
    "en": {
        "chats": 0.29,
        "chats/plain": 0.21,
        "dailydialog": 0.42,
        "personachat": 0.035,
        "empatheticdialogues": 0.025,
        "opendialkg": 0.02,
    },
    "zh": {"scenes": 0.45, "xdailydialog": 0.35, "personachat/zh": 0.1, "kdconv/travel": 0.1},
}
# When in training a kind is seen. The style seen last prevails, and a plain one is garbled least.
PERIODS = {"chats": (0.0, 0.8), "chats/plain": (0.4, 1.0)}
_WINDOW = 4  # Turns. Windows start in mid-dialogue too, as a test post does.
_MAX_CHARACTERS = 240
_EXCHANGE = re.compile(r"U(?:\[(\w+)\])?: (.+)\n(?:F: (.+)\n)?B: (.+)")


@dataclass(frozen=True)
class Talk:
    messages: tuple[Message, ...]
    register: Register

    def is_learnt(self, place: int) -> bool:
        """Whether a message is one to imitate."""
        return place % 2 == 1 if self.register == "chat" else not self.messages[place].notes


def shares(settings: ModelSettings) -> dict[str, float]:
    languages = settings.backbone_languages
    return {k: v / len(languages) for language in languages for k, v in SHARES[language].items()}


def talks(kind: str, split: Split) -> list[Talk]:
    """All the talks of one kind, in a seeded order."""
    if kind.startswith("chats") or kind == "scenes":
        written = _chinese_scenes() if kind == "scenes" else _chats(kind)
        found = [talk for talk in written if in_split(talk.messages[0].text, split)]
    else:
        found = [
            talk for dialogue in datasets.dialogues(kind, split) for talk in _windows(dialogue)
        ]
    found = list(dict.fromkeys(found))
    random.Random(0).shuffle(found)
    return found


def with_moods(found: list[Talk], encoder: SentenceEncoder) -> list[Talk]:
    """Where a chat's writer gave no mood, note the one that chat itself would read."""
    posts = list({m.text: None for t in found if t.register == "chat" for m in t.messages[::2]})
    rows, settings = encoder.heads.emotions(encoder.vectors(posts)).tolist(), EmotionSettings()
    readings = [read_emotions(dict(zip(EMOTIONS, r, strict=True)), settings.sure_at) for r in rows]
    moods = {
        post: next_mood(Mood(), {"text": reading}, settings).emotion
        for post, reading in zip(posts, readings, strict=True)
    }

    def noted(talk: Talk) -> Talk:
        messages = [
            message if place % 2 or message.mood else replace(message, mood=moods[message.text])
            for place, message in enumerate(talk.messages)
        ]
        return Talk(tuple(messages), "chat")

    return [noted(talk) if talk.register == "chat" else talk for talk in found]


def punctuated(text: str) -> str:
    """With the spaces and capitals that a data set's makers took out."""
    text = re.sub(r"(?<=[a-z]{2}[.?!])(?=[A-Z])|(?<=[ap]\.m\.)(?=[A-Z])", " ", text)
    text = re.sub(r"(?<=[$(“]) | (?=[)”%])|(?<=\d[.:]) (?=\d\d\b)", "", text.replace("’", "'"))
    text = re.sub(r"(?:^|(?<=[!?] )|(?<=\w\w\. ))[a-z]|\bi\b", lambda m: m[0].upper(), text)
    return " ".join(text.split())


def _chats(folder: str) -> Iterator[Talk]:
    for path in sorted((Path(__file__).parents[1] / folder).glob("*.txt")):
        for block in path.read_text("utf-8").split("\n\n"):
            messages: list[Message] = []
            for mood, post, fact, reply in _EXCHANGE.findall(block):
                messages += [Message(post, mood, fact), Message(reply)]
            if messages:
                yield Talk(tuple(messages), "chat")


def _chinese_scenes() -> Iterator[Talk]:
    for scene in scenes():
        if scene.language == "zh":
            for post, reply in zip(scene.prompts, scene.replies, strict=False):
                yield Talk((Message(post), Message(reply)), "chat")


def _windows(dialogue: Dialogue) -> Iterator[Talk]:
    """Each message carries the cited fact, if any, that leads from it to the next."""
    texts = [punctuated(turn) for turn in dialogue.turns]
    messages = []
    for text, reply in zip(texts, [*texts[1:], ""], strict=True):
        leads = (f"{h}, {r}, {t}." for h, r, t in dialogue.cited if h in text and t in reply)
        messages.append(Message(text, fact=next(leads, "")))
    for start in range(0, len(messages) - 1, _WINDOW):
        window = messages[start : start + _WINDOW]
        if all(len(message.text + message.fact) <= _MAX_CHARACTERS for message in window):
            yield Talk(tuple(window), "transcript")
