import pytest
from hypothesis import given
from hypothesis import strategies as st

from perception.certainty import Mood, affect, next_mood
from perception.reading import Reading, read_emotions
from perception.settings import EmotionSettings

SETTINGS = EmotionSettings()
HAPPY = Reading("happy", 0.8, 0.5, {"happy": 1})  # w = 0.4, so W = 0.32 / 0.5
SAD = Reading("sad", -0.5, 0.8, {"sad": 1})  # w = 0.4, so W = -0.2 / 0.5


def test_w_c_and_r_worked_by_hand():
    expected = [
        (HAPPY, 0.64, 0.2, 0.628),  # the first emotional turn
        (HAPPY, 0.64, 0.36, 0.8584),  # the same sign
        (None, 0, 0.324, 0.8584),  # neutral
        (SAD, -0.4, 0.162, 0.7936),  # a flip, seen across the neutral turn
        (SAD, -0.4, 0.3296, 0.66176),
    ]
    mood = Mood()
    for reading, *values in expected:
        mood = next_mood(mood, {"text": reading}, SETTINGS)
        assert [mood.affect, mood.certainty, mood.friendliness] == pytest.approx(values)


def test_a_sad_voice_outweighs_fine_words():
    assert affect({"text": Reading("happy", 0.5, 0.8), "voice": SAD}, SETTINGS) == pytest.approx(
        (0.4 * 0.5 - 0.8 * 0.5) / 1.3
    )


def test_weak_evidence_is_neutral():
    assert affect({"text": Reading("happy", 0.2, 0.3)}, SETTINGS) == 0


def test_doubt_is_an_abstention_and_not_gloom():
    unsure = {"neutral": 0.3, "happy": 0.22, "surprised": 0}
    unsure |= dict.fromkeys(("disgusted", "angry", "fearful", "sad"), 0.12)
    assert read_emotions(unsure, 0.55) is None


def test_surprise_has_no_valence():
    reading = read_emotions({"surprised": 0.7, "neutral": 0.1, "sad": 0.2}, 0.55)
    assert (reading.label, reading.valence) == ("surprised", 0)


readings = st.none() | st.builds(
    Reading, st.just("sad"), st.floats(-1, 1), st.floats(0, 1), st.just({"sad": 1})
)


@given(st.lists(st.fixed_dictionaries({"text": readings, "face": readings}), max_size=40))
def test_everything_stays_in_range_and_r_follows_w(turns):
    mood = Mood()
    for channels in turns:
        before, mood = mood, next_mood(mood, channels, SETTINGS)
        assert -1 <= mood.affect <= 1 and 0 <= mood.certainty <= 1 and 0 <= mood.friendliness <= 1
        assert (mood.friendliness - before.friendliness) * mood.affect >= 0
        assert sum(mood.feeling.values()) == pytest.approx(1)
