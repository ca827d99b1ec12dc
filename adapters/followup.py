"""The `followup` source: an acknowledgement and a question about what was said."""

import math
import re

from adapters import acts
from adapters.candidate import Candidate, Precedence
from adapters.cues import cued_reply
from adapters.memory import topic_of
from adapters.phrasing import fresh, phrase
from adapters.source import Source
from adapters.turn import Turn
from knowledge.sentences import listed
from models.encoder import Analysis
from models.language import join_sentences
from perception.certainty import PLAIN_FEELING

_PLAUSIBLE_ACT = 0.4
_PER_ACT = 4
# A subject's questions take it that the user is involved, which a wish or a friend does not show.
_ON_A_SUBJECT = (acts.TELLING | acts.CONTINUING | acts.ASKING_FOR_A_VIEW) - {
    "person",
    "wish",
    "ate",
}
_ASKS_DISLIKES = re.compile(r"(?i)dislike|hate|n[o'’]t (like|stand)|不喜欢|讨厌|不爱")


class FollowupSource(Source):
    name = "followup"

    def propose(self, turn: Turn) -> list[Candidate]:
        if recalled := self._recalled(turn):
            return [Candidate(recalled, self.name, precedence=Precedence.ANSWER)]
        if turn.before.is_grave and turn.act in ("thanks", "goodbye"):  # Polite, and not glad.
            text, template = phrase(turn, f"{turn.act}_in_trouble")
            return [Candidate(text, self.name, precedence=Precedence.ANSWER, template=template)]
        if cued := cued_reply(turn, self.name):
            return [cued]
        found = self._personal(turn)
        whole = turn.utterance.whole
        if turn.carries_on_trouble:
            grieving = set(turn.before.acts[-3:]) & acts.GRIEF
            found += self._offer(turn, "grieving" if grieving else "after_trouble", 1.0)
        else:
            found += self._on_the_subject(turn)
            for act, probability in whole.acts.items():
                if probability >= _PLAUSIBLE_ACT and act not in acts.SAFETY:
                    topic = _topic(turn, whole) if act == whole.act and turn.act_is_clear else None
                    found += self._offer(turn, act, 4 * math.log(probability), topic)
        # A reply that fits anything: a real rival only when the act is in doubt.
        text, template = phrase(turn, _general_occasion(turn))
        evidence = -10.0 if found and turn.act_is_clear else -3.0
        return [*found, Candidate(text, self.name, evidence, template=template)]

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

    def _on_the_subject(self, turn: Turn) -> list[Candidate]:
        """A nod, and the subject's question that best follows what has been said."""
        subject, act = turn.subject, turn.act
        if subject is None or act not in _ON_A_SUBJECT:
            return []
        asked = act in acts.ASKING_FOR_A_VIEW
        unused = [
            t for t in (subject.views if asked else subject.questions) if t not in turn.before.said
        ]
        if not unused or (turn.mood.affect < 0 and act != "difficulty"):
            return []
        relevance = self.resources.encoder.relevance((*turn.before.history, turn.text), unused)
        line = unused[int(relevance.argmax())]
        text = line if asked else join_sentences([_nod(turn), line], turn.language)
        evidence = 3.5 if asked or act in acts.CONTINUING else 1.0
        return [Candidate(text, self.name, evidence, template=line)]

    def _personal(self, turn: Turn) -> list[Candidate]:
        """Replies that use the user's name or likes."""
        memory, known = turn.memory, turn.before.memory
        topics = [like for like in memory.likes if not like.startswith("to ")]
        new_likes = [like for like in topics if like not in known.likes]
        replies: list[tuple[str, str]] = []
        evidence, greets_by_name = 4.0, memory.name != known.name and turn.mood.affect >= 0
        if greets_by_name:
            occasion = "name_and_like" if new_likes else "name"
            topic = new_likes[0] if new_likes else memory.name
            only_a_name = turn.act in ("name", "greet", "home") or new_likes
            replies = fresh(turn, occasion, name=memory.name, topic=topic) if only_a_name else []
        elif turn.act == "goodbye":
            replies, evidence = fresh(turn, "named_goodbye", name=memory.name), 2.0
        elif _has_run_dry(turn):
            liked = turn.draw.choice(topics) if topics else None
            replies, evidence = (
                fresh(turn, "back_to_like", topic=liked) + fresh(turn, "opener"),
                3.0,
            )
        return [
            Candidate(text, self.name, evidence, template=form, is_tailored=greets_by_name)
            for text, form in replies[:1]
        ]

    def _recalled(self, turn: Turn) -> str:
        memory, parts = turn.memory, []
        heard = {part.act for part in (turn.utterance.whole, *turn.utterance.parts)}
        if "ask_my_name" in heard:
            parts.append(
                phrase(turn, "your_name" if memory.name else "ask_my_name", name=memory.name)
            )
        if "ask_my_likes" in heard:
            dislikes = _ASKS_DISLIKES.search(turn.text)
            tastes = memory.dislikes if dislikes else memory.likes
            occasion = "your_dislikes" if dislikes else "your_likes"
            likes = listed(tastes, turn.language) if tastes else None
            parts.append(phrase(turn, occasion if tastes else "ask_my_likes", likes=likes))
        return join_sentences([text for text, _ in parts], turn.language)


def _nod(turn: Turn) -> str:
    occasion = "nod_bare" if turn.act in acts.EMPTY else "nod"
    if turn.act == "difficulty":
        occasion = "nod_snag"
    elif turn.mood.affect > 0 or turn.act in ("like", "praise_thing", "enjoyed"):
        occasion = "nod_glad"
    nods = [text for text, _ in fresh(turn, occasion)]
    recent = turn.before.history
    return next((nod for nod in nods if not any(t.startswith(nod) for t in recent)), nods[0])


def _has_run_dry(turn: Turn) -> bool:
    """Two turns running with nothing in them: time for the bot to bring a subject."""
    recent = (*turn.before.acts[-1:], turn.act)
    return len(recent) == 2 and all(act in acts.EMPTY for act in recent) and not turn.mood.troubled


def _general_occasion(turn: Turn) -> str:
    """Sympathy or gladness is kept low-key unless the feeling is plain."""
    sureness = max((reading.confidence for reading in turn.readings.values() if reading), default=0)
    if turn.mood.affect < 0:
        return (
            "any_negative" if sureness >= PLAIN_FEELING and not turn.mood.irritated else "any_snag"
        )
    if turn.text.endswith(("?", "？")) or (turn.act.startswith("ask_") and turn.act_is_clear):
        return "any_question"
    return "any_positive" if turn.mood.affect > 0 and sureness >= PLAIN_FEELING else "any_neutral"


def _topic(turn: Turn, part: Analysis) -> str | None:
    """The topic, without the capital that it has only because it opens the sentence."""
    topic = topic_of(part)
    if topic and part.act in ("like", "dislike", "learning") and _infinitive(topic, turn.text):
        return None  # "Swim" is not a noun in "to swim".
    if topic and part.act in ("got", "making"):  # Once mentioned, "a bike" is "the bike".
        topic = re.sub(r"^an? ", "the ", topic)
    if not topic or not turn.text.startswith(topic) or part.act in ("name", "named"):
        return topic
    proper = any(m.start == 0 and not m.entity.en.islower() for m in turn.mentions)
    return topic if proper or not topic[1:].islower() else topic.lower()


def _infinitive(topic: str, text: str) -> bool:
    return bool(re.search(rf"(?:like|love|hate|learn\w*|how) to {re.escape(topic)}", text))
