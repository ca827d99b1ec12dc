"""One conversation: each turn is answered, logged, and only then remembered."""

import time
import uuid
from collections import deque
from collections.abc import Callable
from typing import Any

from adapters.candidate import Scored
from adapters.turn import Conversation, Turn, end_turn
from app.bot import Bot
from app.log.store import Log
from app.messages import checked, printable
from perception.observation import NOTHING, Observation
from perception.reading import described

_CHARTED_TURNS = 40


class Chat:
    def __init__(
        self,
        bot: Bot,
        log: Log | None,
        name: str = "default",
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.bot, self._log, self._name, self._clock = bot, log, name, clock
        self.restart()

    def restart(self) -> None:
        self.conversation = Conversation()
        self.last_turn: Turn | None = None
        self.moods = deque([self.conversation.mood], _CHARTED_TURNS)
        self._key = uuid.uuid4().hex
        self._began: float | None = None

    def say(self, text: str, seen: Observation = NOTHING) -> dict[str, Any]:
        """The turn's record. If this is interrupted, the conversation is as it was."""
        heard_at = self._clock()
        turn = self.bot.respond(checked(text), self.conversation, seen)
        after, now = end_turn(turn), self._clock()
        record = _record(self._name, turn, 1000 * (now - heard_at))
        began = heard_at if self._began is None else self._began
        if self._log:
            self._log.add(self._key, record, now - began)
        self.conversation, self.last_turn, self._began = after, turn, began
        self.moods.append(after.measured.mood)
        return record


def _record(name: str, turn: Turn, latency_ms: float) -> dict[str, Any]:
    winner = turn.ranking[0].candidate
    return {
        "conversation": name,
        "turn": turn.before.turns + 1,
        "text": turn.text,
        "reply": printable(winner.text),
        "source": winner.source,
        "language": turn.language,
        "act": turn.act,
        "W": turn.measured.mood.affect,
        "C": turn.measured.mood.certainty,
        "R": turn.measured.mood.friendliness,
        "channels": described(turn.measured.readings),
        "spoken": bool(
            (speech := turn.observation.speech) and printable(speech.words) == turn.text
        ),
        "entities": [entity.name(turn.language) for entity in turn.discussed],
        "facts": [list(fact.triple(turn.language)) for fact in winner.facts],
        "latency_ms": round(latency_ms, 1),
        "failures": turn.faults,
        "candidates": [_candidate_record(scored) for scored in turn.ranking],
    }


def _candidate_record(scored: Scored) -> dict[str, Any]:
    record: dict[str, Any] = {
        "text": printable(scored.candidate.text),
        "source": scored.candidate.source,
        "content": scored.content,
        "emotion": scored.emotion,
        "score": scored.score,
        "fit": scored.fit,
    }
    if (impressions := scored.candidate.impressions) is not None:
        record["content_words"] = [impression.word for impression in impressions]
        record["impressions"] = [impression.image for impression in impressions]
    return record
