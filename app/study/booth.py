"""`rapport study run`: the researcher's side of one participant's visit."""

import logging
import sys

from app.stopping import Gone
from app.study import checking
from app.study.screen import screen_for
from app.study.store import Study
from models.errors import RapportError


def receive(study: Study, name: str, resume: bool, camera: str, microphone: str) -> None:
    if study.protocol.simulated:
        raise RapportError(f"{study.folder} is a simulated study. Run people in the real one.")
    participant = study.participant(name)
    if participant and participant.debriefed:
        raise RapportError(f"{participant.id} has finished. Use another ID.")
    if participant and not resume:
        raise RapportError(f"{participant.id} is enrolled. Add --resume, or use another ID.")
    if resume and not participant:
        raise RapportError(f"There is no participant {name} to resume. Check the ID.")
    fingerprints = checking.check(study)
    if participant and not set(participant.sequence) <= set(study.protocol.names):
        raise RapportError(f"The conditions have changed since pilot {name} began. Use another ID.")
    checking.fetch_models(study)
    print("Loading.", file=sys.stderr)
    from app.study.visit import Visit, warm_bots

    screen = screen_for(study.protocol.language)
    visit = Visit(study, warm_bots(study), screen, camera=camera, microphone=microphone)
    logging.disable()  # A source's failure would give the condition away. Its turn records it.
    try:
        if participant := participant or visit.enrol(name, fingerprints):
            visit.carry_on(participant)
    except (EOFError, KeyboardInterrupt, Gone) as stop:
        rest = "--resume goes on to what remains" if participant else "Nothing was stored"
        raise RapportError(f"Stopped before the end. {rest}.") from stop
    except RapportError as error:
        if participant:
            raise RapportError(f"{error} Afterwards, --resume goes on to what remains.") from error
        raise
