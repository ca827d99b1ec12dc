"""The `llm` source: a larger model on an OpenAI-compatible server that the user names."""

import re
from typing import Any

from chatterbot import ChatBot

from adapters import briefing
from adapters.candidate import Candidate
from adapters.llm_client import ChatCompletions
from adapters.source import Source
from adapters.turn import Turn
from models.errors import RapportError
from models.language import Language, join_sentences, language_of, sentences

_FACTS = 6
_GIST_SENTENCES = 2
_EVIDENCE = 12.0  # The user chose this model, so it is ahead of the small one on equal merit.
_INSTRUCTIONS = (
    "You are Rapport, a friendly chatbot. You are a computer program, with no body, family or "
    "past. Reply in plain text, in one to three sentences unless asked for more. Notes in brackets "
    "at the end of a message are not the user's words: they say how the user seems to feel, and "
    "give facts that you can trust. Suit the feeling, use a fact only where it helps, and never "
    "mention the notes. If you do not know something, say so. "
)
_IN_LANGUAGE: dict[Language, str] = {"en": "Reply in English.", "zh": "请用中文回答。"}
_THINKING = re.compile(r"(?s)^.*</think>|<think>.*")


class LlmSource(Source):
    name = "llm"
    is_slow = True

    def __init__(self, chatbot: ChatBot, **options: Any) -> None:
        super().__init__(chatbot, **options)
        if not self.resources.settings.llm.model:
            raise RapportError("The llm source needs a model. Name one with --llm MODEL.")
        self._server = ChatCompletions(self.resources.settings.llm)
        self._server.warm_up()

    def propose(self, turn: Turn) -> list[Candidate]:
        facts = briefing.linked_facts(turn)[:_FACTS]
        messages = [{"role": "system", "content": _INSTRUCTIONS + _IN_LANGUAGE[turn.language]}]
        for place, message in enumerate(briefing.messages(turn, facts, self.resources.knowledge)):
            role = ("user", "assistant")[place % 2]
            messages.append({"role": role, "content": message.text + message.notes})
        answer, was_cut_off = self._server.complete(messages, turn.draw.getrandbits(31))
        parts = sentences(" ".join(_THINKING.sub("", answer).split()))
        text = join_sentences(parts[:-1] if was_cut_off else parts, turn.language)
        if not text:
            raise RapportError("It gave no whole sentence. Raise llm.max_tokens, or change model.")
        # An answer may be all in the other language if that was asked for, but it is less likely.
        evidence = _EVIDENCE * (language_of(text, turn.language) == turn.language)
        gist = join_sentences(parts[:_GIST_SENTENCES], turn.language)
        stated = briefing.stated(facts, text, turn)
        return [Candidate(text, self.name, evidence, facts=stated, gist=gist)]
