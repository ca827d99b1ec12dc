"""The `facts` source's answers from the user's own graph."""

from adapters.candidate import Candidate, Precedence
from adapters.phrasing import phrase
from adapters.turn import Turn
from knowledge.grounding import Knowledge, of_the_starter
from models.language import Language, join_sentences, sentences

# The matcher's log odds from which a path is the answer. It is surer of itself in Chinese, which it
# learnt from many more questions.
_GOOD_ODDS: dict[Language, float] = {"en": -0.5, "zh": 1.0}
_WORTH_OFFERING = -3.0
_OVER_THE_STARTER = 1.0


def answer(turn: Turn, knowledge: Knowledge, source: str, is_contested: bool) -> list[Candidate]:
    """Where the starter graph accounts for every word of the question, it takes better odds."""
    least = _GOOD_ODDS[turn.language] + _OVER_THE_STARTER * is_contested
    if not turn.paths or (path := turn.paths[0]).odds < least:
        return []
    if path.describes and turn.act == "ask_more" and set(path.facts) <= set(turn.before.told):
        return []
    told = knowledge.tell(path.facts, turn.language)
    text = join_sentences([phrase(turn, "verdict_yes")[0] * path.confirms, told], turn.language)
    return [_candidate(text, told, Precedence.OWN, turn, knowledge, source)]


def closest(turn: Turn, knowledge: Knowledge, source: str) -> list[Candidate]:
    """A path that may or may not be the answer, offered as such."""
    if not turn.paths or (path := turn.paths[0]).odds < _WORTH_OFFERING or path.describes:
        return []
    told = knowledge.tell(path.facts, turn.language)
    text = phrase(turn, "closest_fact", fact=told)[0]
    return [_candidate(text, told, Precedence.STORED_ANSWER, turn, knowledge, source)]


def _candidate(
    text: str, told: str, precedence: Precedence, turn: Turn, knowledge: Knowledge, source: str
) -> Candidate:
    path = turn.paths[0]
    last = path.facts[-1]
    ends = [fact.end for fact in path.facts if fact.relation == last.relation]
    leads_to = [end for end in ends if len(ends) == 1 and knowledge.own.has_facts(end.own)]
    focus = (path.facts[0].start, last.start, *leads_to, *of_the_starter(turn.entities))
    return Candidate(
        text,
        source,
        precedence=precedence,
        facts=path.facts,
        focus=tuple(dict.fromkeys(focus)),
        asked=path.asked,
        gist=sentences(told)[0],
    )
