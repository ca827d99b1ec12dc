"""The relation matcher's lessons: questions, each with paths that it does and does not ask for."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from app import datasets
from knowledge.own.labels import relation_label, unqualified
from knowledge.own.wordings import about_the_focus, last_clause
from models.datafiles import read_yaml
from models.language import LANGUAGES, Language, fold, is_han, language_of, words
from models.matcher import ANY, CLAIM, DATE, NAME, NUMBER, PROSE, SUBJECT, Leg, Pairing, shape_of

FOLDER = Path(__file__).with_name("questions")
GROUP = 8
_ANY_SHAPE = [DATE, NUMBER, PROSE, NAME, NAME, NAME, NAME]


@dataclass(eq=False)
class Relation:
    """A relation in one direction: its labels, and ways to ask for it."""

    legs: list[Leg]
    language: Language
    shapes: list[int]
    asks: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    near: list[str] = field(default_factory=list)
    kinds: tuple[str, str] = ("", "")
    symmetric: bool = False
    peers: list[Relation] = field(default_factory=list)
    """Other relations that the same entities have."""


class Lessons:
    def __init__(self, limit: int | None) -> None:
        self._forms = read_yaml(FOLDER / "forms.yaml")
        written = [
            relation
            for path in sorted(set(FOLDER.glob("*.yaml")) - {FOLDER / "forms.yaml"})
            for entry in read_yaml(path)
            for relation in _written(entry)
        ]
        self._starting_from: dict[tuple[str, str], list[Relation]] = defaultdict(list)
        for relation in written:
            relation.peers = self._starting_from[relation.language, relation.kinds[0]]
            relation.peers.append(relation)
        self._written = {x: [r for r in written if r.language == x] for x in ("en", "zh")}
        self._nlpcc = _from_people(datasets.nlpcc_questions("train")[:limit])
        self._web = _from_people(datasets.web_questions("train")[:limit])
        self._kdconv = _from_people(_kdconv_questions()[:limit], names_it=False)
        labels = datasets.read_lines("opendialkg/opendialkg_relations.txt.xz")
        labels = [label for label in labels if label[0].isupper()]
        labels += filter(str.isalpha, datasets.dbpedia_names("rel", "en").values())
        self._names = {
            language: [
                fold(unqualified(name)) for name in datasets.dbpedia_names("ent", language).values()
            ]
            for language in LANGUAGES
        }
        asked = dict.fromkeys(relation for _, relation, _ in self._nlpcc + self._web + self._kdconv)
        bare = [Relation([Leg(relation_label(label))], "en", _ANY_SHAPE) for label in labels]
        self._all = {
            x: [r for r in [*written, *asked, *bare] if r.language == x] for x in ("en", "zh")
        }
        self._by_word = defaultdict(list)
        for relation in [*written, *asked, *bare]:
            for word in dict.fromkeys(w for leg in relation.legs for w in _parts(leg.label)):
                self._by_word[word].append(relation)
        chats = ("dailydialog", "personachat", "xdailydialog", "personachat/zh")
        found = [datasets.dialogues(name, "train")[: limit or 900] for name in chats]
        self._talk = [t for chat in found for d in chat for t in d.turns if 4 < len(t) < 70]

    def group(self, draw: random.Random) -> tuple[list[Pairing], int]:
        """GROUP pairings, and how many are true. Those come first."""
        lesson = draw.choices(
            (self._by_people, self._one_hop, self._two_hops, self._small_talk), (38, 32, 25, 5)
        )[0]
        return lesson(draw)

    def _by_people(self, draw: random.Random) -> tuple[list[Pairing], int]:
        source = draw.choices((self._nlpcc, self._web, self._kdconv), (30, 4, 4))[0]
        question, relation, asked = draw.choice(source)
        true = Pairing(question, (relation.legs[0],), shape_of(asked.triple[2]))
        wrong = self._wrong_single(true, relation, draw)
        name = fold(asked.triple[0])
        if len(name) > 4 and SUBJECT in question and draw.random() < 0.4:  # Only part is named.
            cut = draw.randrange(3, len(name) - 1)
            part = draw.choice((name[:cut] + SUBJECT, SUBJECT + name[-cut:]))
            if is_han(name):
                wrong[-1] = true._replace(question=question.replace(SUBJECT, part))
        if SUBJECT in question and draw.random() < 0.4:  # Another word is taken for the name.
            word = draw.choice([w for w in _words(question) if len(w) > 1] or [name])
            mistaken = question.replace(word, "\0", 1).replace(SUBJECT, name).replace("\0", SUBJECT)
            if SUBJECT in mistaken:
                path = draw.choice((true.path, wrong[0].path, (_flipped(true.path[0]),)))
                wrong[-2] = Pairing(mistaken, path, true.shape)
        return [true, *wrong], 1

    def _one_hop(self, draw: random.Random) -> tuple[list[Pairing], int]:
        language = draw.choices(("en", "zh"), (4, 1))[0]
        relation = draw.choice((self._written if draw.random() < 0.75 else self._all)[language])
        leg = _leg(relation, draw)
        if relation.asks and draw.random() < 0.85:
            question = draw.choice(relation.asks)
        else:
            question, leg = self._formed("ask", relation, draw)
        if draw.random() < 0.3:  # What is claimed may not be in the graph.
            question = question.replace(CLAIM, draw.choice(self._names[relation.language]))
        true = Pairing(self._as_typed(question, draw), (leg,), draw.choice(relation.shapes))
        wrong = self._wrong_single(true, relation, draw)
        if relation.near:
            wrong[-1] = true._replace(question=self._as_typed(draw.choice(relation.near), draw))
        if draw.random() < 0.3:  # Something else is named, or something longer.
            other, gap = draw.choice(self._names[relation.language]), " " * (language == "en")
            part = (other.split() or [other])[0][: 12 if gap else 3]
            name = draw.choice((other, part + gap + SUBJECT, SUBJECT + gap + part))
            wrong[-2] = true._replace(question=true.question.replace(SUBJECT, name))
        elif draw.random() < 0.25:
            true = true._replace(
                question=re.sub(r" (?:of|for) @|@的?(?=[^\x00-\x7f])", "", question)
            )
        return [true, *wrong], 1

    def _two_hops(self, draw: random.Random) -> tuple[list[Pairing], int]:
        language = draw.choices(("en", "zh"), (4, 1))[0]
        while not (first := draw.choice(self._written[language])).phrases or not (
            onward := self._starting_from[language, first.kinds[1]]
        ):
            continue
        second = draw.choice(onward)
        inner, outer = draw.choice(first.phrases), draw.choice(second.asks)
        a, b = _leg(first, draw), _leg(second, draw)
        if draw.random() < 0.25:
            inner, a = self._formed(
                "phrase", draw.choice((first, *self._some(language, draw))), draw
            )
        if draw.random() < 0.2:
            outer, b = self._formed("ask", draw.choice((second, *self._some(language, draw))), draw)
        question = self._as_typed(re.sub(r"(?:\b(?:the|an?) )?@", lambda _: inner, outer), draw)
        shape, anything = draw.choice(second.shapes), Leg(ANY)
        rivals = [
            _leg(self._rival(r, question, draw), draw) for r in (first, first, second, second)
        ]
        wrong: list[tuple[Leg, ...]] = [(b,), (rivals[0], b), (rivals[1], b), (rivals[1],)]
        wrong += [(rivals[1], anything), (rivals[0], anything)]
        wrong += [(b, a), (b, anything)] if first is not second else []
        wrong += [(_flipped(a), b)] * (not first.symmetric)
        wrong += [(a, _flipped(b))] * (not second.symmetric)
        paths: list[tuple[Leg, ...]] = [(a, b), (a, anything), (a,), (a, rivals[2]), (a, rivals[3])]
        paths += draw.sample(wrong, GROUP - len(paths))
        return [Pairing(question, p, shape if p[-1] == b else _shape(p, draw)) for p in paths], 2

    def _small_talk(self, draw: random.Random) -> tuple[list[Pairing], int]:
        """A word of everyday talk may be an entity's name, and still nothing is being asked."""
        text = fold(draw.choice(self._talk))
        if found := [word for word in _words(text) if len(word) > 1 and draw.random() < 0.5]:
            text = text.replace(max(found, key=len), SUBJECT, 1)
        relations = draw.sample(self._written[language_of(text)], GROUP)
        paths = [(_leg(self._rival(relation, text, draw), draw),) for relation in relations]
        return [Pairing(text, path, _shape(path, draw)) for path in paths], 0

    def _wrong_single(
        self, true: Pairing, relation: Relation, draw: random.Random
    ) -> list[Pairing]:
        [leg], wrong = true.path, list[Pairing]()
        while len(wrong) < GROUP - 1:
            rival, roll = self._rival(relation, true.question, draw), draw.random()
            other, shape = _leg(rival, draw), draw.choice(rival.shapes)
            path: tuple[Leg, ...] = (other,)
            if roll < 0.08 and not relation.symmetric:
                path, shape = (_flipped(leg),), NAME
            elif roll < 0.28:
                path = draw.choice([(leg, Leg(ANY)), (other, Leg(ANY)), (leg, other), (other, leg)])
                shape = {other: shape, leg: true.shape}.get(path[-1], NAME)
            elif roll < 0.35:
                path, shape = (_flipped(other),), NAME
            wrong.append(Pairing(true.question, path, shape))
        return wrong

    def _rival(self, relation: Relation, question: str, draw: random.Random) -> Relation:
        """Another relation: of the same entities, or with a word of the question, or any."""
        own = {leg.label.lower() for leg in relation.legs}
        while True:
            roll = draw.random()
            pool = relation.peers if roll < 0.55 else []
            if roll > 0.65:
                pool = self._by_word.get(draw.choice(_parts(question) or [""]), [])
            rival = draw.choice(pool or self._all[relation.language])
            if not any(leg.label.lower() in own for leg in rival.legs):
                return rival

    def _some(self, language: str, draw: random.Random) -> list[Relation]:
        return [draw.choice(self._all[language])]

    def _formed(self, what: str, relation: Relation, draw: random.Random) -> tuple[str, Leg]:
        """A question or a phrase made of the label's own words."""
        label = draw.choice(relation.legs).label
        language = language_of(label)
        is_verb = re.search(
            r"(?:ed|^(?:is|was|has) .*| (?:of|by|in|to|on|at|for|with|from))$", label
        )
        if is_verb is None and re.search(r"^\w+[^s]s$", label):
            is_verb = re.match("" if draw.random() < 0.5 else "$^", label)
        backwards = draw.random() < 0.25
        key = (
            f"{what}{'_verb' if is_verb and language == 'en' else ''}{'_back' if backwards else ''}"
        )
        return draw.choice(self._forms[language][key]).replace("%", label), Leg(label, backwards)

    def _as_typed(self, question: str, draw: random.Random) -> str:
        if draw.random() < 0.15:
            question = draw.choice(self._forms[language_of(question)]["frames"]).replace(
                "%", question.rstrip("?？.")
            )
        if draw.random() < 0.1 and language_of(question) == "en":
            question = re.sub(r"(?<!the )(?<!a )@", "the @", question)
        return question.rstrip("?？") if draw.random() < 0.2 else question


