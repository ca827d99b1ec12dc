from hypothesis import given
from hypothesis import strategies as st
from rdflib import BNode, Graph, Literal, URIRef

from knowledge.starter import starter_graph
from knowledge.store import SQLiteStore

nodes = st.sampled_from([URIRef("urn:a"), URIRef("urn:b"), BNode("c")])
literals = st.builds(Literal, st.text(max_size=5), lang=st.sampled_from([None, "en", "zh"]))
triples = st.tuples(nodes, nodes, nodes | literals | st.builds(Literal, st.integers(0, 2)))


@given(st.lists(triples, min_size=1, max_size=12), st.tuples(*[st.booleans()] * 3))
def test_it_answers_patterns_as_rdflibs_own_store_does(rows, bound):
    ours, theirs = Graph(SQLiteStore(":memory:")), Graph()
    for row in rows:
        ours.add(row)
        theirs.add(row)
    pattern = tuple(term if keep else None for term, keep in zip(rows[0], bound, strict=True))
    assert set(ours.triples(pattern)) == set(theirs.triples(pattern))
    assert len(ours) == len(theirs)


def test_the_starter_graph_is_built_once_and_answers_sparql(tmp_path):
    starter_graph(tmp_path).rdf.close()
    (file,) = tmp_path.rglob("*.sqlite3")
    built_at = file.stat().st_mtime_ns
    query = "SELECT ?city { <urn:rapport:entity:Peru> <urn:rapport:relation:capital> ?city }"
    assert [str(r.city) for r in starter_graph(tmp_path).rdf.query(query)] == [
        "urn:rapport:entity:Lima"
    ]
    assert file.stat().st_mtime_ns == built_at
