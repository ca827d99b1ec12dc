"""The `followup` source: an acknowledgement and a question about what was said."""

import math
import re

from adapters.candidate import Candidate, Precedence
from adapters.memory import topic_of
from adapters.phrasing import fresh, phrase
from adapters.source import Source
from adapters.turn import Turn
from knowledge.sentences import listed
from models.encoder import Analysis
from models.language import join_sentences

_PLAUSIBLE_ACT = 0.25
_PER_ACT = 4
_SAFETY_ACTS = ("self_harm", "their_self_harm", "danger", "improper")
_GRIEF = ("bereavement", "grieving")
# Acts that, just after bad news, carry on with it.
_CARRYING_ON = (
    *("yes", "no", "unsure", "duration", "when", "thing", "reason", "okay", "detail", "difficulty"),
    *("pet", "person", "named", "memory", "age", "did", "habit", "wish", "praise_thing"),
)
_ASKS_DISLIKES = re.compile(r"(?i)dislike|hate|n[o'’]t (like|stand)|不喜欢|讨厌|不爱")


class FollowupSource(Source):
    name = "followup"

    def propose(self, turn: Turn) -> list[Candidate]:
        if recalled := self._recalled(turn):
            return [Candidate(recalled, self.name, precedence=Precedence.ANSWER)]
        found = self._personal(turn)
        whole = turn.utterance.whole
        if carries_on_trouble(turn):
            grieving = set(turn.before.acts[-3:]) & set(_GRIEF)
            found += self._offer(turn, "grieving" if grieving else "after_trouble", 1.0)
        else:
            for act, probability in whole.acts.items():
                if probability >= _PLAUSIBLE_ACT and act not in _SAFETY_ACTS:
                    topic = _topic(turn, whole) if act == whole.act else None
                    found += self._offer(turn, act, 2 * math.log(probability), topic)
        general = _general_occasion(turn)
        text, template = phrase(turn, general)
        return [*found, Candidate(text, self.name, -2.5, template=template)]

    def _offer(
        self, turn: Turn, occasion: str, evidence: float, topic: str | None = None
    ) -> list[Candidate]:
        replies = fresh(turn, occasion, topic=topic)
        if occasion == "ask_fact" and not replies:  # Not knowing must be said, however often.
            replies = [phrase(turn, occasion)]
        # A reply that names the topic shows listening, but has to be encoded, so one is offered.
        plain = [(text, template) for text, template in replies if text == template][:_PER_ACT]
        pointed = [(text, template) for text, template in replies if text != template][:1]
        return [
            Candidate(text, self.name, evidence + 0.5 * (text != template), template=template)
            for text, template in pointed + plain
        ]

    def _personal(self, turn: Turn) -> list[Candidate]:
        """Replies that use the user's name or likes."""
        memory, known = turn.memory, turn.before.memory
        new_likes = [like for like in memory.likes if like not in known.likes]
        replies: list[tuple[str, str]] = []
        evidence = 4.0
        if memory.name != known.name and turn.mood.affect >= 0:
            occasion = "name_and_like" if new_likes else "name"
            topic = new_likes[0] if new_likes else memory.name
            only_a_name = turn.act in ("name", "greet") or new_likes
            replies = fresh(turn, occasion, name=memory.name, topic=topic) if only_a_name else []
        elif turn.act == "goodbye":
            replies, evidence = fresh(turn, "named_goodbye", name=memory.name), 2.0
        elif _has_run_dry(turn):
            liked = turn.draw.choice(memory.likes) if memory.likes else None
            replies, evidence = (
                fresh(turn, "back_to_like", topic=liked) + fresh(turn, "opener"),
                3.0,
            )
        return [Candidate(text, self.name, evidence, template=form) for text, form in replies[:1]]

    def _recalled(self, turn: Turn) -> str:
        memory, parts = turn.memory, []
        acts = {part.act for part in (turn.utterance.whole, *turn.utterance.parts)}
        if "ask_my_name" in acts:
            parts.append(
                phrase(turn, "your_name" if memory.name else "ask_my_name", name=memory.name)
            )
        if "ask_my_likes" in acts:
            dislikes = _ASKS_DISLIKES.search(turn.text)
            tastes = memory.dislikes if dislikes else memory.likes
            occasion = "your_dislikes" if dislikes else "your_likes"
            likes = listed(tastes, turn.language) if tastes else None
            parts.append(phrase(turn, occasion if tastes else "ask_my_likes", likes=likes))
        return join_sentences([text for text, _ in parts], turn.language)


def carries_on_trouble(turn: Turn) -> bool:
    return turn.before.mood.troubled and turn.mood.troubled and turn.act in _CARRYING_ON


def _has_run_dry(turn: Turn) -> bool:
    """Two turns running with nothing in them: time for the bot to bring a subject."""
    empty = ("okay", "yes", "no", "unsure", "laugh")
    recent = (*turn.before.acts[-1:], turn.act)
    return len(recent) == 2 and all(act in empty for act in recent) and not turn.mood.troubled


def _general_occasion(turn: Turn) -> str:
    if turn.mood.affect < 0:
        return "any_negative"
    if turn.act.startswith("ask_"):
        return "any_question"
    return "any_positive" if turn.mood.affect > 0 else "any_neutral"


def _topic(turn: Turn, part: Analysis) -> str | None:
    """The topic, without the capital that it has only because it opens the sentence."""
    topic = topic_of(part)
    if not topic or not turn.text.startswith(topic) or part.act in ("name", "named"):
        return topic
    proper = any(m.start == 0 and not m.entity.en.islower() for m in turn.mentions)
    return topic if proper or not topic[1:].islower() else topic.lower()
