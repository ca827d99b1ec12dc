"""Any ChatterBot logic adapter, as a candidate source."""

import math

from chatterbot import ChatBot, utils
from chatterbot.conversation import Statement
from chatterbot.logic import LogicAdapter

from adapters.candidate import Candidate
from adapters.turn import Turn
from models.errors import RapportError


class StockSource:
    def __init__(self, chatbot: ChatBot, import_path: str) -> None:
        try:
            utils.validate_adapter_class(import_path, LogicAdapter)
            self._adapter = utils.initialize_class(import_path, chatbot)
        except Exception as error:  # Someone else's constructor can raise anything.
            raise RapportError(
                f"Could not load the logic adapter {import_path} ({' '.join(str(error).split())}). "
                "Correct it or remove it from replies.adapters."
            ) from error
        self.name: str = self._adapter.class_name

    def propose(self, turn: Turn) -> list[Candidate]:
        index = self._adapter.chatbot.tagger.get_text_index_string(turn.text)
        statement = Statement(turn.text, search_text=index)
        if not self._adapter.can_process(statement):
            return []
        response = self._adapter.process(statement, {})
        if not response.confidence:
            return []
        confidence = min(response.confidence, 0.999)
        return [Candidate(response.text, self.name, math.log(confidence / (1 - confidence)))]
