"""Voice activity detection: cuts a stream of sound into utterances."""

from collections import deque
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession

from models.eight_bit import session
from models.whisper.encoder import RATE, Sound

_BLOCK, _CONTEXT = 512, 64  # Samples, as Silero VAD takes them: a block is 32 ms.
_STARTS_AT, _GOES_ON_AT = 0.5, 0.3  # Its probability of speech.
_LEAD, _TAIL, _LEAST_SPEECH = 9, 7, 5  # Blocks.
_LONG, _LONGEST = 20 * RATE // _BLOCK, 28 * RATE // _BLOCK  # Whisper reads 30 s at most.


class Utterances:
    def __init__(self, pause_s: float) -> None:
        """A silence of `pause_s` ends an utterance."""
        self._pause = max(round(pause_s * RATE / _BLOCK), _TAIL)
        self._unread = np.zeros(_CONTEXT, np.float32)
        self._state = np.zeros((2, 1, 128), np.float32)
        self._lead: deque[Sound] = deque(maxlen=_LEAD)
        self._blocks: list[Sound] = []
        self._spoken = self._quiet = 0
        self.pending: Sound | None = None
        """What the utterance will be if no more is said, so that work on it can start early."""

    @property
    def is_speaking(self) -> bool:
        return self._spoken >= _LEAST_SPEECH

    def push(self, sound: Sound) -> list[Sound]:
        """The utterances that have ended."""
        self._unread, ended = np.concatenate([self._unread, sound]), []
        while len(self._unread) >= _CONTEXT + _BLOCK:
            window, self._unread = self._unread[: _CONTEXT + _BLOCK], self._unread[_BLOCK:]
            ended += self._step(window[_CONTEXT:].copy(), self._speech(window))
        return ended

    def flush(self) -> list[Sound]:
        """End the utterance in progress."""
        ended = []
        if self.is_speaking:
            ended = [np.concatenate(self._blocks) if self.pending is None else self.pending]
        self._blocks, self._spoken, self._quiet, self.pending = [], 0, 0, None
        return ended

    def _step(self, block: Sound, speech: float) -> list[Sound]:
        if not self._blocks:
            if speech < _STARTS_AT:
                self._lead.append(block)
                return []
            self._blocks = list(self._lead)
            self._lead.clear()
        self._blocks.append(block)
        if speech >= (_STARTS_AT if self._quiet >= _TAIL else _GOES_ON_AT):
            self._spoken, self._quiet, self.pending = self._spoken + 1, 0, None
        else:
            self._quiet += 1
        if self._quiet == _TAIL and self.is_speaking:
            self.pending = np.concatenate(self._blocks)
        pause = self._pause if len(self._blocks) < _LONG else 2  # A long speech is cut at a breath.
        return self.flush() if self._quiet >= pause or len(self._blocks) >= _LONGEST else []

    def _speech(self, window: Sound) -> float:
        inputs = {"input": window[None], "state": self._state, "sr": np.array(RATE)}
        probability, self._state = _silero().run(None, inputs)
        return float(probability[0, 0])


def utterances_in(sound: Sound, pause_s: float) -> list[Sound]:
    """Those of a whole recording, whatever its level."""
    peak = float(np.abs(sound).max(initial=0))
    utterances = Utterances(pause_s)
    return utterances.push(sound * min(0.5 / (peak + 1e-9), 100)) + utterances.flush()


@cache
def _silero() -> InferenceSession:
    # Found by path, because importing the package sets torch to one thread.
    model = distribution("silero-vad").locate_file("silero_vad/data/silero_vad_16k_op15.onnx")
    return session(Path(str(model)), threads=1)
