"""`rapport study simulate`: scripted participants talk to the real bots on a virtual clock."""

import contextlib
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from adapters import acts
from adapters.starter import scenes
from app.entry import Entry
from app.senses import Senses
from app.study.conditions import check_conditions
from app.study.copies import copy_imports
from app.study.freeze import fingerprints
from app.study.protocol import FILE, protocol_text, read_tables
from app.study.screen import Screen, Tick
from app.study.stays import Stays
from app.study.store import Study
from app.study.visit import Visit, warm_bots
from models.language import Language

_TURN_S = 25.0  # To read a reply and type the next message, at the median.
_STEP_S = 5.0


class VirtualClock:
    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now += seconds


class Script(Screen):
    """Stays for as long as it is told to, whatever the bot says, and rates at random."""

    def __init__(self, language: Language, clock: VirtualClock, draw: random.Random) -> None:
        super().__init__(language)
        self._clock, self._draw = clock, draw
        usable = (s for s in scenes() if s.language == language and s.act not in acts.SAFETY)
        self._messages = [scene.prompts[0] for scene in usable]
        self.stays_s: Iterator[float] = iter(())
        self._left_s = 0.0

    def show(self, text: str) -> None:
        pass

    def ask(self, question: str, choices: range | None = None) -> str:
        if choices:
            return str(self._draw.choice(choices))
        if question.endswith(self.phrase("agree")):
            return "yes"
        if question.endswith((self.phrase("agree_camera"), self.phrase("agree_microphone"))):
            return "no"
        if not question.endswith(self.phrase("free")):  # It is asked to begin a conversation.
            self._left_s = next(self.stays_s)
        return ""

    def read(self, senses: Senses, tick: Tick, stir: Tick) -> Entry:
        typing_s = min(_TURN_S * self._draw.lognormvariate(0, 0.3), self._left_s)
        self._left_s -= typing_s
        for start in np.arange(0, typing_s, _STEP_S):
            self._clock.sleep(min(_STEP_S, typing_s - float(start)))
            tick()
            stir()
        return Entry.typed(self._draw.choice(self._messages) if self._left_s > 0 else "/quit")


def simulate(source: Path, out: Path, people: int, stays: Stays, seed: int) -> None:
    (out / FILE).write_text(protocol_text(read_tables(source) | {"simulated": True}), "utf-8")
    copy_imports(source, out)
    study, clock = Study(out), VirtualClock()
    protocol = study.protocol
    check_conditions(protocol)
    with contextlib.closing(study.database):
        bots, marks = warm_bots(study), fingerprints(protocol, out)
        seconds = stays.draw(people, len(bots), np.random.default_rng(seed))
        for number, own in enumerate(tqdm(seconds.tolist(), "Simulated participants"), 1):
            script = Script(protocol.language, clock, random.Random(f"{seed} {number}"))
            visit = Visit(study, bots, script, clock)
            if participant := visit.enrol(f"simulated-{number}", marks):
                script.stays_s = iter([own[protocol.names.index(c)] for c in participant.sequence])
                visit.carry_on(participant)
