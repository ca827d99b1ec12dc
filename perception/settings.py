"""The constants of W, C and R."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Gt, Interval

Share = Annotated[float, Interval(ge=0, le=1)]


@dataclass(frozen=True)
class EmotionSettings:
    sure_at: Share = 0.4
    weak_evidence: Annotated[float, Gt(0)] = 0.1
    neutral_band: Share = 0.1
    certainty_gain: Share = 0.2
    certainty_after_flip: Share = 0.5
    certainty_after_neutral: Share = 0.9
