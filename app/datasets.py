"""The public data sets under RAPPORT_DATA, and the one table of their splits."""

import csv
import io
import json
import lzma
import os
import random
import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args

from models.errors import RapportError
from models.language import Language, wording

Split = Literal["train", "validation", "test"]
Triple = tuple[str, str, str]

# The file behind train, validation and test. Where the first two are one file, a tenth of it is
# kept for validation.
SPLITS = {
    "dailydialog": ("train", "validation", "test"),
    "xdailydialog": ("zh_dev_human", "zh_dev_human", "zh_test_human"),
    "empatheticdialogues": ("valid", "valid", "test"),
    "personachat": ("En_persona_valid", "En_persona_valid", "En_persona_test"),
    "personachat/zh": ("valid", "valid", "test"),
    "opendialkg": ("valid", "valid", "test"),
    "kdconv/film": ("dev", "dev", "test"),
    "kdconv/music": ("dev", "dev", "test"),
    "kdconv/travel": ("dev", "dev", "test"),
    "cdial_toy": ("toy_train", "toy_train", "toy_valid"),
    "fb15k237": ("train2id", "valid2id", "test2id"),
    "webquestions": ("trainmodel", "val", "test"),
    "goemotions": ("train", "dev", "test"),
    "smp2020_ewect": (
        "usual_train.from_xlsx.json",
        "usual_eval_labeled.txt",
        "usual_test_labeled.txt",
    ),
    "ferplus": ("FER2013Train", "FER2013Train", "FER2013Test"),
    # app/media_sets.py divides these two: the first by actor, the second in halves.
    "crema_d": ("AudioWAV", "AudioWAV", "AudioWAV"),
    "hagrid": ("hagrid_sample", "hagrid_sample", "hagrid_sample"),
}

NLPCC_FILES = ("nlpcc-iccpol-2016.kbqa.training-data", "nlpcc2016.kbqa.test")

# GoEmotions' own grouping into Ekman's six, except that curiosity is neutral.
_GOEMOTIONS = {
    "neutral": "neutral curiosity",
    "happy": "admiration amusement approval caring desire excitement gratitude joy love optimism "
    "pride relief",
    "surprised": "surprise realization confusion",
    "disgusted": "disgust",
    "angry": "anger annoyance disapproval",
    "fearful": "fear nervousness",
    "sad": "sadness disappointment embarrassment grief remorse",
}
_SMP = {"fear": "fearful", "surprise": "surprised"}


@dataclass(frozen=True)
class Labelled:
    text: str
    emotions: tuple[str, ...]


@dataclass(frozen=True)
class Dialogue:
    turns: tuple[str, ...]
    cited: tuple[Triple, ...] = ()
    cited_by_turn: tuple[tuple[Triple, ...], ...] = ()


@dataclass(frozen=True)
class Question:
    text: str
    triple: Triple
    """Its tail is the answer."""


def is_held_out(key: str) -> bool:
    """Whether an item is in the tenth that is kept for validation."""
    return zlib.crc32(key.encode()) % 10 == 0


def emotion_texts(name: str, split: Split) -> list[Labelled]:
    file = split_file(name, split)
    if name == "smp2020_ewect":
        rows = read_json(f"{name}/{file}.xz")
        labels = [(row["content"], _SMP.get(row["label"], row["label"])) for row in rows]
        return [Labelled(text, (label,)) for text, label in labels if text]
    group = {label: emotion for emotion, labels in _GOEMOTIONS.items() for label in labels.split()}
    emotions = [group[label] for label in _read("goemotions/labels.txt.xz").split()]
    rows = [line.split("\t") for line in read_lines(f"{name}/{file}.tsv.xz")]
    return [Labelled(row[0], tuple(emotions[int(i)] for i in row[1].split(","))) for row in rows]


