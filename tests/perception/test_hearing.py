import shutil
import subprocess

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.language import language_of, wording
from models.settings import ModelSettings
from perception.hearing.utterances import Utterances
from perception.perceiver import Perceiver
from perception.settings import SensorSettings
from tests import media

SENTENCE = "1040_WSI_DIS_XX"


@pytest.fixture(scope="module")
def hear(data):
    perceiver = Perceiver(ModelSettings(), SensorSettings())
    return lambda path: perceiver.observe_file(path).speech


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44_100, 2), (96_000, 10)])
def test_any_rate_and_any_number_of_channels(hear, tmp_path, rate, channels):
    file = media.recording(tmp_path / "a.wav", media.voice(SENTENCE), rate=rate, channels=channels)
    assert wording(hear(file).words) == wording("We'll stop in a couple of minutes")


def test_a_quiet_recording_has_the_same_tone_as_a_loud_one(hear, tmp_path):
    sound = media.voice(SENTENCE) / np.abs(media.voice(SENTENCE)).max()
    loud, quiet = (hear(media.recording(tmp_path / "a.wav", gain * sound)) for gain in (0.9, 0.05))
    assert loud.tone == pytest.approx(quiet.tone, abs=0.6)


@pytest.mark.parametrize("kind", media.not_speech())
def test_what_is_not_speech_is_not_heard(hear, tmp_path, kind):
    assert hear(media.recording(tmp_path / "a.wav", media.not_speech()[kind])) is None


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_mandarin_is_written_in_chinese(hear, tmp_path):
    spoken = "ni3 hao3, wo3 shi4 zhong1 guo2 ren2, wo3 xi3 huan1 xue2 xi2"
    command = ["espeak-ng", "-v", "cmn-latn-pinyin", "-s", "140", "-w", tmp_path / "a.wav", spoken]
    subprocess.run(command, check=True)
    words = hear(tmp_path / "a.wav").words
    assert language_of(words) == "zh" and "喜欢学习" in words


@settings(max_examples=8)
@given(size=st.integers(100, 30_000))
def test_utterances_do_not_depend_on_how_the_sound_is_cut_up(data, size):
    pause = np.zeros(24_000, np.float32)
    sound = np.concatenate([media.voice(SENTENCE), pause] * 2)
    whole, stream = Utterances(0.8).push(sound), Utterances(0.8)
    parts = [u for at in range(0, len(sound), size) for u in stream.push(sound[at : at + size])]
    assert len(whole) == 2 and all(map(np.array_equal, whole, parts, strict=True))


def test_speech_with_no_pause_is_cut_to_what_whisper_can_read(data):
    stream = Utterances(5)
    parts = stream.push(np.tile(media.voice(SENTENCE), 25)) + stream.flush()
    assert len(parts) > 1 and max(map(len, parts)) < 30 * 16_000
