"""The `visad` source: replies written by the generator, less those that it should not say."""

import logging
import threading
from statistics import fmean
from typing import TYPE_CHECKING, Any

from chatterbot import ChatBot

from adapters import acts, briefing
from adapters.candidate import Candidate
from adapters.claims import claims_a_life, invents
from adapters.source import Source
from adapters.turn import Turn
from models.errors import RapportError
from models.language import join_sentences, language_of, sentences, wording

if TYPE_CHECKING:
    from models.visad.generator import Draft, Generator

CANDIDATES = 4
_ENDINGS = tuple(".!?。！？")
# A draft's evidence is that of its occasion, and more the likelier its tokens are.
_EVIDENCE, _EVIDENCE_WHERE_WRITTEN_IS_BETTER = 5.0, -3.0
_PER_LOG_PROBABILITY, _USUAL_LOG_PROBABILITY = 3.0, -1.2

_log = logging.getLogger(__name__)


class VisadSource(Source):
    name = "visad"
    is_slow = True

    def __init__(self, chatbot: ChatBot, **options: Any) -> None:
        super().__init__(chatbot, **options)
        self._is_unavailable = threading.Event()

    def warm_up(self) -> None:
        self._generator()

    def propose(self, turn: Turn) -> list[Candidate]:
        if turn.language not in self.resources.settings.models.backbone_languages:
            return []
        # It is too small to know facts. What the graph lacks, the bot says that it does not know.
        if turn.act == "ask_fact" or not (generator := self._generator()):
            return []
        named = [entity for entity in turn.entities if not entity.en.islower()]
        facts = [fact for fact in briefing.linked_facts(turn) if fact.start in named][:1]
        messages = briefing.messages(turn, facts, self.resources.graph)
        known = " ".join([turn.memory.name, *(m.text for m in messages), messages[-1].fact])
        found = []
        for draft in generator.replies(messages, CANDIDATES, turn.draw.getrandbits(32)):
            text = _whole_sentences(draft, turn)
            if _may_be_said(text, turn) and not invents(
                text, known, turn.act in acts.SEEKING_IDEAS
            ):
                likelihood = _PER_LOG_PROBABILITY * (
                    fmean(draft.log_probabilities) - _USUAL_LOG_PROBABILITY
                )
                candidate = Candidate(
                    text,
                    self.name,
                    _evidence(turn) + likelihood,
                    facts=briefing.stated(facts, text, turn),
                    impressions=draft.impressions,
                )
                found.append(candidate)
        return found

    def _generator(self) -> "Generator | None":
        """A generator that cannot be loaded is reported once, and not tried again."""
        try:
            return None if self._is_unavailable.is_set() else self.resources.generator
        except RapportError as error:
            self._is_unavailable.set()
            _log.warning("Chatting without the generator. %s", error)
            return None


def _whole_sentences(draft: "Draft", turn: Turn) -> str:
    """Without an unfinished sentence, or one that the bot has said before."""
    said = {wording(sentence) for reply in turn.before.said for sentence in sentences(reply)}
    parts = [part for part in sentences(draft.text) if part.endswith(_ENDINGS)]
    return join_sentences([part for part in parts if wording(part) not in said], turn.language)


def _may_be_said(text: str, turn: Turn) -> bool:
    return bool(text) and language_of(text) == turn.language and not claims_a_life(text)


def _evidence(turn: Turn) -> float:
    is_delicate = turn.act in acts.GRAVE or turn.before.is_grave
    is_routine = turn.act in acts.ROUTINE and turn.act_is_clear
    return _EVIDENCE_WHERE_WRITTEN_IS_BETTER if is_delicate or is_routine else _EVIDENCE
