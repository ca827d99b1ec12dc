"""Times the camera and the microphone, with files that play in real time.

`transformers`' Whisper transcribes the same utterances in the same run.
"""

import contextlib
import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from app.senses import Senses
from app.settings import Settings
from app.training.readers import VOICES, read_aloud
from benchmarks.timing import RAPPORT, messages, report
from models.language import wording
from perception.media import Media
from perception.perceiver import Perceiver
from tests import media

SETTINGS = Settings()
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
UTTERANCES, GAP_S, WATCHED_S, TURNS = 10, 3.5, 10, 30


def webcam(path: Path, seconds: int, hand: bool) -> Path:
    """A talking head at 640 by 480 and 30 frames a second."""
    clip = Media(media.talking_head("clean/01-01-08-01-01-01-06"))
    frames = [np.pad(frame(), ((60, 60), (0, 0), (0, 0))) for _, frame in clip.frames()]
    for frame in frames if hand else ():
        frame[220:, :220] = cv2.resize(media.hands("like")[0], (220, 260))
    count = 30 * seconds
    return media.video(path, (frames * count)[:count], [n / 30 for n in range(count)])


def time_watching(title: str, video: Path) -> None:
    with contextlib.closing(Senses(SETTINGS, str(video), None)) as senses:
        senses.start()
        time.sleep(2)
        senses.forget()
        began = time.process_time()
        time.sleep(WATCHED_S)
        cores = (time.process_time() - began) / WATCHED_S
        rate = len(senses.camera.glances()) / WATCHED_S
    print(f"{title:44}{rate:.1f} frames a second, {cores:.2f} of a core", flush=True)


def time_turns(*options: str) -> list[float]:
    """Emotion is ignored, so that the replies are the same with the camera and without."""
    seconds = []
    with subprocess.Popen(
        [*RAPPORT, "--json", "--seed", "0", *options], **PIPES, encoding="utf-8"
    ) as chat:
        for text in ["I planted some tulips", *messages("dailydialog")[:TURNS]]:
            time.sleep(0.4)
            began = time.perf_counter()
            print(json.dumps({"text": text}), file=chat.stdin, flush=True)
            assert "reply" in json.loads(chat.stdout.readline())
            seconds.append(time.perf_counter() - began)
    return seconds[1:]


def utterances() -> list[tuple[str, np.ndarray]]:
    """Synthetic readings of 3.5 to 4.5 s, with no silence at either end."""
    texts = [text for text in messages("dailydialog") if 55 < len(text) < 80]
    found = []
    for text, sound in zip(texts, read_aloud(VOICES[0], texts, random.Random(0)), strict=True):
        loud = np.flatnonzero(np.abs(sound) > 0.02)
        if 3.5 < (loud[-1] - loud[0]) / 16_000 < 4.5:
            found.append((text, sound[loud[0] : loud[-1]]))
        if len(found) == UTTERANCES:
            break
    return found


def time_speech(sounds: list[np.ndarray], folder: Path, *options: str) -> list[float]:
    """From the last sample of each utterance to its reply. The file's end gives the clock."""
    file = media.recording(folder / "speech.wav", 1, *(part for s in sounds for part in (s, GAP_S)))
    ends = np.cumsum([len(sound) / 16_000 + GAP_S for sound in sounds]) - GAP_S
    command = [*RAPPORT, "--json", "--mic", str(file), *options]
    with subprocess.Popen(command, **PIPES, encoding="utf-8") as chat:
        replied = [(chat.stdout.readline(), time.perf_counter())[1] for _ in sounds]
        next(line for line in chat.stderr if "speech.wav has ended" in line)
        began = time.perf_counter() - ends[-1] - GAP_S
    return list(np.array(replied) - began - ends)


def time_transcribers(said: list[tuple[str, np.ndarray]]) -> None:
    from transformers import (
        WhisperFeatureExtractor,
        WhisperForConditionalGeneration,
        WhisperTokenizer,
    )

    name = SETTINGS.models.whisper
    peer = WhisperForConditionalGeneration.from_pretrained(name)
    tokenizer, spectrum = WhisperTokenizer.from_pretrained(name), WhisperFeatureExtractor()
    listener = Perceiver(SETTINGS.models, SETTINGS.sensors).listener

    def stock(sound: np.ndarray) -> str:
        heard = spectrum(sound, sampling_rate=16_000, return_tensors="pt").input_features
        return tokenizer.decode(peer.generate(heard, language="en")[0], skip_special_tokens=True)

    for title, transcribe in (
        ("Rapport", lambda s: listener.hear(s).words),
        ("transformers", stock),
    ):
        seconds, exact = [], 0
        for text, sound in said:
            began = time.perf_counter()
            exact += wording(transcribe(np.pad(sound, 4000))) == wording(text)
            seconds.append(time.perf_counter() - began)
        report(f"Transcript, {title} ({exact}/{len(said)} exact)", seconds)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        face = webcam(folder / "face.mp4", 85, hand=False)
        time_watching("Camera, a face", face)
        time_watching("Camera, a face and a hand", webcam(folder / "hand.mp4", 15, hand=True))
        (config := folder / "settings.toml").write_text(
            "emotion.enabled = false\nlog.enabled = false"
        )
        report("Turn without the camera", time_turns("--config", str(config)))
        report("Turn with it", time_turns("--config", str(config), "--camera", str(face)))
        said = utterances()
        sounds = [sound for _, sound in said]
        report(
            "End of speech to reply, camera on",
            time_speech(sounds, folder, "--no-log", "--camera", str(face)),
        )
        time_transcribers(said)


if __name__ == "__main__":
    main()