def dialogues(name: str, split: Split) -> list[Dialogue]:
    found = [d for d in DIALOGUE_READERS[name](name, split_file(name, split)) if len(d.turns) > 1]
    if split == "test" or SPLITS[name][0] != SPLITS[name][1]:
        return found
    return [d for d in found if is_held_out("".join(d.turns)) == (split == "validation")]


def training_pairs(name: str) -> set[tuple[str, str]]:
    """The wording of each post and reply in the training split, for finding leaks into the rest."""
    return {pair for d in dialogues(name, "train") for pair in pairwise(map(wording, d.turns))}


def graph_triples(name: str, split: Split) -> list[Triple]:
    """KdConv travel's own graph; for other sets, only the triples that their texts cite."""
    if name == "nlpcc":
        triples = [q.triple for part in get_args(Split) for q in nlpcc_questions(part)]
    elif name == "kdconv/travel":
        graph = read_json(f"{name}/kb_travel.json.xz")
        triples = [(h, r, t) for facts in graph.values() for h, r, t in facts]
    else:
        splits: set[Split] = {"train", split}
        triples = [t for s in sorted(splits) for d in dialogues(name, s) for t in d.cited]
    return list(dict.fromkeys(triples))


def nlpcc_questions(split: Split) -> list[Question]:
    """The 24,479 of 2016, divided at random into 19,479, 2,500 and 2,500, as the paper does."""
    text = "".join(_read(f"nlpcc_kbqa/{file}.xz") for file in NLPCC_FILES)
    found = []
    for question, triple in re.findall(r"<question.*\t(.*)\n<triple.*?\t(.*)", text):
        head, relation, tail = (part.strip() for part in triple.split("|||", 2))
        found.append(Question(question.strip(), (head, relation, tail)))
    random.Random(0).shuffle(found)
    part = {"test": found[:2500], "validation": found[2500:5000], "train": found[5000:]}[split]
    return [question for question in part if all(question.triple)]


def web_questions(split: Split) -> list[Question]:
    """Those with a relation path, which is named by the last words of its first property."""
    file = split_file("webquestions", split)
    parts = ("main", "d-freebase", "d-freebase-rp")
    found = []
    for rows in zip(*(read_json(f"webquestions/{p}/{file}.json.xz") for p in parts), strict=True):
        if paths := rows[2]["relPaths"]:
            relation = max(paths, key=lambda path: (path[1], -len(path[0])))[0][0]
            names = (rows[1]["freebaseKey"], relation.rpartition("/")[2])
            head, label = (name.replace("_", " ") for name in names)
            found.append(Question(rows[0]["qText"], (head, label, rows[0]["answers"][0])))
    return found


def dbpedia_names(what: Literal["ent", "rel"], language: Language) -> dict[str, str]:
    """The last part of each entity's or relation's IRI in DBP15K, by its number."""
    lines = read_lines(f"dbp15k_zh_en/{what}_ids_{1 + (language == 'en')}.xz")
    return {line.split()[0]: line.rpartition("/")[2].replace("_", " ") for line in lines}


def chinese_dbpedia() -> list[Triple]:
    entities, relations = dbpedia_names("ent", "zh"), dbpedia_names("rel", "zh")
    rows = map(str.split, read_lines("dbp15k_zh_en/triples_1.xz"))
    return [(entities[h], relations[r], entities[t]) for h, r, t in rows]


def wiki27k() -> tuple[list[list[str]], dict[str, str]]:
    """All its triples of Wikidata ids, and each id's label. Nothing is trained on it."""
    files = (read_lines(f"wiki27k/{file}.txt.xz") for file in ("train", "valid", "test"))
    rows = (line.split("\t") for line in read_lines("wiki27k/entity2label.txt.xz"))
    labels = {
        id: label.encode("raw_unicode_escape").decode("raw_unicode_escape") for id, label in rows
    }
    relations = read_json("wiki27k/relation2label.json.xz")
    return [line.split() for lines in files for line in lines], labels | relations


