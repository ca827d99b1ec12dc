"""What the camera and the microphone gave during one turn: numbers only, never a frame or sound."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from perception.reading import Reading

LogOdds = NDArray[np.float64]
"""For each of EMOTIONS, against neutral."""


@dataclass(frozen=True)
class Glance:
    """One frame."""

    time: float
    expression: LogOdds | None = None
    gesture: str | None = None
    doubt: str = ""
    """Why the face could not be read."""


@dataclass(frozen=True)
class Speech:
    words: str
    tone: LogOdds
    seconds: float


@dataclass(frozen=True)
class Observation:
    glances: Sequence[Glance] = ()
    speech: Speech | None = None
    faults: Mapping[str, str] = field(default_factory=dict)
    """What is wrong with each device that has failed."""
    is_live: bool = False
    """Whether a camera was watching all along, and so saw the face at rest too."""
    readings: Mapping[str, Reading | None] = field(default_factory=dict)
    """Further channels, by name, from sensors that make their own readings."""


NOTHING = Observation()
