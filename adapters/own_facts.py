"""The `facts` source's answers from the user's own graph."""

from adapters.candidate import Candidate, Precedence
from adapters.phrasing import phrase
from adapters.turn import Turn
from knowledge.grounding import Knowledge, of_the_starter
from knowledge.own.questions import GOOD_ODDS, SURE_ODDS
from models.language import join_sentences, sentences


def answer(turn: Turn, knowledge: Knowledge, source: str, is_contested: bool) -> list[Candidate]:
    """Where the starter graph accounts for every word of the question, only a sure path wins."""
    if not turn.paths or (path := turn.paths[0]).odds < (SURE_ODDS if is_contested else GOOD_ODDS):
        return []
    if path.describes and turn.act == "ask_more" and set(path.facts) <= set(turn.before.told):
        return []
    told = knowledge.tell(path.facts, turn.language)
    text = join_sentences([phrase(turn, "verdict_yes")[0] * path.confirms, told], turn.language)
    last = path.facts[-1]
    ends = [fact.end for fact in path.facts if fact.relation == last.relation]
    leads_to = [end for end in ends if len(ends) == 1 and knowledge.own.has_facts(end.own)]
    focus = (path.facts[0].start, last.start, *leads_to, *of_the_starter(turn.entities))
    return [
        Candidate(
            text,
            source,
            precedence=Precedence.OWN,
            facts=path.facts,
            focus=tuple(dict.fromkeys(focus)),
            asked=path.asked,
            gist=sentences(told)[0],
        )
    ]
