"""What /why shows: a turn's readings, entities, graph path and candidates."""

from typing import TYPE_CHECKING

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from app.messages import printable
from knowledge.schema import relation_name

if TYPE_CHECKING:
    from adapters.turn import Turn
    from knowledge.graph import Fact

_FACTS_PER_HOP = 3


def explain(turn: "Turn") -> Group:
    mood, whole = turn.mood, turn.utterance.whole
    readings = [
        f"{channel}: {r.label}, valence {r.valence:+.2f}, confidence {r.confidence:.2f}"
        for channel, r in turn.readings.items()
        if r
    ]
    rows = {
        "Readings": readings or ["no channel was sure"],
        "Mood": [f"W {mood.affect:+.2f}, C {mood.certainty:.2f}, R {mood.friendliness:.2f}"],
        "Heard as": [f"{turn.act} ({whole.acts[turn.act]:.2f})", *filter(None, [whole.topic])],
        "Subject": [turn.subject.name] if turn.subject else [],
        "Entities": [f"{entity.name(turn.language)} ({entity.kind})" for entity in turn.discussed],
        "Graph path": [_arrow(fact, turn) for fact in turn.ranking[0].candidate.facts],
    }
    for hop, ripple in enumerate(turn.ripples, 1):
        nearest = [fact for fact in ripple.facts if fact.end.node is not None][:_FACTS_PER_HOP]
        rows[f"Hop {hop}"] = [f"{len(ripple.facts)} facts", *(_arrow(f, turn) for f in nearest)]
    summary = Table.grid(padding=(0, 2))
    summary.add_column(style="bold", no_wrap=True)
    for title, items in rows.items():
        summary.add_row(title, Text(printable("; ".join(items)) or "none"))
    candidates = Table("score", "content", "emotion", "source", "reply", box=box.SIMPLE_HEAD)
    for scored in turn.ranking:
        numbers = (f"{value:.3f}" for value in (scored.score, scored.content, scored.emotion))
        candidates.add_row(
            *numbers, scored.candidate.source, Text(printable(scored.candidate.text))
        )
    return Group(summary, candidates)


def _arrow(fact: "Fact", turn: "Turn") -> str:
    head, relation, tail = fact.triple(turn.language)
    return f"{head} → {relation_name(relation, turn.language)} → {tail}"
