"""`rapport eval facts`: questions asked in chat, of graphs imported as a user's would be."""

import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from adapters.candidate import Candidate, Precedence
from adapters.settings import BotSettings
from adapters.turn import Conversation
from app import datasets
from app.bot import Bot
from app.evaluation.graphs import imported
from app.importing.graphs import read_graph
from app.importing.upload import Upload
from knowledge.own.records import Link, Name, Record, Triple
from models.datafiles import read_yaml
from models.language import wording
from models.metrics import with_interval

_QUESTIONS = Path(__file__).with_name("questions")
_CHINESE_FILES = (
    "cndbpedia_sample/sample.txt.xz",
    "kdconv/travel/kb_travel.json.xz",
    "nlpcc_kbqa/nlpcc-iccpol-2016.kbqa.kb.xz",
    "zh_person_relations/rel_data.txt.xz",
)
_ENTITIES_PER_WORDING = 2
_SMALL_TALK = 500


class Asked(NamedTuple):
    text: str
    answers: frozenset[str]
    group: str


def report(settings: BotSettings, split: datasets.Split, limit: int | None) -> Iterator[str]:
    # The generator is left out for time. It is never asked when the graph has an answer.
    sources = tuple(name for name in settings.replies.sources if name != "visad")
    settings = replace(settings, replies=replace(settings.replies, sources=sources))
    headings = ("right", "right, hedged", "another fact", "other, hedged")
    yield f"{'graph':18}{'questions':38}{'count':>6}" + "".join(f"{h:>15}" for h in headings)
    for title, records, questions in (*chinese(split), *invented(split), *wiki27k(split)):
        with imported(records) as folder:
            bot, outcomes = Bot(settings, folder), defaultdict(list)
            some = random.Random(0).sample(questions, min(limit or len(questions), len(questions)))
            for question in tqdm(some, title, mininterval=5, leave=False):
                reply = bot.respond(question.text, Conversation()).ranking[0].candidate
                outcomes[question.group].append(judged(reply, question))
                if question.group.startswith("subject"):
                    outcomes["all"].append(judged(reply, question))
        for group, found in sorted(outcomes.items()):
            shares = (with_interval(column) for column in zip(*found, strict=True))
            figures = "".join(f"{mean:9.1%} ±{100 * margin:4.1f}" for mean, margin in shares)
            yield f"{title:18}{group:38}{len(found):6}{figures}"


def judged(reply: Candidate, question: Asked) -> tuple[bool, ...]:
    """Whether it ends on a true answer or on another imported fact, each outright and hedged."""
    last = [f for f in reply.facts if f.relation == reply.facts[-1].relation]
    ends = {wording(fact.end.name(language)) for fact in last for language in ("en", "zh")}
    right = bool(ends & {*map(wording, question.answers)})
    other = not right and any(fact.is_own for fact in reply.facts)
    hedged = reply.precedence == Precedence.STORED_ANSWER
    return right and not hedged, right and hedged, other and not hedged, other and hedged


Trial = tuple[str, Sequence[Record], list[Asked]]


def chinese(split: datasets.Split) -> list[Trial]:
    triples = [Triple(*triple) for triple in datasets.graph_triples("nlpcc", split)]
    records: list[Record] = [*triples, *(Triple(*t) for t in datasets.chinese_dbpedia())]
    records += (r for file in _CHINESE_FILES for r in read_graph(Upload(datasets.data_path(file))))
    relations = Counter(head for head, _ in {triple[:2] for triple in triples})
    asked, lacking, removed = [], [], dict[str, str]()
    for question in datasets.nlpcc_questions(split):
        head, relation, tail = question.triple
        several = relations[head] > 1
        group = f"subject with {'several facts' if several else 'one fact'}"
        asked.append(Asked(question.text, frozenset([tail]), group))
        if several and removed.setdefault(head, relation) == relation:
            lacking.append(asked[-1]._replace(group="several facts, the asked one removed"))
    rest = [record for record in records if removed.get(record[0]) != record[1]]
    return [
        ("Chinese graphs", records, asked + _small_talk("xdailydialog", split)),
        ("Chinese graphs", rest, lacking),
    ]


def invented(split: datasets.Split) -> list[Trial]:
    given = read_yaml(_QUESTIONS / "invented.yaml")[split]
    questions = [
        Asked(
            q["ask"],
            frozenset(q["answers"]),
            _hops(int(q["hops"])) if q["answers"] else "no answer",
        )
        for q in given["questions"]
    ]
    return [("Invented things", [Triple(*triple) for triple in given["triples"]], questions)]


def wiki27k(split: datasets.Split) -> list[Trial]:
    """Each wording is for validation or for testing, and is asked of entities drawn at random."""
    triples, labels = datasets.wiki27k()
    records: list[Record] = [Link(*(f"wd:{part}" for part in triple)) for triple in triples]
    records += (Name(f"wd:{id}", label, "en") for id, label in labels.items())
    ends: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for head, relation, tail in triples:
        ends[relation][head].add(tail)
        ends[f"~{relation}"][tail].add(head)
    bearers, draw, questions = Counter(map(wording, labels.values())), random.Random(0), []
    for entry in read_yaml(_QUESTIONS / "wiki27k.yaml"):
        first, *onward = entry["path"]
        answers = {
            start: {end for x in found for end in ends[onward[0]].get(x, ())} - {start}
            if onward
            else found
            for start, found in sorted(ends[first].items())
            if start in labels and bearers[wording(labels[start])] == 1
        }
        starts = [start for start, found in answers.items() if found]
        for text in entry["ask"]:
            if (zlib.crc32(text.encode()) % 2 == 0) == (split == "test"):
                for start in draw.sample(starts, min(_ENTITIES_PER_WORDING, len(starts))):
                    names = frozenset(labels.get(end, end) for end in answers[start])
                    hops = _hops(len(entry["path"]))
                    questions.append(Asked(text.replace("@", labels[start]), names, hops))
    return [("Wiki27K", records, questions + _small_talk("dailydialog", split))]


def _hops(count: int) -> str:
    return ("one hop", "two hops")[count - 1]


def _small_talk(name: str, split: datasets.Split) -> list[Asked]:
    turns = [
        t for d in datasets.dialogues(name, split) for t in d.turns if t.rstrip()[-1:] in "?？"
    ]
    return [Asked(text, frozenset(), "everyday questions") for text in turns[:_SMALL_TALK] if text]
