"""What the user has said about themselves in this conversation."""

import re
from dataclasses import dataclass, replace

from adapters.decency import is_indecent
from models.encoder import Analysis
from models.language import wording
from perception.text import Utterance

_MAX_TASTES = 8
_MAX_TOPIC = 48
_STATED_NAME = re.compile(
    r"(?i:\bmy name(?: is|'s|’s)) ([A-Z][\w'-]+(?: [A-Z][\w'-]+)?)|"
    r"我的?名字(?:是|叫做?)(\w{2,3}|[A-Za-z]+)(?!\w)"
)
_STATED_LIKING = re.compile(
    r"(?i)(?:\bi (?:really |also |just |do |absolutely )?(?:like|love|enjoy|adore) |"
    r"(?:^|我)(?:平时|周末|也|还|很|最|超|挺|特别|比较|非常)*(?:喜欢|爱)(?!的))(.+?)\W*$"
)
_LIST_BREAK = re.compile(r",? and |, |[、和]")
_CANNOT_BE_SAID_BACK = re.compile(
    r"(?i)\b(i|me|we|us|you|your|it|that|this|them|him|myself)\b|[你您它]|^[这那他她]|"
    r"[^\w\s'’&.·《》-]"
)


@dataclass(frozen=True)
class Memory:
    name: str = ""
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()


def topic_of(part: Analysis) -> str | None:
    """The topic as the bot would say it back. A whole sentence is not a topic."""
    if not part.topic:
        return None
    is_sentence = wording(part.topic) == wording(part.text) and part.act not in ("thing", "name")
    return None if is_sentence else _said_back(part.topic)


def remember(memory: Memory, utterance: Utterance) -> Memory:
    for part in utterance.parts:
        topic = topic_of(part) if part.act_is_clear else None
        if topic and part.act == "name":
            memory = replace(memory, name=topic.title() if topic.islower() else topic)
        elif topic and part.act == "dislike":
            likes, dislikes = _without(memory.likes, topic), _with(memory.dislikes, topic)
            memory = Memory(memory.name, likes, dislikes)
        for liked in _liked(part, topic):
            likes, dislikes = _with(memory.likes, liked), _without(memory.dislikes, liked)
            memory = Memory(memory.name, likes, dislikes)
    stated = _STATED_NAME.search(utterance.text)
    if stated and not is_indecent(stated[0]) and "什么" not in stated[0]:
        memory = replace(memory, name=stated[1] or stated[2])
    return memory


def _liked(part: Analysis, topic: str | None) -> list[str]:
    """What follows "I like", which may be a list; or else the topic of an act of liking."""
    stated = _STATED_LIKING.search(part.text)
    if stated and part.act in ("like", "habit", "watched", "thing"):
        items = [_said_back(item) for item in _LIST_BREAK.split(stated[1])]
        short = [i for i in items if i and len(i.split()) <= 4 and (i.isascii() or len(i) <= 8)]
        # The topic is the tidier form of a single thing, but it drops the "to" of "to swim".
        tidy = topic and part.act == "like" and len(items) == 1 and stated[1][:3] != "to "
        if len(short) == len(items) and not tidy:
            return short
    return [topic] if topic and part.act == "like" else []


def _said_back(words: str) -> str | None:
    """With "my" turned into "your"; or None, if that would not be enough or would be unseemly."""
    if len(words) > _MAX_TOPIC or _CANNOT_BE_SAID_BACK.search(words):
        return None
    if is_indecent(words) or words.count("《") != words.count("》"):
        return None
    return re.sub(r"(?i)\b(my|our)\b", "your", words).replace("我", "你")


def _without(tastes: tuple[str, ...], taste: str) -> tuple[str, ...]:
    return tuple(other for other in tastes if other.lower() != taste.lower())


def _with(tastes: tuple[str, ...], taste: str) -> tuple[str, ...]:
    return (*_without(tastes, taste), taste)[-_MAX_TASTES:]
