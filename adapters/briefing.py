"""What the sources that write their own replies are told: recent turns, mood and facts."""

from adapters.turn import HISTORY, Turn
from knowledge.graph import Fact
from knowledge.grounding import Knowledge
from knowledge.schema import steps
from models.visad.prompt import Message

_LEAST_EXCHANGES = 2


def linked_facts(turn: Turn) -> list[Fact]:
    """The first hop's facts that can be put into words, the most relevant first."""
    facts = turn.ripples[0].facts if turn.ripples else ()
    named = {*turn.entities, *turn.before.focus}
    return [
        fact
        for fact in facts
        if (fact.start in named if fact.is_own else (fact.relation, fact.backwards) in steps())
    ]


def messages(turn: Turn, facts: list[Fact], knowledge: Knowledge) -> list[Message]:
    """The dialogue so far, ending with the user's message and the notes on it.

    The window jumps forward every few turns instead of sliding, so that on most turns a model has
    already read how the prompt begins.
    """
    turns, stride = turn.before.turns, HISTORY // 2 - _LEAST_EXCHANGES + 1
    exchanges = min(turns, _LEAST_EXCHANGES + (turns - _LEAST_EXCHANGES) % stride)
    earlier = turn.before.history[len(turn.before.history) - 2 * exchanges :]
    told = " ".join(knowledge.tell([fact], turn.language) for fact in facts)
    return [*map(Message, earlier), Message(turn.text, turn.mood.emotion, told)]


def stated(facts: list[Fact], reply: str, turn: Turn) -> tuple[Fact, ...]:
    """Those of the facts given that a reply passes on."""
    names = ((fact, fact.end.name(turn.language)) for fact in facts)
    return tuple(fact for fact, name in names if name in reply and name not in turn.text)
