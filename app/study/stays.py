"""How long people might stay, for planning a study and for simulating one."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import stats


@dataclass(frozen=True)
class Stays:
    """Weibull times, with proportional hazards. A person's times go together."""

    median_minutes: float
    """In every condition but the first."""
    ratio: float
    """How many times as long people stay in the first."""
    correlation: float = 0.5
    shape: float = 1.5

    def draw(
        self, people: int, conditions: int, chance: np.random.Generator
    ) -> NDArray[np.float64]:
        """(people, conditions), in seconds."""
        own, passing = chance.normal(size=(people, 1)), chance.normal(size=(people, conditions))
        rank = stats.norm.cdf(self.correlation**0.5 * own + (1 - self.correlation) ** 0.5 * passing)
        seconds = 60 * self.median_minutes * (-np.log2(rank)) ** (1 / self.shape)
        seconds[:, 0] *= self.ratio
        return np.asarray(seconds)
