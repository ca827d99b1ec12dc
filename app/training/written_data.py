"""The project's own model-written examples, in the shapes that training needs."""

import re
from dataclasses import dataclass
from pathlib import Path

from adapters.starter import followups, scenes
from app.datasets import Labelled, Split, is_held_out
from models.datafiles import read_yaml_folder
from models.language import LANGUAGES, Language

WRITTEN = Path(__file__).parent / "written"


@dataclass(frozen=True)
class ActExample:
    text: str
    act: str
    language: Language
    mood: str = ""
    topic: tuple[int, int] | None = None
    topic_is_marked: bool = True


def in_split(text: str, split: Split) -> bool:
    return is_held_out(text) == (split != "train")


def act_examples(split: Split) -> list[ActExample]:
    found = []
    for key, entry in read_yaml_folder(WRITTEN, "acts-*.yaml"):
        act, _, mood = key.partition("/")
        for language in LANGUAGES:
            for marked in entry.get(language, []):
                span = re.search(r"\[.+?\]", marked)
                topic = (span.start(), span.end() - 2) if span else None
                text = re.sub(r"[\[\]]", "", marked)
                found.append(ActExample(text, act, language, entry.get("mood", mood), topic))
    return [example for example in found if in_split(example.text, split)]


def scene_acts() -> list[ActExample]:
    """Training examples from the small talk, which has acts but no marked topics."""
    return [
        ActExample(text, scene.act, scene.language, topic_is_marked=False)
        for scene in scenes()
        for text in scene.prompts
        if scene.act
    ]


def emotion_texts(split: Split) -> list[Labelled]:
    pairs = [
        (text, mood)
        for mood, entry in read_yaml_folder(WRITTEN, "emotion*.yaml")
        for language in LANGUAGES
        for text in entry.get(language, [])
    ]
    pairs += [(text, scene.mood) for scene in scenes() for text in scene.prompts]
    pairs += [(example.text, example.mood) for example in act_examples(split) if example.mood]
    return [Labelled(text, (mood,)) for text, mood in pairs if in_split(text, split)]


def replies_by_mood() -> list[tuple[str, str]]:
    """Each written reply, with the mood that it was written for."""
    moods = {act: entry.get("mood") for act, entry in read_yaml_folder(WRITTEN, "acts-*.yaml")}
    moods |= {"any_positive": "happy", "any_negative": "sad", "opener": "neutral"}
    moods |= {"after_trouble": "sad", "ask_advice": "grumbling", "ask_bot": "neutral"}
    moods |= dict.fromkeys(("dislike", "difficulty", "correct", "confused"), "grumbling")
    pairs = [(reply, scene.mood) for scene in scenes() for reply in scene.replies]
    for (act, _), replies in followups().items():
        if mood := moods.get(act):
            pairs += [(reply, mood) for reply in replies if "{" not in reply]
    for _, entry in read_yaml_folder(WRITTEN, "contrasts.yaml"):
        pairs += [(reply, entry["suits"]) for language in LANGUAGES for reply in entry[language]]
    return pairs
