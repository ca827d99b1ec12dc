"""Captioned photographs, in the layouts of Flickr8k, Flickr30K and COCO."""

import csv
import json
import lzma
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from app.datasets import Split, data_path
from models.errors import RapportError

# Flickr8k and its Chinese captions, then Flickr30K's two releases.
_CAPTION_FILES = (
    *("flickr8kenc.caption.txt", "flickr8kzhc.caption.txt", "Flickr8k.token.txt", "captions.txt"),
    *("results_20130124.token", "results.csv"),
)
# name.jpg#0<tab>caption, name.jpg#enc#0 caption, name.jpg,caption and name.jpg| 0| caption.
_CAPTION_LINE = re.compile(r'(?im)^"?([\w-]+\.jpe?g)"?(?:#\S+\s|\| *\d+\|?|([,;\t]))(.+)$')
_SPLIT_FILES: dict[Split, tuple[str, ...]] = {
    "validation": ("flickr8kval.txt", "Flickr_8k.devImages.txt", "val.txt"),
    "test": ("flickr8ktest.txt", "Flickr_8k.testImages.txt", "test.txt"),
}


@dataclass(frozen=True)
class Photograph:
    path: Path
    captions: tuple[str, ...]
    split: Split


def photographs(folder: Path | None) -> list[Photograph]:
    """Every captioned photograph under a folder. Without split lists, a tenth goes to each."""
    folder = folder or data_path("flickr8k")
    files = {path.name: path for path in sorted(folder.rglob("*"))}
    captions: dict[str, list[str]] = defaultdict(list)
    for name, path in files.items():
        for image, caption in _coco(path) if name.startswith("captions_") else _flickr(path):
            captions[image].append(" ".join(caption.split()))
    listed = {
        Path(line).stem: split
        for split, names in _SPLIT_FILES.items()
        for name in names
        if name in files
        for line in files[name].read_text("utf-8-sig").split()
    }
    found = [
        Photograph(files[name], tuple(dict.fromkeys(texts)), _split(files[name].stem, listed))
        for name, texts in sorted(captions.items())
        if name in files
    ]
    if not found:
        raise RapportError(
            f"{folder} has no captioned photographs. Unpack Flickr8k, Flickr30K or COCO there, "
            "images and captions both, or name another folder with --photographs."
        )
    return found


def _flickr(path: Path) -> list[tuple[str, str]]:
    text = path.read_text("utf-8-sig") if path.name in _CAPTION_FILES else ""
    return [
        (name, next(csv.reader([rest], delimiter=separator))[0] if separator else rest)
        for name, separator, rest in _CAPTION_LINE.findall(text)
    ]


def _coco(path: Path) -> list[tuple[str, str]]:
    if ".json" not in path.suffixes:
        return []
    with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
        content = json.load(file)
    names = {image["id"]: image["file_name"] for image in content["images"]}
    return [(names[note["image_id"]], note["caption"]) for note in content["annotations"]]


def _split(stem: str, listed: dict[str, Split]) -> Split:
    if listed:
        return listed.get(stem, "train")
    tenth = zlib.crc32(stem.encode()) % 10
    return "validation" if tenth == 0 else "test" if tenth == 1 else "train"
