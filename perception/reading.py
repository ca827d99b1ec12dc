"""What one channel makes of how the user feels."""

from collections.abc import Mapping
from dataclasses import dataclass, field

CHANNELS = ("text", "face", "gesture", "voice")

# The pleasure axis of Russell and Mehrabian's pleasure-arousal-dominance space. Surprise alone
# says nothing about valence, so it counts as 0.
PLEASURE = {
    "neutral": 0.0,
    "happy": 0.81,
    "surprised": 0.0,
    "disgusted": -0.60,
    "angry": -0.51,
    "fearful": -0.64,
    "sad": -0.63,
}


@dataclass(frozen=True)
class Reading:
    label: str
    valence: float
    confidence: float
    emotions: Mapping[str, float] = field(default_factory=dict)


def described(readings: Mapping[str, Reading | None]) -> dict[str, dict[str, object] | None]:
    """The `channels` of the JSON that commands print."""
    return {
        channel: {"label": r.label, "valence": r.valence, "confidence": r.confidence} if r else None
        for channel, r in readings.items()
    }


def as_columns(channels: Mapping[str, Mapping[str, object] | None]) -> dict[str, object]:
    """What `described` gave, as the cells of one row."""
    keys = ("label", "valence", "confidence")
    return {f"{c}_{key}": (channels.get(c) or {}).get(key) for c in CHANNELS for key in keys}


def polarity(valence: float) -> int:
    return (valence > 0) - (valence < 0)


def read_emotions(emotions: Mapping[str, float], sure_at: float) -> Reading | None:
    """A reading from calibrated probabilities, or None if their polarity is in doubt.

    Four of the six emotions are negative, so a plain expectation makes doubt look like gloom.
    The likeliest polarity is chosen first, and only its emotions give the valence.
    """
    groups = [
        {name: p for name, p in emotions.items() if polarity(PLEASURE[name]) == sign}
        for sign in (0, 1, -1)
    ]
    likeliest = max(groups, key=lambda group: sum(group.values()))
    confidence = sum(likeliest.values())
    if confidence < sure_at:
        return None
    shares = {name: p / confidence for name, p in likeliest.items()}
    valence = sum(share * PLEASURE[name] for name, share in shares.items())
    return Reading(max(shares, key=shares.__getitem__), valence, min(confidence, 1.0), shares)
