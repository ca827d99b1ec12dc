import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.linking import link
from knowledge.names import name_key


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("from NYC to sao paulo", [("New York City", "city"), ("São Paulo", "city")]),
        ("Papua New Guinea's flag", [("Papua New Guinea", "country")]),
        ("pandas are cute", [("the giant panda", "animal")]),
        ("the element mercury", [("mercury", "element")]),
        ("the planet Mercury", [("Mercury", "planet")]),
        ("I love Queen", [("Queen", "band")]),
        ("my friends left us yesterday", []),
        ("我想去巴西利亚", [("Brasília", "city")]),
        ("我想去法國", [("France", "country")]),
        ("我马上就到", []),
    ],
)
def test_aliases_longest_names_and_disambiguation(graph, text, expected):
    assert [(m.entity.en, m.entity.kind) for m in link(text, graph) if m.sure] == expected


@pytest.mark.parametrize(
    "pair",
    ["fox foxes", "octopus octopuses", "wolf wolves", "butterfly butterflies", "tomato tomatoes"],
)
def test_a_plural_has_the_key_of_its_singular(pair):
    assert len({name_key(word) for word in pair.split()}) == 1


@given(st.lists(st.sampled_from(["New", "York", " ", "法", "国", "巴黎", "'s", "İ", "?", "Paris"])))
def test_mentions_are_in_order_and_never_overlap(graph, pieces):
    edges = [edge for m in link("".join(pieces), graph) for edge in (m.start, m.end)]
    assert edges == sorted(edges)
