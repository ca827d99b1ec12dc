"""`rapport study status`: enrolment, balance, and what needs the researcher's eye."""

from collections import Counter
from collections.abc import Iterator

from app.study import schema
from app.study.assignment import sequences
from app.study.freeze import protocol_changes
from app.study.store import Study


def status(study: Study) -> Iterator[str]:
    study.settle()
    frozen = study.frozen()
    protocol = frozen.protocol if frozen else study.protocol
    with study.database.reading() as db:
        people = db.execute(schema.participants.select()).all()
        sessions = db.execute(schema.sessions.select()).all()
    mark = "SIMULATED: " if protocol.simulated else "PILOT: " if study.is_pilot else ""
    yield mark + protocol.title
    design = f"{protocol.design.capitalize()} participants"
    yield f"{design}; {f'frozen at {frozen.at}' if frozen else 'not frozen'}"
    if frozen and (changes := protocol_changes(protocol, study.protocol)):
        yield f"The protocol has CHANGED since, so nobody can be run: {'; '.join(changes[:5])}"
    finished, withdrawn = sum(p.debriefed for p in people), frozen.withdrawn if frozen else 0
    yield f"Enrolled {len(people)}, finished {finished}, withdrawn {withdrawn}"
    counts = Counter((p.stratum, tuple(p.sequence)) for p in people)
    for stratum in sorted({p.stratum for p in people} or {""}):
        yield f"Allocation{f' ({stratum})' if stratum else ''}:"
        for sequence in sequences(protocol):
            yield f"{counts[stratum, sequence]:6}  {', then '.join(sequence)}"
    yield "Sessions:"
    for name in protocol.names:
        ends = Counter(s.end_reason or "running" for s in sessions if s.condition == name)
        reasons = ", ".join(f"{count} {reason}" for reason, count in ends.most_common())
        yield f"{ends.total():6}  {name}{f': {reasons}' if reasons else ''}"
    if unfinished := [p.id for p in people if not p.debriefed]:
        yield f"Not finished (--resume carries on): {', '.join(unfinished)}"
    ids = {p.number: p.id for p in people}
    for session in sessions:
        if session.concern:
            what = session.concern.replace("their_", "somebody else's ").replace("_", "-")
            yield f"FLAGGED for {what}: {ids[session.participant]}, conversation {session.position}"
