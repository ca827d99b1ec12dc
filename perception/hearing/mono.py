"""Sound at any rate and with any number of channels, as Whisper takes it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
import soxr

from models.whisper.encoder import RATE, Sound
from perception.media import Samples


def mono(blocks: Iterable[Samples]) -> Iterator[Sound]:
    for rate, run in groupby(blocks, lambda block: block.rate):
        resampler = soxr.ResampleStream(rate, RATE, 1)
        for block in run:
            yield resampler.resample_chunk(np.nan_to_num(block.values).clip(-8, 8).mean(1))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
