"""What /why shows: a turn's readings, entities, graph path, impressions and candidates."""

import contextlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from app.messages import printable
from knowledge.schema import relation_name
from models.errors import RapportError

if TYPE_CHECKING:
    from adapters.resources import Resources
    from adapters.turn import Turn
    from knowledge.graph import Fact
    from models.visad.mapping import VisualImpression

_FACTS_PER_HOP = 3


def explain(turn: Turn, resources: Resources) -> Group:
    mood, whole = turn.measured.mood, turn.utterance.whole
    rows = {
        "Readings": [_reading(channel, turn) for channel in turn.measured.readings],
        "Mood": [f"W {mood.affect:+.2f}, C {mood.certainty:.2f}, R {mood.friendliness:.2f}"],
        "Heard as": [f"{turn.act} ({whole.acts[turn.act]:.2f})", *filter(None, [whole.topic])],
        "Subject": [turn.subject.name] if turn.subject else [],
        "Entities": [
            f"{entity.name(turn.language)} ({entity.kind or 'yours'})" for entity in turn.discussed
        ],
        "Graph path": [_arrow(fact, turn) for fact in turn.ranking[0].candidate.facts],
    }
    for hop, ripple in enumerate(turn.ripples, 1):
        nearest = [fact for fact in ripple.facts if fact.end.node or fact.end.own][:_FACTS_PER_HOP]
        rows[f"Hop {hop}"] = [f"{len(ripple.facts)} facts", *(_arrow(f, turn) for f in nearest)]
    impressions = _impressions(turn, resources)
    rows |= {title: [f"{i.word} → {i.image}" for i in some] for title, some in impressions.items()}
    if turn.faults:
        rows["Failed"] = [f"{part}: {why}" for part, why in turn.faults.items()]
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
    if not (folder := resources.settings.models.pictures):
        return Group(summary, candidates)
    from app.pictures import gallery

    pictures = (
        Group(Text(title, "bold"), gallery(some, folder))
        for title, some in impressions.items()
        if some
    )
    return Group(summary, *pictures, candidates)


def _reading(channel: str, turn: Turn) -> str:
    from perception.nonverbal import doubt

    if r := turn.measured.readings[channel]:
        return f"{channel}: {r.label}, valence {r.valence:+.2f}, confidence {r.confidence:.2f}"
    why = doubt(turn.observation.glances) if channel == "face" else ""
    return f"{channel}: none ({why})" if why else f"{channel}: none"


def _impressions(turn: Turn, resources: Resources) -> dict[str, Sequence[VisualImpression]]:
    """The post's and the reply's, and those that VisAD planned if it wrote the reply."""
    from models.visad.content_words import content_words

    reply = turn.ranking[0].candidate
    found: dict[str, Sequence[VisualImpression]] = {}
    with contextlib.suppress(RapportError):  # A user's own encoder may have no mapping.
        for title, text in (("Post's words", turn.text), ("Reply's words", reply.text)):
            found[title] = resources.image_table.impressions(content_words(text))
    return found if reply.impressions is None else found | {"Planned words": reply.impressions}


def _arrow(fact: Fact, turn: Turn) -> str:
    head, relation, tail = fact.triple(turn.language)
    return f"{head} → {relation_name(relation, turn.language)} → {tail}"
