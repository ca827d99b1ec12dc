"""W(k), C(k) and R(k): this turn's affect, the certainty of it, and emotional friendliness.

R is equation 2 of He, "Human-computer interaction based on background knowledge and emotion
certainty" (2023). W and C are reconstructed from its prose: see docs/method.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from perception.reading import PLEASURE, Reading, polarity
from perception.settings import EmotionSettings

Readings = Mapping[str, Reading | None]

PLAIN_FEELING = 0.8  # The confidence from which a reading is taken at face value.
_RECENT_TURNS = 8
_LINGERING = 0.5  # The share of a feeling that is left after a neutral turn.


@dataclass(frozen=True)
class Mood:
    affect: float = 0.0  # W
    certainty: float = 0.0  # C
    friendliness: float = 0.5  # R
    last_sign: int = 0  # Of the last emotional turn.
    recent: tuple[float, ...] = ()  # W, oldest first.
    feeling: Mapping[str, float] = field(default_factory=lambda: {"neutral": 1.0})

    @property
    def weight(self) -> float:
        """c = max(C, |W|): how much the feeling decides between replies."""
        return max(self.certainty, abs(self.affect))

    @property
    def emotion(self) -> str:
        """The strongest emotion of this turn, or nothing if it is neutral."""
        felt = (name for name in self.feeling if name not in ("neutral", "surprised"))
        return max(felt, key=self.feeling.__getitem__) if self.affect else ""

    @property
    def irritated(self) -> bool:
        """Whether the feeling is more anger or disgust than sorrow or fear."""
        hot, low = (("angry", "disgusted"), ("sad", "fearful"))
        return sum(self.feeling.get(e, 0) for e in hot) > sum(self.feeling.get(e, 0) for e in low)

    @property
    def troubled(self) -> bool:
        """Whether the user is upset now, or was a moment ago with no good news since."""
        return self.last_sign < 0 and any(self.recent[-3:])


def affect(readings: Readings, settings: EmotionSettings) -> float:
    """W = Σwv / (Σw + 0.1), and 0 inside the neutral band."""
    weighted = _weighted(readings)
    total = sum(weight for weight, _ in weighted) + settings.weak_evidence
    value = sum(weight * reading.valence for weight, reading in weighted) / total
    return value if abs(value) >= settings.neutral_band else 0.0


def certainty(previous: float, sign: int, last_sign: int, settings: EmotionSettings) -> float:
    if sign == 0:
        return previous * settings.certainty_after_neutral
    if sign == -last_sign:
        return previous * settings.certainty_after_flip
    return previous + settings.certainty_gain * (1 - previous)


def friendliness(previous: float, w: float, c: float) -> float:
    """R(k) = min(1, max(R(k-1) + W(k)·C(k), 0))."""
    return min(1.0, max(previous + w * c, 0.0))


def next_mood(mood: Mood, readings: Readings, settings: EmotionSettings) -> Mood:
    w = affect(readings, settings)
    c = certainty(mood.certainty, polarity(w), mood.last_sign, settings)
    return Mood(
        affect=w,
        certainty=c,
        friendliness=friendliness(mood.friendliness, w, c),
        last_sign=polarity(w) or mood.last_sign,
        recent=(*mood.recent, w)[-_RECENT_TURNS:],
        feeling=_feeling(mood, readings, polarity(w)),
    )


def _weighted(readings: Readings) -> list[tuple[float, Reading]]:
    """Words are easier to put on than a face or a voice, so they count half as much."""
    return [
        (reading.confidence * abs(reading.valence) * (1 if channel == "text" else 2), reading)
        for channel, reading in readings.items()
        if reading
    ]


def _feeling(mood: Mood, readings: Readings, sign: int) -> dict[str, float]:
    """The mix of emotions that a reply should suit. What is not felt for sure counts as neutral."""
    agreeing = [(w, r) for w, r in _weighted(readings) if sign and sign == polarity(r.valence)]
    total = sum(weight for weight, _ in agreeing)
    parts = [(w / total * min(1, r.confidence / PLAIN_FEELING), r.emotions) for w, r in agreeing]
    parts = parts or [(_LINGERING, mood.feeling)]
    parts.append((1 - sum(share for share, _ in parts), {"neutral": 1.0}))
    return {name: sum(share * mix.get(name, 0) for share, mix in parts) for name in PLEASURE}
