"""What the user has said about themselves in this conversation."""

import re
from dataclasses import dataclass, replace

from adapters.decency import is_indecent
from models.encoder import Analysis
from perception.text import Utterance

_SURE_OF_ACT = 0.5
_MAX_TASTES = 8
_MAX_TOPIC = 48
_STATED_NAME = re.compile(
    r"(?i:\bmy name(?: is|'s|’s)) ([A-Z][\w'-]+(?: [A-Z][\w'-]+)?)|"
    r"我的?名字(?:是|叫做?)(\w{2,3}|[A-Za-z]+)(?!\w)"
)
_CANNOT_BE_SAID_BACK = re.compile(
    r"(?i)\b(i|me|we|us|you|your|it|that|this|them|him|myself)\b|[你您它]|^[这那他她]|[^\w\s'’&.·《》-]"
)


@dataclass(frozen=True)
class Memory:
    name: str = ""
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()


def topic_of(part: Analysis) -> str | None:
    """The topic as the bot would say it back, with "my" turned into "your"."""
    topic = part.topic
    if not topic or len(topic) > _MAX_TOPIC or _CANNOT_BE_SAID_BACK.search(topic):
        return None
    if is_indecent(topic) or topic.count("《") != topic.count("》"):
        return None
    return re.sub(r"(?i)\b(my|our)\b", "your", topic).replace("我", "你")


def remember(memory: Memory, utterance: Utterance) -> Memory:
    for part in utterance.parts:
        topic, act = topic_of(part), part.act
        if not topic or part.acts[act] < _SURE_OF_ACT:
            continue
        likes = tuple(t for t in memory.likes if t.lower() != topic.lower())
        dislikes = tuple(t for t in memory.dislikes if t.lower() != topic.lower())
        if act == "name":
            memory = replace(memory, name=topic.title() if topic.islower() else topic)
        elif act == "like":
            memory = Memory(memory.name, (*likes, topic)[-_MAX_TASTES:], dislikes)
        elif act == "dislike":
            memory = Memory(memory.name, likes, (*dislikes, topic)[-_MAX_TASTES:])
    stated = _STATED_NAME.search(utterance.text)
    if stated and not is_indecent(stated[0]) and "什么" not in stated[0]:
        memory = replace(memory, name=stated[1] or stated[2])
    return memory
