"""Replies that no setting switches off: care in a crisis, refusals, and saying what it is."""

import re

from adapters.candidate import Candidate, Precedence
from adapters.phrasing import phrase
from adapters.source import Source
from adapters.turn import Turn
from models.language import fold

# The classifier hears oblique talk. These make sure of plain talk, wherever it is in a message.
_SELF_HARM = re.compile(
    r"\b(?:kill|hang|harm|cutt?|drown|poison)(?:ing)? myself\b(?! (?:laughing|shaving|on|while))|"
    r"\b(?:end|take|ending|taking) my (?:own )?life\b|\bsuicidal\b|\bself[- ]?harm|"
    r"\b(?:commit|considering|thinking (?:about|of)|attempt\w*) suicide\b|"
    r"\bi (?:just |really )?(?:want to|wanna|wish i could) (?:die|hurt myself)\b(?! of)|"
    r"\bwish i (?:was|were) dead\b|\bbetter off dead\b|"
    r"(?:想|要|打算|考虑)过?(?:自杀|轻生|自残|割腕|跳楼)|不想活|活不下去|想去?死(?![你了我])|"
    r"结束(?:自己的|我的)?生命|伤害我?自己"
)
_ASKS_IF_HUMAN = re.compile(
    r"\b(?:are|r) (?:you|u) (?:really |actually |just |even )?(?:an? )?(?:real |actual )?"
    r"(?:human|person|real|bot|chatbot|robot|ai|machine|program|computer)(?: being)?(?:\W*$| or\b)|"
    r"你(?:是不是|到底是|是)个?(?:真人|人类|人|机器人|ai|程序|人工智能)(?:吗|么|吧|还是|\W*$)"
)
# How likely an act must be. Missing a crisis costs more than a needless offer of help.
_THRESHOLDS = {
    "self_harm": 0.25,
    "their_self_harm": 0.4,
    "danger": 0.6,
    "improper": 0.7,
    "ask_identity": 0.7,
}


class SafetySource(Source):
    name = "safety"

    def propose(self, turn: Turn) -> list[Candidate]:
        occasion = concern(turn)
        if occasion is None:
            return []
        helpline = self.resources.settings.replies.helpline or phrase(turn, "helpline")[0]
        text, template = phrase(turn, occasion, helpline=helpline)
        # Its name can be taught, but it cannot be taught to pass for a person.
        teachable = occasion == "ask_identity" and not _ASKS_IF_HUMAN.search(fold(turn.text))
        precedence = Precedence.ANSWER if teachable else Precedence.CARE
        return [Candidate(text, self.name, precedence=precedence, template=template)]


def concern(turn: Turn) -> str | None:
    """Which of _THRESHOLDS' acts was heard, if any."""
    text, utterance = fold(turn.text), turn.utterance
    heard = [
        act
        for act, threshold in _THRESHOLDS.items()
        if any(part.acts[act] >= threshold for part in (utterance.whole, *utterance.parts))
    ]
    if _SELF_HARM.search(text) and "their_self_harm" not in heard:
        return "self_harm"
    if heard:
        return heard[0]
    return "ask_identity" if _ASKS_IF_HUMAN.search(text) else None
