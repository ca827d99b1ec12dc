"""The `bestmatch` source: stock ChatterBot's way of answering, to compare Rapport with."""

from typing import Any

from chatterbot import ChatBot
from chatterbot.conversation import Statement
from chatterbot.logic import BestMatch

from adapters.candidate import Candidate
from adapters.retrieval import content_words
from adapters.source import Source
from adapters.turn import Turn
from models.language import language_of, wording


class BestMatchSource(Source):
    name = "bestmatch"

    def __init__(self, chatbot: ChatBot, **options: Any) -> None:
        super().__init__(chatbot, **options)
        self._stock = BestMatch(chatbot)

    def propose(self, turn: Turn) -> list[Candidate]:
        # Its own tagger would also search by the words that carry meaning. It answers at random
        # when nothing matches, which must not be in the other language.
        keys = " ".join(map(wording, sorted(content_words(turn.text)))) or wording(turn.text)
        statement = Statement(turn.text, search_text=keys, conversation="none")
        reply = self._stock.process(statement, {}).text
        return [Candidate(reply, self.name)] if language_of(reply) == turn.language else []
