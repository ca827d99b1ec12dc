import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.emotions import EMOTIONS
from perception.certainty import Mood, next_mood
from perception.nonverbal import Habits, read_nonverbal
from perception.observation import Glance, Observation
from perception.settings import EmotionSettings

SETTINGS = EmotionSettings()


def look(**log_odds):
    return np.array([0 if e == "neutral" else log_odds.get(e, -5.0) for e in EMOTIONS])


def watched(*spells):
    """Five frames a second of each (seconds, look)."""
    looks = [seen for seconds, seen in spells for _ in range(round(5 * seconds))]
    return Observation([Glance(n / 5, seen) for n, seen in enumerate(looks)], is_live=True)


def moods(turns):
    mood, habits = Mood(), Habits()
    for seen in turns:
        readings, habits = read_nonverbal(seen, habits, SETTINGS)
        yield (mood := next_mood(mood, readings, SETTINGS))


@given(st.floats(-5, 0.9), st.sampled_from(["sad", "angry", "happy"]), st.floats(2, 30))
def test_a_resting_face_that_leans_one_way_leaves_r_alone(lean, emotion, seconds):
    *_, last = moods([watched((seconds, look(**{emotion: lean})))] * 10)
    assert abs(last.friendliness - 0.5) < 0.05


def test_a_change_from_a_gloomy_resting_face_is_still_seen():
    rest = [watched((10, look(sad=1.5)))] * 8
    *_, resting, sadder, smiling = moods(
        [*rest, watched((5, look(sad=6))), watched((5, look(happy=3)))]
    )
    assert resting.affect == 0 and sadder.affect < -0.3 and smiling.affect > 0.3


def test_a_sustained_smile_counts_and_a_twitch_does_not():
    [smile] = moods([watched((8, look()), (4, look(happy=4)), (2, look()))])
    [twitch] = moods([watched((8, look()), (0.4, look(angry=5)), (2, look()))])
    assert smile.affect > 0.3 and twitch.affect == 0
