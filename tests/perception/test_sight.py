import contextlib
import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.settings import ModelSettings
from perception.nonverbal import Habits, doubt, read_nonverbal
from perception.perceiver import Perceiver
from perception.settings import EmotionSettings, SensorSettings
from perception.sight.head import HeadMotion
from perception.sight.pace import Pace
from tests import media


@pytest.fixture(scope="module")
def perceiver(data):
    with contextlib.closing(Perceiver(ModelSettings(), SensorSettings())) as perceiver:
        yield perceiver


@pytest.fixture
def see(perceiver, tmp_path):
    """The face's and the gesture's labels, and any doubt, for a picture or a list of frames."""

    def see(shown, name="clip.mp4", **options):
        is_video = isinstance(shown, list)
        write, path = (media.video, name) if is_video else (media.image, "still.png")
        seen = perceiver.observe_file(write(tmp_path / path, shown, **options))
        readings = read_nonverbal(seen, Habits(), EmotionSettings())[0]
        face, gesture = (readings[c] and readings[c].label for c in ("face", "gesture"))
        return face or doubt(seen.glances), gesture

    return see


@pytest.mark.parametrize("label", ["happy", "sad", "angry", "surprised", "neutral"])
def test_plain_expressions_are_read_at_a_webcams_size(see, label):
    assert [see(media.sitting(label, n))[0] for n in range(12)].count(label) >= 9


def test_the_nearest_face_is_the_one_that_is_read(see):
    glad, low = media.faces("happy")[0], media.faces("neutral")[0]
    assert see([media.room((glad, 20, 280), (low, 420, 170))] * 8)[0] == "happy"
    assert see([media.room((glad, 20, 170), (low, 320, 280))] * 8)[0] == "neutral"


def test_it_abstains_without_a_face_or_without_light(see):
    assert see(media.room()) == ("no face", None)
    assert see(media.sitting("sad") // 9)[0] in ("bad light", "no face")


def test_a_phones_rotated_video_and_odd_timestamps(see):
    frames = [media.sitting("happy")] * 10
    assert see([np.rot90(frame) for frame in frames], rotation=-90)[0] == "happy"
    assert see([frame[::-1, ::-1] for frame in frames], rotation=180)[0] == "happy"
    times = [3, 3.001, 3.002, 3.5, 3.51, 200, 200.1, 200.11, 200.5, 201]
    assert see(frames, "odd.mkv", times=times)[0] == "happy"


def test_talking_is_not_surprise_nor_a_nod(perceiver):
    seen = perceiver.observe_file(media.talking_head("clean/01-01-07-02-02-01-01"))
    readings = read_nonverbal(seen, Habits(), EmotionSettings())[0]
    assert readings["face"].label != "surprised" and readings["gesture"] is None


SIGNS = {
    "like": "thumbs_up",
    "dislike": "thumbs_down",
    "peace": "victory",
    "ok": "ok",
    "stop": "stop",
}


@pytest.mark.parametrize("name", SIGNS)
def test_signs_with_either_hand_at_a_tilt(see, name):
    found = []
    for picture, degrees in zip(media.hands(name), (25, -25) * 4, strict=False):
        degrees *= 1 if "like" in name else 3  # A thumb on its side is neither up nor down.
        picture = np.pad(picture, ((60, 60), (60, 60), (0, 0)))
        size = picture.shape[1::-1]
        turned = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
        found.append(see(cv2.warpAffine(picture, turned, size)[:, ::-1])[1])
    assert set(found) <= {SIGNS[name], None} and found.count(SIGNS[name]) >= 5


def test_a_sign_must_be_held(see):
    sign, empty = cv2.resize(media.hands("like")[0], (336, 336)), np.zeros((336, 336, 3), np.uint8)
    assert see([empty] * 3 + [sign] * 2 + [empty] * 8)[1] is None
    assert see([empty] * 3 + [sign] * 12)[1] == "thumbs_up"


def turning(perceiver, picture, axis, angles):
    """Frames of a real face, wrapped on a ball that turns about one axis."""
    with contextlib.closing(perceiver.watcher(video=False)) as watcher:
        watcher.glance(0, picture)
        centre, radius = watcher.face.points.mean(0), 0.62 * watcher.face.size
    grid = np.stack(np.meshgrid(*map(np.arange, picture.shape[1::-1]))).astype(np.float32)
    depth = np.sqrt((radius**2 - ((grid - centre[:, None, None]) ** 2).sum(0)).clip(0))
    for angle in angles:
        source = grid.copy()
        source[axis] -= depth * math.sin(math.radians(angle))
        yield cv2.remap(picture, *source, cv2.INTER_LINEAR)


@pytest.mark.parametrize(("axis", "gesture"), [(0, "shake"), (1, "nod")])
def test_nods_and_shakes_in_a_video(see, perceiver, axis, gesture):
    angles = [18 * math.sin(2 * math.pi * 1.5 * n / 15) for n in range(30)]
    assert see(list(turning(perceiver, media.sitting("neutral"), axis, angles)))[1] == gesture


@given(st.floats(10, 40), st.floats(0.1, 1), st.floats(0.2, 4), st.integers(0, 99))
def test_a_look_at_the_keyboard_is_not_a_nod(depth, moving_s, looking_s, seed):
    times, head = np.arange(0, 8, 1 / 15), HeadMotion()
    turns = np.cumsum([1, moving_s, looking_s, moving_s])
    jitter = np.random.default_rng(seed).normal(0, 0.5, (2, len(times)))
    pitches = np.interp(times, turns, [0, depth, depth, 0]) + jitter[0]
    assert not any(map(head.follow, times, jitter[1], pitches, strict=True))


@given(st.sampled_from([5, 15, 24, 25, 29.97, 30, 60, 240]))
def test_fifteen_frames_a_second_are_taken_from_any_rate(rate):
    pace = Pace()
    taken = sum(pace.takes(n / rate) for n in range(round(10 * rate)))
    assert taken == pytest.approx(10 * min(rate, 15), abs=2)
