"""`rapport study power`: how many people the primary test needs."""

import math

import numpy as np
from scipy import stats

from app.study.assignment import sequences
from app.study.protocol import Protocol
from app.study.stays import Stays
from models.errors import RapportError

_MOST = 100_000


def sample_size(protocol: Protocol, stays: Stays, power: float, alpha: float) -> int:
    """People in all, in whole sequences. Each comparison gets the strictest of Holm's levels."""
    if len(protocol.conditions) < 2:
        raise RapportError("With one condition there is no test to power. Add another.")
    alpha /= len(protocol.conditions) - 1
    cap, whole = 60 * protocol.timing.cap_minutes, len(sequences(protocol))
    seconds = stays.draw(200_000, 2, np.random.default_rng(0))
    people = np.arange(whole * math.ceil(4 / whole), _MOST, whole)
    if protocol.design == "within":  # The paired t test of time up to the cap.
        gains = np.subtract(*seconds.clip(max=cap).T)
        effect = abs(gains.mean()) / max(gains.std(), 1e-9)
        critical = stats.t.isf(alpha / 2, people - 2)
        reached = stats.nct.sf(critical, people - 2, effect * people**0.5)
    else:  # The log-rank test, by Schoenfeld's formula.
        leavers = 2 * people / whole * (seconds < cap).mean()
        log_hazard_ratio = abs(stays.shape * math.log(stays.ratio))
        reached = stats.norm.cdf(log_hazard_ratio * leavers**0.5 / 2 - stats.norm.isf(alpha / 2))
    if stays.ratio == 1 or not (reached >= power).any():
        raise RapportError(
            f"Even {_MOST:,} people would not show that effect before the cap. Give a --ratio "
            "further from 1, or raise cap_minutes."
        )
    return int(people[np.argmax(reached >= power)])
