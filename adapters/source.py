"""The base of every candidate source. Each is also a logic adapter that works by itself."""

import math
from typing import Any, ClassVar

from chatterbot import ChatBot
from chatterbot.conversation import Statement
from chatterbot.logic import LogicAdapter

from adapters.candidate import Candidate, Precedence
from adapters.resources import Resources
from adapters.turn import Conversation, Turn, begin_turn


class TurnAdapter(LogicAdapter):  # type: ignore[misc]
    """Takes shared `resources` from the ChatBot's keyword arguments, or loads the defaults."""

    def __init__(
        self, chatbot: ChatBot, resources: Resources | None = None, **options: Any
    ) -> None:
        super().__init__(chatbot, **options)
        self.resources = resources or Resources()

    def turn_for(self, statement: Statement, parameters: dict[str, Any] | None) -> Turn:
        """The turn that the caller passed, or else the first turn of a new conversation."""
        turn: Turn | None = (parameters or {}).get("turn")
        return turn or begin_turn(statement.text, Conversation(), self.resources)


class Source(TurnAdapter):
    name: ClassVar[str]
    is_slow: ClassVar[bool] = False
    """A slow source is not asked when a quick one has an answer that takes precedence."""

    def warm_up(self) -> None:
        """Load whatever would otherwise hold up the first turn that needs it."""

    def propose(self, turn: Turn) -> list[Candidate]:
        """Replies for this turn: none, if it has nothing relevant."""
        raise NotImplementedError

    def process(
        self,
        statement: Statement,
        additional_response_selection_parameters: dict[str, Any] | None = None,
    ) -> Statement:
        candidates = self.propose(
            self.turn_for(statement, additional_response_selection_parameters)
        )
        if not candidates:
            return Statement("", confidence=0)
        best = max(candidates, key=lambda candidate: (candidate.precedence, candidate.evidence))
        sure = best.precedence > Precedence.ORDINARY
        return Statement(best.text, confidence=1 if sure else 1 / (1 + math.exp(-best.evidence)))
