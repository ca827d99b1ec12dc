"""The words and the tone of an utterance, from one pass of Whisper's encoder."""

from collections.abc import Sequence

import numpy as np

from models.language import join_sentences, language_of, simplified
from models.prosody import ProsodyNetwork, features
from models.settings import ModelSettings
from models.whisper.decoder import WhisperDecoder
from models.whisper.encoder import RATE, Sound, WhisperEncoder
from perception.observation import Speech


class Listener:
    def __init__(self, settings: ModelSettings) -> None:
        folder = settings.whisper_files.folder()
        self._prosody = ProsodyNetwork.load(settings.weights_file("voice"), settings.whisper)
        self._encoder = WhisperEncoder(folder)
        self._decoder = WhisperDecoder(folder, self._encoder)

    def hear(self, utterance: Sound) -> Speech | None:
        """None if it holds no words after all."""
        states = self._encoder(utterance)
        words = self._decoder.transcribe(states[-1])
        if not any(map(str.isalnum, words)):
            return None
        tone = self._prosody.log_odds(features(states, len(utterance)))
        return Speech(simplified(words), np.array(tone), len(utterance) / RATE)


def joined(speeches: Sequence[Speech]) -> Speech | None:
    if not speeches:
        return None
    words, seconds = [s.words for s in speeches], [s.seconds for s in speeches]
    tone = np.average([speech.tone for speech in speeches], 0, seconds)
    return Speech(join_sentences(words, language_of(" ".join(words))), tone, sum(seconds))
