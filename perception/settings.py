"""The constants of W, C and R, and how the camera and the microphone behave."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Gt, Interval

Share = Annotated[float, Interval(ge=0, le=1)]


@dataclass(frozen=True)
class EmotionSettings:
    enabled: bool = True
    """If not, feelings are still read and logged, but the bot takes no notice of them."""
    sure_at: Share = 0.4
    weak_evidence: Annotated[float, Gt(0)] = 0.1
    neutral_band: Share = 0.1
    certainty_gain: Share = 0.2
    certainty_after_flip: Share = 0.5
    certainty_after_neutral: Share = 0.9


@dataclass(frozen=True)
class SensorSettings:
    preview: bool = True
    pause_s: Annotated[float, Interval(ge=0.3, le=5)] = 0.8
    """The silence that ends an utterance."""
