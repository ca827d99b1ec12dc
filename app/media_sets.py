"""The public sets of faces, voices and hands under RAPPORT_DATA."""

import csv
import io
import tarfile
from dataclasses import dataclass
from pathlib import PurePosixPath

from app.datasets import SPLITS, Split, data_path, is_held_out, split_file
from models.emotions import EMOTIONS

# FER+'s columns. Contempt, which is rare, counts as disgust.
_VOTES = ("neutral", "happy", "surprised", "sad", "angry", "disgusted", "fearful", "disgusted")
_ACTED = {"NEU": "neutral", "HAP": "happy", "DIS": "disgusted"}
_ACTED |= {"ANG": "angry", "FEA": "fearful", "SAD": "sad"}


@dataclass(frozen=True)
class Sample:
    name: str
    content: bytes
    label: str
    """Empty for a face on which the taggers had no majority."""
    shares: tuple[float, ...] = ()
    """A face's votes for each of EMOTIONS."""

    @property
    def file(self) -> io.BytesIO:
        return io.BytesIO(self.content)


def faces(split: Split) -> list[Sample]:
    """The majority is FER+'s: lone votes are dropped, and over half of the rest must agree."""
    folder = split_file("ferplus", split)
    files, found = _unpacked(f"ferplus/{folder}.tar"), []
    for name, _, *cells in csv.reader(files[f"{folder}/label.csv"].decode().splitlines()):
        votes = [int(cell) for cell in cells]
        if sum(votes[len(_VOTES) :]) >= sum(votes) / 2:  # Unknown, or not a face.
            continue
        if folder == SPLITS["ferplus"][0] and is_held_out(name) != (split == "validation"):
            continue
        agreed = [count if count > 1 else 0 for count in votes]
        winners = [e for e, count in zip(_VOTES, agreed, strict=False) if count > sum(agreed) / 2]
        counts = [sum(n for e, n in zip(_VOTES, votes, strict=False) if e == of) for of in EMOTIONS]
        content = files[f"{folder}/{PurePosixPath(name).stem}.jpg"]
        shares = tuple(count / sum(counts) for count in counts)
        found.append(Sample(name, content, "".join(winners), shares))
    return found


def voices(split: Split) -> list[Sample]:
    """No actor is in two splits. The label is the emotion that the actor was asked for."""
    with data_path("talking_heads/labels.csv").open(encoding="utf-8") as rows:
        filmed = {int(row["actor"]) for row in csv.DictReader(rows)}
    found = []
    for path, content in sorted(_unpacked(f"crema_d/{split_file('crema_d', split)}.tar").items()):
        name = PurePosixPath(path).stem
        actor, _, emotion, _ = name.split("_")
        tested = int(actor) % 5 == 0 or int(actor) in filmed
        if split == ("test" if tested else "validation" if int(actor) % 10 == 2 else "train"):
            found.append(Sample(name, content, _ACTED[emotion]))
    return found


def hands(split: Split) -> list[Sample]:
    """Nothing is trained on these. The even-numbered ones are for setting the rules."""
    files = sorted(_unpacked(f"hagrid/{split_file('hagrid', split)}.tar").items())
    samples = [Sample(path, content, PurePosixPath(path).parent.name) for path, content in files]
    return samples[1::2] if split == "test" else samples[::2]


def _unpacked(relative: str) -> dict[str, bytes]:
    with tarfile.open(data_path(relative)) as archive:
        return {m.name: file.read() for m in archive if (file := archive.extractfile(m))}
