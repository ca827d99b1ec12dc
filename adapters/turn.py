"""One turn, and what a conversation carries from each turn to the next."""

import random
from dataclasses import dataclass, field, replace

from more_itertools import unique_everseen

from adapters import acts
from adapters.candidate import Candidate, Scored
from adapters.memory import Memory, remember
from adapters.resources import Resources
from adapters.starter import Subject
from knowledge.graph import Entity, Fact
from knowledge.linking import Mention
from knowledge.own.questions import GraphPath
from knowledge.questions import Answer
from knowledge.ripple_sets import RippleSet
from knowledge.schema import pattern
from models.language import Language, fold, language_of, words
from models.network import CONTEXT_TURNS
from perception.certainty import Mood, Readings, next_mood
from perception.nonverbal import Habits, read_nonverbal
from perception.observation import NOTHING, Observation
from perception.reading import CHANNELS, Reading
from perception.settings import EmotionSettings
from perception.text import Utterance, hear, read_text

HISTORY = 10  # Messages kept, the user's and the bot's.
_REMEMBERED_REPLIES = 500
_FEW_WORDS = 4
_FOCUS_TURNS = 3  # For how many turns "it" can still mean an entity that is not named again.
_SUBJECT_TURNS = 4  # For how many turns a subject lasts with nothing said that points to it.


@dataclass(frozen=True)
class Measured:
    """What was read of the user. It is kept and shown even when the bot takes no notice of it."""

    readings: Readings = field(default_factory=lambda: dict.fromkeys(CHANNELS))
    mood: Mood = field(default_factory=Mood)
    habits: Habits = field(default_factory=Habits)


@dataclass(frozen=True)
class Conversation:
    """Bounded in size, so that the thousandth turn costs what the tenth does."""

    turns: int = 0
    history: tuple[str, ...] = ()
    mood: Mood = field(default_factory=Mood)
    measured: Measured = field(default_factory=Measured)
    language: Language = "en"
    memory: Memory = field(default_factory=Memory)
    focus: tuple[Entity, ...] = ()
    focus_age: int = 0
    subject: Subject | None = None
    subject_age: int = 0
    acts: tuple[str, ...] = ()
    last_reply: Candidate | None = None
    said: tuple[str, ...] = ()
    told: tuple[Fact, ...] = ()

    @property
    def is_troubled(self) -> bool:
        """Whether the last few turns held bad news, and the user has not moved on from it."""
        return self.mood.troubled and not acts.CLOSING & set(self.acts[-3:])

    @property
    def is_grave(self) -> bool:
        return self.is_troubled and bool(acts.GRAVE & set(self.acts[-3:]))


@dataclass(frozen=True)
class Turn:
    """Travels to the adapters as `additional_response_selection_parameters["turn"]`."""

    before: Conversation
    utterance: Utterance
    language: Language
    observation: Observation
    measured: Measured
    readings: Readings
    mood: Mood
    """These two are what the bot acts on: as measured, or blank if emotion is switched off."""
    memory: Memory
    mentions: tuple[Mention, ...]
    answer: Answer | None
    paths: tuple[GraphPath, ...]
    ripples: tuple[RippleSet, ...]
    named_subject: Subject | None
    draw: random.Random
    ranking: list[Scored] = field(default_factory=list)
    """Filled in by the reranker, best first, since ChatterBot hands back only the winner's text."""
    offered: list[Candidate] = field(default_factory=list)
    """What the quick sources proposed, for the slow ones to see."""
    failures: dict[str, str] = field(default_factory=dict)
    """Why each source that failed did so."""

    @property
    def text(self) -> str:
        return self.utterance.text

    @property
    def act(self) -> str:
        return self.utterance.whole.act

    @property
    def act_is_clear(self) -> bool:
        return self.utterance.whole.act_is_clear

    @property
    def entities(self) -> tuple[Entity, ...]:
        return tuple(dict.fromkeys(mention.entity for mention in self.mentions if mention.sure))

    @property
    def subject(self) -> Subject | None:
        """The subject that this turn points to, or else the one that it carries on with."""
        before = self.before
        lasts = before.subject_age < _SUBJECT_TURNS and before.language == self.language
        carries_on = self.act in acts.CONTINUING | acts.REACTIONS or (
            not self.act_is_clear and self.act in acts.TELLING
        )
        if before.subject and before.subject_age <= 1 and lasts and self.act in acts.CONTINUING:
            return before.subject  # "With colleagues", just after badminton, is still badminton.
        return self.named_subject or (before.subject if lasts and carries_on else None)

    @property
    def carries_on_trouble(self) -> bool:
        """Whether words that are neutral in themselves go on with bad news just given."""
        if not self.before.is_troubled or not self.mood.troubled:
            return False
        if self.before.is_grave:
            return self.act in acts.CONTINUING | acts.TELLING
        just_upset = self.before.mood.affect < 0 and not self.before.mood.irritated
        return just_upset and self.before.acts[-1] not in acts.MILD and self.act in acts.CONTINUING

    @property
    def faults(self) -> dict[str, str]:
        """What went wrong with any device or source."""
        return {**self.observation.faults, **self.failures}

    @property
    def says_little(self) -> bool:
        names_nothing = not self.utterance.whole.topic and not self.act.startswith("ask_")
        return self.act in acts.SLIGHT or (names_nothing and len(words(self.text)) <= _FEW_WORDS)

    @property
    def rejects_last_reply(self) -> bool:
        return _rejects(self.readings, self.before)

    @property
    def discussed(self) -> tuple[Entity, ...]:
        """Once ranked: the entities named, or else the one that the reply took "it" to mean."""
        answered = [fact.start for fact in self.ranking[0].candidate.facts[:1]]
        found = [*(e for e in answered if e.own or not self.entities), *self.entities]
        return tuple(unique_everseen(found, lambda entity: entity.name(self.language).casefold()))


