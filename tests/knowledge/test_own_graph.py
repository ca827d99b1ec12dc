import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.graph import Entity, Fact, KnowledgeGraph
from knowledge.grounding import Knowledge
from knowledge.imported import Imported
from knowledge.own.records import Link, Name, Triple, Value
from knowledge.own.sentences import tell
from knowledge.own.store import OwnStore
from knowledge.settings import KnowledgeSettings
from models.settings import ModelSettings

names = st.sampled_from(["Ann", "Bern", "Aare", "小明"])
files = st.lists(st.builds(Triple, names, st.sampled_from(["near", "喜欢"]), names), max_size=6)


@pytest.fixture
def knowing(bot):
    def knowing(records, **settings):
        store = OwnStore(None)
        store.add(Imported("file", "", ""), records)
        vectors, settings = bot.resources.word_vectors, KnowledgeSettings(**settings)
        return Knowledge(KnowledgeGraph(), store, vectors, ModelSettings(), settings)

    return knowing


def said_of(knowledge, name, language="en"):
    [entity] = knowledge.named_lately([name])
    return [fact.triple(language) for fact in knowledge.facts(entity, language)]


@given(st.lists(st.tuples(st.sampled_from("ab"), st.none() | files), max_size=6))
def test_the_store_holds_just_the_latest_version_of_each_file(changes):
    store, expected = OwnStore(None), {}
    for path, triples in changes:
        store.remove(path) if triples is None else store.add(Imported(path, "", ""), triples)
        expected[path] = triples or []
    found = {
        (store.names(head, 1)[0][1], store.names(relation, 1)[0][1], end.text)
        for key in ("ann", "bern", "aare", "小 明")
        for head, _, _ in store.bearers(key, 9)
        for relation in store.relations(head, False, 9)
        for end in store.ends(head, relation, False, 99)
    }
    assert found == {triple for triples in expected.values() for triple in triples}


def test_each_hop_starts_from_the_last_hops_tails(knowing):
    rows = ("Annika,city,Bern", "Annika,pet,cat", "Bern,mayor,Annika", "Bern,river,Aare")
    triples = [Triple(*row.split(",")) for row in rows]

    def spread(**settings):
        ripples = knowing(triples, **settings).ground(["Which pet has Annika?"], "en", ()).ripples
        return [[fact.end.en for fact in ripple.facts] for ripple in ripples]

    assert spread(hops=3) == [["cat", "Bern"], ["Aare"]]
    assert spread(triples_per_hop=1) == [["cat"]]


def test_labels_aliases_and_language_tags_are_honoured(knowing):
    knowledge = knowing(
        [
            Name("x:q1", "Vélarie", "fr"),
            Name("x:q1", "Velaria", "en"),
            Name("x:q1", "维拉利亚", "zh"),
            Name("x:q1", "the Amber Republic", "en", is_alias=True),
            Name("x:p1", "国歌", "zh"),
            Name("x:p1", "anthem", "en"),
            *(Value("x:q1", "x:p1", f"Hymne {n}", "fr") for n in range(50)),
            Value("x:q1", "x:p1", "Rise Early", "en"),
            Value("x:q1", "x:p1", "早起歌", "zh"),
            Link("x:q1", "x:postalAddress", "_:a"),
            Value("_:a", "x:street", "1 Quay Road"),
            Value("_:a", "x:town", "Orm"),
        ]
    )
    assert said_of(knowledge, "the amber republic") == [
        ("Velaria", "anthem", "Rise Early"),
        ("Velaria", "postal address", "1 Quay Road, Orm"),
    ]
    assert said_of(knowledge, "维拉利亚", "zh")[0] == ("维拉利亚", "国歌", "早起歌")


def test_a_hub_takes_no_more_work_than_a_smaller_one(knowing):
    def steps(size):
        spokes = [Triple("Hubbard", "member", f"Spoke {n}") for n in range(size)]
        spokes += [Triple(f"Spoke {n}", "club", "Hubbard") for n in range(size)]
        knowledge, count = knowing([*spokes, Triple("Hubbard", "motto", "Onward")]), []
        knowledge.own.store._db.set_progress_handler(lambda: count.append(1), 100)
        best = knowledge.ground(["What is the motto of Hubbard?"], "en", ()).paths[0]
        assert [fact.end.en for fact in best.facts] == ["Onward"]
        return len(count)

    assert steps(20_000) < 1.5 * steps(200)


@pytest.mark.parametrize(
    ("label", "one", "several"),
    [
        ("hull material", "Ann's hull material is Bo.", "Bo is the hull material of Ann and Cy."),
        ("lives in", "Ann lives in Bo.", "Ann and Cy live in Bo."),
        ("built by", "Ann was built by Bo.", "Ann and Cy were built by Bo."),
        ("used for", "Ann is used for Bo.", "Ann and Cy are used for Bo."),
        ("has part", "Ann has the part Bo.", "Ann and Cy have the part Bo."),
        ("founded", "Ann: founded Bo.", "Ann and Cy: founded Bo."),
    ],
)
def test_a_label_decides_the_form_of_its_sentence(label, one, several):
    ann, bo, cy = (Entity(None, name, name, own=1) for name in ("Ann", "Bo", "Cy"))
    assert tell([Fact(ann, label, bo)], "en") == one
    assert tell([Fact(bo, label, head, True) for head in (ann, cy)], "en") == several
