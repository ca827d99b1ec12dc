"""The face, gesture and voice readings of a turn, judged against how this person is at rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from models.emotions import EMOTIONS
from perception.observation import Glance, LogOdds, Observation
from perception.reading import Reading, read_emotions
from perception.settings import EmotionSettings

GESTURES = {
    "thumbs_up": 0.8,
    "victory": 0.6,
    "ok": 0.5,
    "nod": 0.3,
    "shake": -0.3,
    "stop": -0.5,
    "thumbs_down": -0.8,
}
_GESTURE_CONFIDENCE = 0.9
_REJECTING = {"thumbs_down": {"disgusted": 0.5, "angry": 0.5}, "stop": {"angry": 1.0}}

_HALF_LIFE_S = 15.0  # Of a frame's weight in its turn.
_SUSTAINED_S = 1.0  # A blink or a twitch is shorter.
_KEPT = 240  # Samples of how a person looks or sounds.
_AT_REST = -2.0  # The log odds of an emotion that a typical resting face or voice stays under.
_FAINT, _PLAIN = 0.5, 0.9  # Confidences between which a reading's valence grows from 0 to full.


@dataclass(frozen=True, eq=False)
class Habit:
    """How one person usually looks, or sounds. An expression passes; a resting face stays."""

    samples: tuple[LogOdds, ...] = ()
    trust: float = 0.0
    """The most, in nats, that can be put down to habit. It grows as more is seen."""

    def after(self, samples: Sequence[LogOdds], trust: float) -> Habit:
        return Habit((*self.samples, *samples)[-_KEPT:], self.trust + trust)

    def discounted(self, seen: LogOdds) -> LogOdds:
        """Less whatever is there two thirds of the time."""
        if not self.samples:
            return seen
        excess: LogOdds = np.clip(np.quantile(self.samples, 1 / 3, 0) - _AT_REST, 0, self.trust)
        return np.asarray(seen - excess * (np.array(EMOTIONS) != "neutral"))


@dataclass(frozen=True)
class Habits:
    face: Habit = Habit()
    voice: Habit = Habit()


def read_nonverbal(
    seen: Observation, before: Habits, settings: EmotionSettings
) -> tuple[dict[str, Reading | None], Habits]:
    readable = [(g.time, g.expression) for g in seen.glances if g.expression is not None]
    times, expressions = np.array([t for t, _ in readable]), [e for _, e in readable]
    after, face, voice = before, None, None
    if readable:
        each_second = np.unique(times // 1, return_index=True)[1]
        trust = 0.4 + len(each_second) / 30
        after = replace(after, face=before.face.after([expressions[i] for i in each_second], trust))
        # A clip or a photograph may show one expression throughout, so it is not its own measure.
        habit = after.face if seen.is_live else before.face
        face = _read(_over_time(times, _softmax(habit.discounted(np.array(expressions)))), settings)
    if seen.speech:
        after = replace(after, voice=before.voice.after([seen.speech.tone], 0.5))
        voice = _read(_softmax(before.voice.discounted(seen.speech.tone)), settings)
    return {"face": face, "gesture": _gesture(seen.glances), "voice": voice, **seen.readings}, after


def doubt(glances: Sequence[Glance]) -> str:
    """The commonest reason why the face could not be read."""
    reasons = Counter(glance.doubt for glance in glances if glance.doubt)
    return max(reasons, key=reasons.__getitem__, default="")


def _over_time(times: NDArray[np.float64], emotions: NDArray[np.float64]) -> NDArray[np.float64]:
    """A mean in which recent frames, and those of a sustained expression, count for more."""
    totals = np.concatenate([[0], np.cumsum(1 - emotions[:, EMOTIONS.index("neutral")])])
    first, last = (np.searchsorted(times, times + side * _SUSTAINED_S / 2) for side in (-1, 1))
    expressive = (totals[last] - totals[first]) / (last - first)
    weights = (0.1 + expressive**2) * 0.5 ** ((times[-1] - times) / _HALF_LIFE_S)
    return np.asarray(np.average(emotions, 0, weights))


def _read(emotions: NDArray[np.float64], settings: EmotionSettings) -> Reading | None:
    """A faint expression keeps its label, but has too little valence to move W."""
    reading = read_emotions(dict(zip(EMOTIONS, emotions.tolist(), strict=True)), settings.sure_at)
    if reading is None:
        return None
    strength = np.interp(reading.confidence, (_FAINT, _PLAIN), (0.05, 1))
    return replace(reading, valence=reading.valence * float(strength))


def _gesture(glances: Sequence[Glance]) -> Reading | None:
    """The last sign of the hands, or else the last of the head."""
    made = [glance.gesture for glance in glances if glance.gesture]
    if not (made := [name for name in made if name not in ("nod", "shake")] or made):
        return None
    valence = GESTURES[made[-1]]
    emotions = {"happy": 1.0} if valence > 0 else _REJECTING.get(made[-1], {"neutral": 1.0})
    return Reading(made[-1], valence, _GESTURE_CONFIDENCE, emotions)


def _softmax(log_odds: LogOdds) -> NDArray[np.float64]:
    odds = np.exp(log_odds)
    return np.asarray(odds / odds.sum(-1, keepdims=True))
