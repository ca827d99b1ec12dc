"""The starter graph is whole, and agrees with graphs that were compiled independently of it."""

import json
import lzma
import os
import re
import unicodedata
from collections import defaultdict
from pathlib import Path
from urllib.parse import unquote

import pytest

import knowledge
from knowledge.starter import FLAGS, FOLDER, entries, is_link
from knowledge.starter.geography import places
from models.datafiles import read_yaml, read_yaml_folder

SCHEMA = read_yaml(Path(knowledge.__file__).with_name("schema.yaml"))
PAIRS = {
    *("about", "note", "known_for", "population", "area", "height", "length", "depth", "weight"),
    *("speed", "diameter", "distance", "lifespan", "diet", "boiling_point", "melting_point"),
    *("moons", "held", "date"),
}


@pytest.fixture(scope="module")
def known():
    return entries()


def relations(known):
    for key, entry in known.items():
        for relation, value in entry.items():
            if relation not in ("en", "zh", "aliases", "type", *FLAGS):
                yield key, relation, value


def is_pair(relation):
    return relation in PAIRS or relation.endswith("_in_words")


def test_every_entry_has_a_chinese_name_and_a_type_from_the_schema(known):
    kinds = {kind for group in SCHEMA["kinds"].values() for kind in group}
    assert [key for key, e in known.items() if not e.get("zh") or e.get("type") not in kinds] == []


def test_every_relation_is_in_the_schema(known):
    used = {relation.removesuffix("_in_words") for _, relation, _ in relations(known)}
    assert used <= set(SCHEMA["relations"])


def test_every_key_referred_to_exists(known):
    links = [(k, v) for k, r, v in relations(known) if isinstance(v, list) and not is_pair(r)]
    assert [(key, other) for key, value in links for other in value if other not in known] == []


def test_translated_pairs_are_not_mistaken_for_links(known):
    pairs = [(key, r, value) for key, r, value in relations(known) if is_pair(r)]
    assert [p for p in pairs if not isinstance(p[2], list) or is_link(p[2], known)] == []


def test_no_key_merges_a_place_with_something_else():
    geography, kinds = places(), SCHEMA["kinds"]["place"]
    shared = [(key, e) for key, e in read_yaml_folder(FOLDER / "facts") if key in geography]
    assert [key for key, e in shared if e.get("type", "country") not in kinds] == []


def test_no_city_is_entered_under_two_keys(known):
    keys = defaultdict(list)
    for key, entry in known.items():
        if entry["type"] == "city":
            keys[entry["zh"], *entry.get("country", [])].append(key)
    assert [same for same in keys.values() if len(same) > 1] == []


def test_every_country_has_the_basics(known):
    basics = {"about", "continent", "capital", "language", "currency", "population", "area"}
    countries = {key: entry for key, entry in known.items() if entry["type"] == "country"}
    assert len(countries) > 190
    assert [key for key, entry in countries.items() if not basics <= set(entry)] == []


def test_borders_between_countries_run_both_ways(known):
    borders = {(key, other) for key, r, v in relations(known) if r == "borders" for other in v}
    assert {(a, b) for a, b in borders if (b, a) not in borders} == set()


def plain(name):
    """A name without its bracket, article, accents or punctuation."""
    name = re.sub(r"^the | \(.*\)$", "", name.lower())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))


def names(key, known):
    return {plain(name) for name in (key, known[key]["zh"], *known[key]["aliases"])}


def read(path):
    folder = os.environ.get("RAPPORT_DATA")
    if not folder or not Path(folder, path).exists():
        pytest.skip(f"RAPPORT_DATA does not name a folder that holds {path}")
    return lzma.decompress(Path(folder, path).read_bytes()).decode()


def rows(path, separator="\t"):
    return [line.split(separator) for line in read(path).splitlines()]


def countries():
    found = json.loads(read("countries/countries.json.xz"))
    name = {row["cca3"]: row["name"]["common"] for row in found}
    for row in found:
        chinese = row["translations"]["zho"].values()
        for relation, values in {
            "capital": row["capital"],
            "borders": [name[code] for code in row["borders"]],
            "currency": [currency["name"] for currency in dict(row["currencies"]).values()],
            "language": row["languages"].values(),
            "zh": chinese,
        }.items():
            yield from ((name[row["cca3"]], relation, value) for value in values)


