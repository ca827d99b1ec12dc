"""The `visad` source: replies written by the generator, less those that it should not say."""

import logging
import threading
from typing import TYPE_CHECKING, Any

from chatterbot import ChatBot

from adapters import acts, briefing
from adapters.candidate import Candidate
from adapters.claims import claims_a_life, invents
from adapters.composition import Composition, compose, least_question, needs_a_question
from adapters.source import Source
from adapters.turn import Turn
from knowledge.questions import asks_whether
from models.errors import RapportError
from models.language import fold, language_of, sentences, wording

if TYPE_CHECKING:
    from models.visad.generator import Generator

CANDIDATES = 4
_EVIDENCE, _WHERE_UNSURE, _WHERE_WRITTEN_IS_BETTER = 7.0, 1.0, -7.0
_PER_NAT = 0.8  # The evidence that a reply loses for being less likely than the best.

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
        if turn.act == "ask_fact" or _checks_an_own_fact(turn):
            return []
        if not (generator := self._generator()):
            return []
        # It garbles what it is told, and the user's own facts must keep their wording.
        named = [e for e in turn.entities if e.own is None and not e.en.islower()]
        facts = [fact for fact in briefing.linked_facts(turn) if fact.start in named][:1]
        messages = briefing.messages(turn, facts, self.resources.knowledge)
        known = " ".join([turn.memory.name, *(m.text for m in messages), messages[-1].fact])
        said = {wording(sentence) for reply in turn.before.said for sentence in sentences(reply)}

        def may_say(text: str) -> bool:
            is_new = wording(text) not in said and language_of(text) == turn.language
            is_made_up = invents(text, known, may_name=turn.act in acts.SEEKING_IDEAS)
            return is_new and not is_made_up and not claims_a_life(text)

        dialogue, seed = [message.text for message in messages], turn.draw.getrandbits(32)
        must_ask = needs_a_question(dialogue) and not turn.act.startswith("ask_")
        least = least_question(dialogue)
        drafts = generator.replies(messages, CANDIDATES, seed, must_ask=must_ask, give_up_at=least)
        replies = compose(drafts, dialogue, may_say)
        best = max((reply.log_probability for reply in replies), default=0)
        return [
            Candidate(
                reply.text,
                self.name,
                _evidence(turn, reply) - _PER_NAT * (best - reply.log_probability),
                facts=briefing.stated(facts, reply.text, turn),
                impressions=reply.impressions,
            )
            for reply in replies
        ]

    def _generator(self) -> Generator | None:
        """A generator that cannot be loaded is reported once, and not tried again."""
        try:
            return None if self._is_unavailable.is_set() else self.resources.generator
        except RapportError as error:
            self._is_unavailable.set()
            _log.warning("Chatting without the generator. %s", error)
            return None


def _checks_an_own_fact(turn: Turn) -> bool:
    """A yes-or-no question about a name in the user's graph, which it would answer at random."""
    named = {e for e in (*turn.entities, *turn.before.focus) if not e.en.islower()}
    return any(p.facts[0].start in named for p in turn.paths) and asks_whether(fold(turn.text))


def _evidence(turn: Turn, reply: Composition) -> float:
    is_delicate = turn.act in acts.GRAVE or turn.before.is_grave
    is_routine = turn.act in acts.ROUTINE and turn.act_is_clear
    if is_delicate or is_routine or any(rival.is_tailored for rival in turn.offered):
        return _WHERE_WRITTEN_IS_BETTER
    return _WHERE_UNSURE if reply.is_doubtful or turn.act in acts.EMPTY else _EVIDENCE
