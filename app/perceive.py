"""`rapport perceive`: the readings of files, each taken by itself."""

import contextlib
import json
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.messages import printable
from app.settings import Settings
from models.errors import RapportError
from perception.certainty import affect
from perception.nonverbal import Habits, doubt, read_nonverbal
from perception.perceiver import Perceiver
from perception.reading import Reading, described

if TYPE_CHECKING:
    from models.encoder import SentenceEncoder
    from models.settings import ModelSettings


def perceive_files(files: Iterable[Path], settings: Settings, as_json: bool) -> bool:
    """Print a line for each file, and return whether all could be read."""
    all_read = True
    with contextlib.closing(Perceiver(settings.models, settings.sensors)) as perceiver:
        for file in files:
            try:
                record = _record(file, perceiver, settings)
            except RapportError as error:
                record, all_read = {"file": str(file), "error": str(error)}, False
                print(printable(str(error)), file=sys.stderr)
            if as_json:
                print(json.dumps(record, ensure_ascii=False), flush=True)
            elif "error" not in record:
                print(printable(_line(record)), flush=True)
    return all_read


def _record(file: Path, perceiver: Perceiver, settings: Settings) -> dict[str, Any]:
    seen = perceiver.observe_file(file)
    words = seen.speech.words if seen.speech else None
    readings = {"text": _read_words(words, settings) if words else None}
    readings |= read_nonverbal(seen, Habits(), settings.emotion)[0]
    return {
        "file": str(file),
        "W": affect(readings, settings.emotion),
        "channels": described(readings),
        "transcript": words,
        "face_doubt": None if readings["face"] else doubt(seen.glances) or None,
    }


def _line(record: dict[str, Any]) -> str:
    parts = [f"W {record['W']:+.2f}"]
    parts += [
        f"{c}: {r['label']} ({r['confidence']:.2f})" for c, r in record["channels"].items() if r
    ]
    parts += filter(
        None, [record["face_doubt"], record["transcript"] and f"“{record['transcript']}”"]
    )
    return f"{record['file']}: {'; '.join(parts)}"


def _read_words(words: str, settings: Settings) -> Reading | None:
    from perception.text import hear, read_text

    return read_text(hear(words, _encoder(settings.models), {}), settings.emotion)


@cache
def _encoder(settings: ModelSettings) -> SentenceEncoder:
    from models.encoder import SentenceEncoder

    return SentenceEncoder(settings)
