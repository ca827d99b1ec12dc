"""A participant's way through a study: consent, conversations, questions, debrief."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from app.bot import Bot
from app.chat import Chat
from app.importing.options import folder_of
from app.senses import Senses
from app.study import forms
from app.study.conditions import settings_of
from app.study.screen import Screen
from app.study.session import Session
from app.study.stopwatch import Clock, RealClock
from app.study.store import Row, Study


def warm_bots(study: Study) -> dict[str, Bot]:
    """Every condition's, so that the wait says nothing of the allocation."""
    protocol, bots = study.protocol, {}
    for condition in protocol.conditions:
        settings = settings_of(condition, protocol)
        bots[condition.name] = bot = Bot(settings.bot, folder_of(study.folder))
        if "visad" in settings.replies.sources:
            _ = bot.resources.generator  # A chat may go on without it. A study may not.
        opening = {"en": "I planted some tulips", "zh": "我种了几棵郁金香"}[protocol.language]
        Chat(bot, None).say(opening)
    return bots


@dataclass(frozen=True)
class Visit:
    study: Study
    bots: Mapping[str, Bot]
    screen: Screen
    clock: Clock = field(default_factory=RealClock)
    camera: str = "0"
    microphone: str = "default"

    def enrol(self, name: str, fingerprints: dict[str, str]) -> Row | None:
        """Nothing is stored until they have consented and been through the demographics."""
        protocol, screen = self.study.protocol, self.screen
        screen.clear()
        if not (consent := forms.ask_consent(protocol, screen)):
            screen.show(screen.phrase("declined"))
            return None
        given = {item.name: forms.ask_demographic(item, screen) for item in protocol.demographics}
        return self.study.enrol(name, consent, given, fingerprints)

    def carry_on(self, participant: Row) -> None:
        """Whatever remains. A conversation that was cut off is not held again."""
        study, screen = self.study, self.screen
        with study.attending(participant):
            for position, condition in enumerate(participant.sequence, 1):
                if position not in study.progress(participant)[0]:
                    self._converse(participant, position, condition)
                held, asked = study.progress(participant)
                for question in study.protocol.questions if held[position].turns else ():
                    if (position, question.name) not in asked:
                        answer = forms.ask_question(question, screen)
                        study.answer(participant, position, question.name, answer)
            screen.clear()
            screen.show(study.protocol.own_texts.debrief)
            study.debriefed(participant)

    def _converse(self, participant: Row, position: int, condition: str) -> None:
        protocol, screen = self.study.protocol, self.screen
        screen.clear()
        screen.ask(screen.phrase("ready", number=position, count=len(participant.sequence)))
        settings = settings_of(protocol.conditions[protocol.names.index(condition)], protocol)
        camera = self.camera if participant.camera else None
        microphone = self.microphone if participant.microphone else None
        with contextlib.closing(Senses(settings, camera, microphone, blind=True)) as senses:
            senses.start()
            screen.clear()
            log = self.study.begin_session(participant, position, condition)
            chat = Chat(self.bots[condition], None)
            Session(chat, senses, screen, log, protocol.timing, self.clock).run()
        screen.show(screen.phrase("over"))
