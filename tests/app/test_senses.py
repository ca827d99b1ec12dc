"""The camera and the microphone, through the real command."""

import json
import os
import re
import shutil
import subprocess
import sys
import time

import cv2
import numpy as np
import pytest
import soxr

from tests import devices, media
from tests.conftest import ROOT
from tests.keys import at_prompt, enter

pytestmark = pytest.mark.usefixtures("data", "warm")

QUICK = ("--sources", "retrieval,facts,followup", "--seed", 0)
GLAD, LOW = "1006_IWL_HAP_XX", "1073_WSI_SAD_XX"


def turns(rapport, *requests, options=QUICK):
    return [json.loads(line) for line in rapport("--json", *options, lines=requests).lines]


@pytest.fixture
def live():
    """Starts `rapport --json`, to be talked to a line at a time."""
    started = []

    def start(*arguments, **environment):
        process = subprocess.Popen(
            [sys.executable, ROOT / "run_bot.py", "--json", *map(str, (*QUICK, *arguments))],
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            encoding="utf-8",
            env=os.environ | environment,
        )
        process.say = lambda text: json.loads(
            print(json.dumps({"text": text}), file=process.stdin, flush=True)
            or process.stdout.readline()
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_the_same_words_get_a_reply_that_fits_the_face_or_the_voice(rapport, tmp_path):
    shown = {
        "smile": media.image(tmp_path / "smile.jpg", media.sitting("happy")),
        "frown": media.video(tmp_path / "frown.mp4", [media.sitting("sad")] * 15),
        "bright": media.recording(tmp_path / "bright.wav", media.voice(GLAD)),
        "heavy": media.recording(tmp_path / "heavy.wav", media.voice(LOW)),
    }
    words = ("I'm fine", "我还好", "I have a meeting tomorrow")
    requests = [
        {"text": text, "media": str(file), "conversation": f"{name} {text}"}
        for text in words
        for name, file in shown.items()
    ]
    found = turns(rapport, *requests, options=("--seed", 0))
    for glad, low in zip(found[::2], found[1::2], strict=True):
        assert glad["W"] > 0 > low["W"]
        concern = r"down|troubled|weighing|sad|heavy|worrying|低落|不太开心|心上|难过|有点沉|担心"
        assert re.search(concern, low["reply"]) and not re.search(concern, glad["reply"])
    assert found[1]["channels"]["face"]["label"] == found[3]["channels"]["voice"]["label"] == "sad"
    assert "face: sad" in rapport("log", "show", 2).stdout


def test_a_remark_on_the_face_is_not_repeated_and_a_brave_smile_is_not_joy(rapport, tmp_path):
    smile, frown = (
        str(media.image(tmp_path / f"{e}.png", media.sitting(e))) for e in ("happy", "sad")
    )
    first, second, grief = turns(
        rapport,
        *({"text": text, "media": frown} for text in ("okay", "I had soup for lunch")),
        {"text": "My mother died last night", "media": smile, "conversation": "other"},
    )
    assert re.search("look|face", first["reply"]) and not re.search("look|face", second["reply"])
    assert grief["channels"]["face"]["label"] == "happy" and grief["W"] < 0


def test_a_thumbs_down_steers_away_from_the_last_reply(rapport, tmp_path):
    down = str(media.image(tmp_path / "down.png", media.hands("dislike")[2]))
    script = {"film": "Can you recommend a film?", "garden": "I like gardening"}
    film, other_film, _, changed = turns(
        rapport,
        *(
            request | {"conversation": name}
            for name, text in script.items()
            for request in ({"text": text}, {"text": "hmm", "media": down})
        ),
    )
    assert changed["channels"]["gesture"] == {
        "label": "thumbs_down",
        "valence": -0.8,
        "confidence": 0.9,
    }
    assert other_film["facts"] and other_film["facts"] != film["facts"]
    assert re.match("Sorry|Point taken|All right", changed["reply"])
    assert "garden" not in changed["reply"] and changed["W"] < 0


def test_ten_turns_at_rest_leave_r_where_it_was(live, tmp_path):
    flat = [
        media.voice(clip) for actor in ("1073", "1006") for clip in media.clips("neutral", actor)
    ]
    parts = [part for sound in (flat[:5] * 2) for part in (sound, 0.5)]
    face = media.image(tmp_path / "rest.png", media.sitting("neutral"))
    process = live("--camera", face, "--mic", media.recording(tmp_path / "flat.wav", *parts))
    found = [json.loads(line) for line in process.communicate("")[0].splitlines()]
    assert len(found) == 10 and all(turn["spoken"] for turn in found)
    assert sum(bool(t["channels"]["face"] and t["channels"]["voice"]) for t in found) >= 8
    # The sentences are not all neutral as words, so those are taken out of the sum.
    nonverbal = [t["W"] * t["C"] for t in found if not (t["channels"]["text"] or {}).get("valence")]
    assert len(nonverbal) >= 6 and abs(sum(nonverbal)) < 0.05


def test_bad_media_gets_an_error_and_the_next_line_is_served(rapport, tmp_path):
    (cut := tmp_path / "cut.mp4").write_bytes(
        media.talking_head(f"overlaid/{GLAD}").read_bytes()[:900]
    )
    (text := tmp_path / "notes.txt").write_text("not a picture\n" * 99)
    spoken = media.recording(tmp_path / "said.wav", media.voice(LOW))
    (playlist := tmp_path / "list.ffconcat").write_text("ffconcat version 1.0\nfile said.wav\n")
    long = media.recording(tmp_path / "long.wav", 601, rate=1000)
    bad = [cut, text, playlist, long, tmp_path, tmp_path / "absent.png", "x" * 999]
    *errors, good = turns(
        rapport, *({"text": "hi", "media": str(f)} for f in bad), {"media": str(spoken)}
    )
    assert all(str(file) in line["error"] for file, line in zip(bad, errors, strict=True))
    assert good["turn"] == 1 and good["spoken"] and "couple of minutes" in good["text"]


def test_perceive_gives_a_line_for_each_file(rapport, tmp_path):
    files = [
        media.talking_head(f"overlaid/{GLAD}"),
        media.image(tmp_path / "手.jpg", media.hands("like")[0]),
        media.recording(tmp_path / "tune.wav", media.not_speech()["tune"]),
        tmp_path / "absent.wav",
    ]
    result = rapport("perceive", *files, "--json", status=1)
    head, hand, tune, absent = map(json.loads, result.lines)
    assert [line["file"] for line in (head, hand, tune, absent)] == [*map(str, files)]
    assert head["W"] > 0 and head["channels"]["face"] and "alarm clock" in head["transcript"]
    assert hand["channels"]["gesture"]["label"] == "thumbs_up"
    assert tune["W"] == 0 and not any(tune["channels"].values())
    assert result.stderr.strip() == absent["error"]


def test_a_turn_reads_only_the_frames_since_the_last_reply(live, tmp_path):
    def show(picture):
        cv2.imwrite(str(tmp_path / "next.png"), picture)
        (tmp_path / "next.png").replace(tmp_path / "view.png")

    show(media.sitting("happy"))
    process = live("--camera", **devices.plug_in(devices.CAMERA, tmp_path))
    assert process.say("okay")["channels"]["face"]["label"] == "happy"
    show(media.room())
    process.say("okay")
    assert process.say("okay")["channels"]["face"] is None

    show(media.sitting("happy"))
    devices.switch(tmp_path, "stalled")
    assert process.stderr.readline() == "Camera 0 is on.\n"
    assert "sending nothing" in next(line for line in process.stderr if "is on" not in line)
    assert "sending nothing" in process.say("okay")["failures"]["camera"]
    devices.switch(tmp_path, "on")
    assert process.stderr.readline() == "Camera 0 is on.\n"
    assert process.say("okay")["channels"]["face"]["label"] == "happy"

    time.sleep(0.5)
    devices.switch(tmp_path, "unplugged")
    assert "has stopped" in process.stderr.readline()
    turn = process.say("What is the capital of Peru?")
    assert "Lima" in turn["reply"] and not turn["channels"]["face"] and "camera" in turn["failures"]
    assert process.communicate("") == ("", "") and process.returncode == 0


def test_a_microphone_is_heard_and_can_be_unplugged(live, rapport, tmp_path):
    sound = soxr.resample(media.voice(LOW), 16_000, 44_100)
    np.save(tmp_path / "sound.npy", np.stack([sound, 0 * sound], 1))
    process = live("--mic", **devices.plug_in(devices.MICROPHONE, tmp_path))
    assert "couple of minutes" in json.loads(process.stdout.readline())["text"]
    typed = process.say("and now I am typing")
    assert not typed["spoken"] and typed["channels"]["voice"] is None
    devices.switch(tmp_path, "unplugged")
    assert any("has stopped" in line for line in process.stderr)
    process.say("hello?")
    assert "has stopped" in json.loads(rapport("log", "export").lines[-1])["failures"]["microphone"]


@pytest.mark.parametrize(
    ("option", "device", "remedy"),
    [
        ("--camera", devices.CAMERA, "Camera 0 is missing or busy"),
        ("--mic", devices.MICROPHONE, "rapport doctor --devices"),
        ("--mic", devices.NO_PORTAUDIO, "libportaudio2"),
    ],
    ids=["camera", "microphone", "portaudio"],
)
def test_a_missing_device_gives_one_line(rapport, tmp_path, option, device, remedy):
    environment = devices.plug_in(device, tmp_path, "missing")
    [line] = rapport(option, *QUICK, status=1, **environment).stderr.splitlines()
    assert remedy in line


def test_text_chat_loads_no_sensor_library(rapport):
    imports = rapport(*QUICK, lines=["hello"], PYTHONPROFILEIMPORTTIME="1").stderr
    assert "| app.chat" in re.sub(r"\| +", "| ", imports)
    assert not re.search(r"\| +(cv2|mediapipe|sounddevice|speechbrain|av)$", imports, re.MULTILINE)


def test_the_camera_alone_does_not_start_portaudio(rapport, tmp_path):
    view = media.image(tmp_path / "view.png", media.sitting("happy"))
    imports = rapport("perceive", view, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "mediapipe" in imports and "sounddevice" not in imports


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_no_network_is_used_and_no_frame_or_sound_is_written(rapport, home, tmp_path):
    clip, trace = media.talking_head(f"overlaid/{LOW}"), tmp_path / "trace"
    arguments = ["--json", "--camera", clip, "--mic", clip]
    rapport(*arguments)  # Converts the models.
    calls = "trace=connect,sendto,sendmsg,sendmmsg,openat,creat"
    command = ["strace", "-f", "--seccomp-bpf", "-e", calls, "-o", trace, sys.executable, "-B"]
    result = subprocess.run(
        [*command, ROOT / "run_bot.py", *arguments], input="", capture_output=True, text=True
    )
    channels = json.loads(result.stdout)["channels"]
    assert channels["face"] and channels["voice"] and "AF_INET" not in trace.read_text()
    written = re.findall(r'"([^"]+)", O_(?:WRONLY|RDWR).* = \d+', trace.read_text())
    left = {path for path in written if os.path.isfile(path)}  # noqa: PTH113
    assert str(home / "log.sqlite3") in left
    assert all(
        re.search(r"\.(sqlite3(-wal|-shm)?|lock|index/starter(-corpus)?)$", path) for path in left
    )


def test_speaking_in_the_middle_of_typing(spawn, tmp_path):
    said = media.recording(tmp_path / "said.wav", 1, media.voice(LOW), 60)
    terminal = spawn(
        *QUICK, "--mic", said, "--camera", media.image(tmp_path / "a.png", media.sitting("sad"))
    )
    terminal.expect_exact("said.wav is on.")
    at_prompt(terminal)
    terminal.expect("camera on.*microphone on")
    terminal.send("What is the capital ")
    terminal.expect_exact("bot>")
    at_prompt(terminal)
    terminal.expect(r"face: sad +gesture: - +voice: sad")
    enter(terminal, "of Peru?\r", "Lima")
    enter(terminal, "/why\r", "text:", "face:", "gesture: none", "voice: none")


@pytest.fixture
def display():
    if not shutil.which("Xvfb") or not shutil.which("xwininfo"):
        pytest.skip("needs Xvfb and xwininfo")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.mark.parametrize("options", [(), ("--no-preview",)])
def test_the_preview_opens_unless_it_is_turned_off(live, display, tmp_path, options):
    view = media.image(tmp_path / "view.png", media.sitting("happy"))
    process = live("--camera", view, *options, DISPLAY=display)
    process.say("hello"), process.say("okay")
    windows = subprocess.check_output(
        ["xwininfo", "-display", display, "-root", "-tree"], text=True
    )
    assert ('"Rapport"' in windows) == (not options)
    assert process.communicate("")[1] == f"The camera file {view} is on.\n"


def test_a_dead_display_and_a_video_with_no_sound_are_no_error(rapport, tmp_path):
    clip = media.video(tmp_path / "mute.mp4", [media.sitting("happy")] * 30)
    result = rapport(
        "--json", *QUICK, "--camera", clip, "--mic", clip, lines=[{"text": "hi"}], DISPLAY="none"
    )
    assert json.loads(result.stdout)["W"] > 0 and "has no sound" in result.stderr


def test_the_figures_and_the_recipes_run(rapport, tmp_path):
    report = rapport("eval", "perception", "--limit", 60).stdout
    figures = [float(x) for x in re.findall(r"(?:accuracy|recall) ([\d.]+)%", report)]
    assert len(figures) == 3 and min(figures) > 55 and report.count("true / read") == 4
    for part in ("face", "voice"):
        rapport("train", part, "--steps", 5, "--out", tmp_path)
    (config := tmp_path / "own.toml").write_text(f"[models]\nweights = '{tmp_path}'")
    clip = media.talking_head(f"overlaid/{GLAD}")
    own, shipped = (rapport("perceive", clip, *more).stdout for more in (("--config", config), ()))
    assert "alarm clock" in own and own != shipped