def begin_turn(
    text: str, before: Conversation, resources: Resources, seen: Observation = NOTHING
) -> Turn:
    """Perceive, and link."""
    settings = resources.settings
    utterance = hear(text, resources.encoder, acts.MID_CONVERSATION if before.turns > 1 else {})
    language = language_of(text, before.language)
    if before.language == "zh" and utterance.whole.act in ("thing", "okay"):
        language = "zh" if len(text.split()) <= 2 else language  # "OK", or a name as an answer.
    measured = _measure(utterance, seen, before.measured, settings.emotion)
    heeded = measured if settings.emotion.enabled else Measured()
    if _rejects(heeded.readings, before):
        before = replace(before, subject=None)
    asked = before.last_reply.asked if before.last_reply else ""
    grounding = resources.knowledge.ground((*before.history, text), language, before.focus, asked)
    seed = settings.replies.seed
    return Turn(
        before,
        utterance,
        language,
        seen,
        measured,
        heeded.readings,
        heeded.mood,
        remember(before.memory, utterance),
        grounding.mentions,
        grounding.answer,
        grounding.paths,
        grounding.ripples,
        resources.subjects(language).find(text, before.subject),
        random.Random(None if seed is None else f"{seed} {before.turns}"),
    )


def end_turn(turn: Turn) -> Conversation:
    """The conversation once the winning reply has been given."""
    before, reply = turn.before, turn.ranking[0].candidate
    focus, age = reply.focus or turn.entities, 0
    if not focus and before.focus_age < _FOCUS_TURNS and _keeps_focus(turn):
        focus, age = before.focus, before.focus_age + 1
    return Conversation(
        turns=before.turns + 1,
        history=(*before.history, turn.text, reply.text)[-HISTORY:],
        mood=turn.mood,
        measured=turn.measured,
        language=turn.language,
        memory=turn.memory,
        focus=focus,
        focus_age=age,
        subject=turn.subject,
        subject_age=0 if turn.named_subject is turn.subject else before.subject_age + 1,
        acts=(*before.acts, turn.act)[-CONTEXT_TURNS:],
        last_reply=reply,
        said=(*before.said, reply.template or reply.text)[-_REMEMBERED_REPLIES:],
        told=(*before.told, *reply.facts)[-_REMEMBERED_REPLIES:],
    )


def _measure(
    utterance: Utterance, seen: Observation, before: Measured, settings: EmotionSettings
) -> Measured:
    nonverbal, habits = read_nonverbal(seen, before.habits, settings)
    if utterance.whole.act in acts.GRAVE and utterance.whole.act_is_clear:
        nonverbal = {channel: r and _without_cheer(r) for channel, r in nonverbal.items()}
    readings = {"text": read_text(utterance, settings)} | nonverbal
    return Measured(readings, next_mood(before.mood, readings, settings), habits)


def _rejects(readings: Readings, before: Conversation) -> bool:
    gesture = readings["gesture"]
    return bool(before.last_reply and gesture and gesture.label in ("thumbs_down", "stop"))


def _without_cheer(reading: Reading) -> Reading:
    """A smile that comes with a death or with despair is a brave face, not happiness."""
    return replace(reading, valence=min(reading.valence, 0))


def _keeps_focus(turn: Turn) -> bool:
    """Once something else has been brought up, "it" must not fall back on an older entity."""
    if turn.utterance.whole.topic or turn.rejects_last_reply:
        return False
    return turn.act in acts.REACTIONS or bool(pattern("IT|THERE|THEY").search(fold(turn.text)))
