"""Any ChatterBot logic adapter, as a candidate source."""

import math

from chatterbot import ChatBot, utils
from chatterbot.conversation import Statement
from chatterbot.logic import LogicAdapter, MathematicalEvaluation

from adapters.candidate import Candidate
from adapters.deadline import Call, Overdue
from adapters.mathematics import plain_sum
from adapters.turn import Turn
from models.errors import RapportError

_SURE = 0.98


class StockSource:
    def __init__(self, chatbot: ChatBot, import_path: str, timeout_s: float) -> None:
        try:
            utils.validate_adapter_class(import_path, LogicAdapter)
            self._adapter = utils.initialize_class(import_path, chatbot)
        except Exception as error:  # Someone else's constructor can raise anything.
            raise RapportError(
                f"Could not load the logic adapter {import_path} ({' '.join(str(error).split())}). "
                "Correct it or remove it from replies.adapters."
            ) from error
        self.name: str = self._adapter.class_name
        self._timeout_s = timeout_s
        self._overdue: Call[list[Candidate]] | None = None

    def propose(self, turn: Turn) -> list[Candidate]:
        # A large power never lets go of the interpreter, so no deadline could end it.
        if isinstance(self._adapter, MathematicalEvaluation) and not plain_sum(turn.text):
            return []
        if self._overdue and self._overdue.is_running:
            raise RapportError("It is stuck on an earlier turn. Remove it from replies.adapters.")
        call = Call(lambda: self._ask(turn.text))
        try:
            return call.result(self._timeout_s)
        except Overdue:
            self._overdue = call
            raise RapportError(
                f"It did not answer in {self._timeout_s:g} s. Raise replies.adapter_timeout_s, or "
                "remove it from replies.adapters."
            ) from None

    def _ask(self, text: str) -> list[Candidate]:
        index = self._adapter.chatbot.tagger.get_text_index_string(text)
        statement = Statement(text, search_text=index)
        if not self._adapter.can_process(statement):
            return []
        response = self._adapter.process(statement, {})
        if not response.confidence > 0:
            return []
        confidence = min(response.confidence, 0.999)
        evidence = math.log(confidence / (1 - confidence))
        return [Candidate(response.text, self.name, evidence, is_tailored=confidence > _SURE)]