def fb15k237():
    ours = {
        "/film/director/film": "~director",
        "/film/actor/film./film/performance/film": "~star",
        "/film/film/country": "country",
        "/people/person/place_of_birth": "birthplace",
        "/people/person/nationality": "nationality",
        "/location/country/capital": "capital",
        "/location/country/official_language": "language",
        "/base/biblioness/bibs_location/country": "country",
        "/location/administrative_division/country": "country",
        "/sports/sports_team/sport": "sport",
    }
    labels = json.loads(read("fb15k237/entity2wikidata.json.xz"))
    ids = rows("fb15k237/entity2id.txt.xz")[1:]
    name = {number: labels[mid]["label"] for mid, number in ids if mid in labels}
    relation = {n: ours.get(r) for r, n in rows("fb15k237/relation2id.txt.xz")[1:]}
    for split in ("train", "valid", "test"):
        for head, tail, number in rows(f"fb15k237/{split}2id.txt.xz", None)[1:]:
            if relation[number] and head in name and tail in name:
                yield name[head], relation[number], name[tail]


def wiki27k():
    ours = {
        "P17": "country",
        "P19": "birthplace",
        "P27": "nationality",
        "P30": "continent",
        "P36": "capital",
        "P37": "language",
        "P50": "author",
        "P57": "director",
        "P178": "developer",
        "P495": "country",
        "P641": "sport",
    }
    name = {
        qid: re.sub(r"\\u(\w{4})", lambda match: chr(int(match[1], 16)), label)
        for qid, label in rows("wiki27k/entity2label.txt.xz")
    }
    for split in ("train", "valid", "test"):
        for head, relation, tail in rows(f"wiki27k/{split}.txt.xz"):
            if relation in ours:
                yield name[head], ours[relation], name[tail]


def dbp15k_zh_en():
    ours = {
        **{r: r for r in ("author", "capital", "country", "currency", "developer", "director")},
        "artist": "performer",
        "birthPlace": "birthplace",
        "largestCity": "largest_city",
        "nationality": "nationality",
        "officialLanguages": "language",
        "starring": "star",
        "主演": "star",
        "導演": "director",
    }
    for side in "12":
        name, relation = (
            {
                number: unquote(re.split("/resource/|/property/", uri)[-1]).replace("_", " ")
                for number, uri in rows(f"dbp15k_zh_en/{kind}_ids_{side}.xz")
            }
            for kind in ("ent", "rel")
        )
        for head, number, tail in rows(f"dbp15k_zh_en/triples_{side}.xz"):
            if relation[number] in ours:
                yield name[head], ours[relation[number]], name[tail].removesuffix(" language")


def compare(triples, known):
    """Each (entity, relation) that both graphs speak of, as (agrees, what each says).

    Entities are matched by name, so a namesake counts against us. One shared answer is agreement,
    as the other graphs hold only samples, except for borders, which must match in full.
    """
    theirs = defaultdict(set)
    for head, relation, tail in triples:
        if relation.startswith("~"):
            head, relation, tail = tail, relation[1:], head
        theirs[plain(head), relation].add(plain(tail))
    for key, entry in known.items():
        for relation, value in entry.items():
            subjects = names(key, known) if "capital" in entry else {plain(key), plain(entry["zh"])}
            answers = set().union(*(theirs.get((name, relation), ()) for name in subjects))
            if not answers:
                continue
            ours = [names(other, known) for other in ([key] if relation == "zh" else value)]
            matched = [bool(answers & other) for other in ours]
            whole = all(matched) and len(ours) == len(answers)
            agrees = whole if relation == "borders" else any(matched)
            yield agrees, (key, relation, value, sorted(answers))


@pytest.mark.parametrize(
    ("graph", "least_overlap", "least_agreement"),
    # What falls short is namesakes, other spellings, finer places and facts since changed.
    [
        (countries, 1050, 0.94),
        (fb15k237, 640, 0.93),
        (wiki27k, 850, 0.95),
        (dbp15k_zh_en, 300, 0.9),
    ],
)
def test_agrees_with_an_independent_graph(known, graph, least_overlap, least_agreement):
    results = list(compare(graph(), known))
    disagreements = [claims for agrees, claims in results if not agrees]
    assert len(results) >= least_overlap
    assert 1 - len(disagreements) / len(results) >= least_agreement, disagreements
