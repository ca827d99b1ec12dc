"""The ripple reranker: the logic adapter that pools its sources' candidates and picks one."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

from chatterbot import ChatBot
from chatterbot.conversation import Statement

from adapters.candidate import Candidate, Precedence, Scored
from adapters.catalogue import SOURCES
from adapters.decency import is_indecent
from adapters.phrasing import phrase
from adapters.safety import SafetySource
from adapters.scoring import fits, score
from adapters.source import Source, TurnAdapter
from adapters.stock import StockSource
from adapters.turn import Turn
from models.errors import RapportError
from models.language import wording
from models.storage_faults import explanation

_STEERING = 12.0  # Log odds against saying again what was just rejected.

_log = logging.getLogger(__name__)


class RippleReranker(TurnAdapter):
    def __init__(self, chatbot: ChatBot, **options: Any) -> None:
        super().__init__(chatbot, **options)
        settings, replies = self.resources.settings, self.resources.settings.replies
        classes = [SafetySource, *(resolve_name(SOURCES[name]) for name in settings.sources)]
        own = [source(chatbot, resources=self.resources) for source in classes]
        self._slow = [source for source in own if source.is_slow]
        self._quick: list[Source | StockSource] = [
            *(source for source in own if not source.is_slow),
            *(StockSource(chatbot, path, replies.adapter_timeout_s) for path in replies.adapters),
        ]

    def warm_up(self) -> None:
        for source in self._slow:
            source.warm_up()

    def process(
        self,
        statement: Statement,
        additional_response_selection_parameters: dict[str, Any] | None = None,
    ) -> Statement:
        turn = self.turn_for(statement, additional_response_selection_parameters)
        scored = self._scored(self._steered(self._suitable(self._pool(turn), turn), turn), turn)
        turn.ranking[:] = sorted(scored, key=lambda s: -s.score)
        winner = turn.ranking[0]
        return Statement(winner.candidate.text, confidence=winner.score)

    def _pool(self, turn: Turn) -> list[Candidate]:
        turn.offered[:] = allowed = _gather(self._quick, turn)
        if not any(candidate.precedence for candidate in allowed):
            allowed += _gather(self._slow, turn)
        if not allowed:
            text, template = phrase(turn, "nothing")
            return [Candidate(text, "fallback", template=template)]
        highest = max(candidate.precedence for candidate in allowed)
        return list({c.text: c for c in allowed if c.precedence == highest}.values())

    def _scored(self, pool: list[Candidate], turn: Turn) -> list[Scored]:
        # Evidence counts only against the best on offer, or y would saturate and stop deciding.
        strongest = max(candidate.evidence for candidate in pool)
        pool = [replace(c, evidence=c.evidence - strongest) for c in pool]
        context = (*turn.before.history, turn.text)
        return score(pool, context, turn.mood, turn.ripples, self.resources)

    def _suitable(self, pool: list[Candidate], turn: Turn) -> list[Candidate]:
        """Unless α is 0, a reply that jars with the user's feeling is dropped."""
        settings = self.resources.settings.replies
        if settings.alpha == 0 or turn.mood.affect == 0:
            return pool
        fitting = zip(pool, fits(pool, turn.mood, self.resources).tolist(), strict=True)
        return [candidate for candidate, fit in fitting if fit >= settings.least_fit] or pool

    def _steered(self, pool: list[Candidate], turn: Turn) -> list[Candidate]:
        """After a thumbs down, the more a reply is like the last one, the less it counts."""
        if not turn.rejects_last_reply:
            return pool
        encoder = self.resources.encoder
        texts = [turn.before.history[-1], *(candidate.text for candidate in pool)]
        meanings = encoder.heads.meanings(encoder.vectors(texts))
        return [
            replace(candidate, evidence=candidate.evidence - _STEERING * likeness)
            for candidate, likeness in zip(pool, (meanings[1:] @ meanings[0]).tolist(), strict=True)
        ]


def _gather(sources: Sequence[Source | StockSource], turn: Turn) -> list[Candidate]:
    offered: list[Candidate] = []
    for source in sources:
        try:
            offered += [c for c in source.propose(turn) if _may_be_said(c, turn)]
        except Exception as error:  # The turn goes on without it.
            why = str(error) if isinstance(error, RapportError) else _cause(error)
            turn.failures[source.name] = why
            _log.warning("The %s source failed: %s", source.name, why)
    return offered


def _cause(error: Exception) -> str:
    """An OSError may be about a stock adapter's network, and then the remedy is not ours."""
    return (None if isinstance(error, OSError) else explanation(error)) or repr(error)


def _may_be_said(candidate: Candidate, turn: Turn) -> bool:
    if not candidate.text.strip() or is_indecent(candidate.text):
        return False
    is_echo = wording(candidate.text) == wording(turn.text)
    return candidate.precedence == Precedence.TAUGHT or not is_echo