def _written(entry: dict[str, Any]) -> list[Relation]:
    legs = [Leg(relation_label(name)) for name in entry["names"]]
    legs += [Leg(relation_label(name), True) for name in entry.get("names_back", [])]
    language, kinds = language_of(entry["ask"][0]), (entry["from"], entry["to"])
    shapes = [*map(shape_of, entry["values"]), *[NAME] * (kinds[1] not in ("date", "number"))]
    asks, phrases = entry["ask"] + entry.get("check", []), entry.get("phrase", [])
    found = [
        Relation(legs, language, shapes, asks, phrases, entry["near"], kinds, "symmetric" in entry)
    ]
    if asks := entry.get("ask_back"):
        back, phrases = [*map(_flipped, legs)], entry.get("phrase_back", [])
        found.append(Relation(back, language, [NAME], asks, phrases, [], kinds[::-1]))
    return found


def _from_people(
    questions: list[datasets.Question], names_it: bool = True
) -> list[tuple[str, Relation, datasets.Question]]:
    relations: dict[str, Relation] = {}
    of_entity, found = defaultdict(list), []
    for question in questions:
        head, label, tail = question.triple
        text, label = fold(question.text), relation_label(label)
        relation = relations.setdefault(label, Relation([Leg(label)], language_of(text), []))
        relation.shapes.append(shape_of(tail))
        of_entity[head].append((relation, tail))
        if fold(head) in text:
            found.append((text.replace(fold(head), SUBJECT, 1), relation, question))
        elif not names_it:
            found.append((about_the_focus(text), relation, question))
    for facts in map(dict.fromkeys, of_entity.values()):
        for relation, tail in facts:  # Two relations with one value may mean the same.
            relation.peers += [other for other, value in facts if value != tail]
    return found


def _kdconv_questions() -> list[datasets.Question]:
    """Questions whose reply cites one relation, other than the entity's whole description."""
    return [
        datasets.Question(last_clause(question), cited[0])
        for name in ("kdconv/travel", "kdconv/film", "kdconv/music")
        for dialogue in datasets.dialogues(name, "train")
        for question, cited in zip(dialogue.turns, dialogue.cited_by_turn[1:], strict=False)
        if question.endswith("？") and len({triple[:2] for triple in cited}) == 1
        if cited[0][1] != "Information"
    ]


_words = lru_cache(maxsize=100_000)(words)


def _parts(text: str) -> list[str]:
    return [part for word in _words(text) for part in (word if is_han(word) else [word[:5]])]


def _leg(relation: Relation, draw: random.Random) -> Leg:
    leg = draw.choice(relation.legs)
    return _flipped(leg) if relation.symmetric and draw.random() < 0.3 else leg


def _flipped(leg: Leg) -> Leg:
    return Leg(leg.label, not leg.backwards)


def _shape(path: tuple[Leg, ...], draw: random.Random) -> int:
    return NAME if path[-1].label == ANY or path[-1].backwards else draw.choice(_ANY_SHAPE)