def numbered_triples(split: Split) -> list[list[int]]:
    """FB15k-237's heads, tails and relations."""
    lines = read_lines(f"fb15k237/{split_file('fb15k237', split)}.txt.xz")
    return [list(map(int, line.split())) for line in lines[1:]]


def _dailydialog(name: str, file: str) -> list[Dialogue]:
    with zipfile.ZipFile(data_path(f"{name}/{file}.zip")) as archive:
        lines = archive.read(f"{file}/dialogues_{file}.txt").decode().splitlines()
    return [Dialogue(tuple(map(_as_typed, line.split("__eou__")[:-1]))) for line in lines]


def _xdailydialog(name: str, file: str) -> list[Dialogue]:
    lines = read_lines(f"{name}/{file}.txt.xz")
    return [Dialogue(tuple(line.split("\t")[0].split("__eou__")[:-1])) for line in lines]


def _paired(name: str, file: str) -> list[Dialogue]:
    if name == "personachat/zh":
        name, file = "personachat", f"Zh_persona_split_{file}_human_annotated"
    chats = [row["dialogue"] for row in read_json(f"{name}/{file}.json.xz")]
    return [
        Dialogue(tuple(_as_typed(t) for pair in chat for t in pair if t and t != "__SILENCE__"))
        for chat in chats
    ]


def _opendialkg(name: str, file: str) -> list[Dialogue]:
    found = []
    for row in csv.DictReader(io.StringIO(_read(f"{name}/{file}.csv.xz"))):
        messages = json.loads(row["Messages"])
        paths = [m["metadata"]["path"][1] for m in messages if "path" in m.get("metadata", {})]
        cited = [(t, r[1:], h) if r[0] == "~" else (h, r, t) for p in paths for h, r, t in p]
        turns = [m["message"].strip() for m in messages if m["type"] == "chat"]
        found.append(Dialogue(tuple(turns), tuple(cited)))
    return found


def _kdconv(name: str, file: str) -> list[Dialogue]:
    found = []
    for row in read_json(f"{name}/{file}.json.xz"):
        cited = tuple(
            tuple((a["name"], a["attrname"], a["attrvalue"]) for a in message.get("attrs", []))
            for message in row["messages"]
        )
        turns = tuple(message["message"] for message in row["messages"])
        found.append(Dialogue(turns, sum(cited, ()), cited))
    return found


def _cdial(name: str, file: str) -> list[Dialogue]:
    lines = read_lines(f"{name}/{file}.txt.xz")
    return [Dialogue(tuple(line.replace(" ", "").split("\t"))) for line in lines]


DIALOGUE_READERS: dict[str, Callable[[str, str], list[Dialogue]]] = {
    "dailydialog": _dailydialog,
    "xdailydialog": _xdailydialog,
    "empatheticdialogues": _paired,
    "personachat": _paired,
    "personachat/zh": _paired,
    "opendialkg": _opendialkg,
    "kdconv/film": _kdconv,
    "kdconv/music": _kdconv,
    "kdconv/travel": _kdconv,
    "cdial_toy": _cdial,
}


def _as_typed(text: str) -> str:
    """Undo the spaces that a data set's makers put around punctuation."""
    text = re.sub(r" ?[’'] (?=(?:s|t|m|d|ll|re|ve)\b)", "'", text.strip())
    return re.sub(r" (?=[,.!?;:])|(?<=[\u3400-\u9fff]) ", "", text)


def split_file(name: str, split: Split) -> str:
    return SPLITS[name][("train", "validation", "test").index(split)]


def data_path(relative: str) -> Path:
    path = Path(os.environ.get("RAPPORT_DATA", "data"), relative)
    if not path.exists():
        raise RapportError(f"{path} is missing. Set RAPPORT_DATA to the folder of data sets.")
    return path


def _read(relative: str) -> str:
    return lzma.decompress(data_path(relative).read_bytes()).decode()


def read_lines(relative: str) -> list[str]:
    return _read(relative).rstrip("\n").split("\n")


def read_json(relative: str) -> Any:
    return json.loads(_read(relative))
