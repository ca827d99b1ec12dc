import bz2
import gzip
import io
import json
import lzma
import zipfile
from compression import zstd
from contextlib import suppress

import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st
from rdflib.compare import isomorphic

from app import datasets
from app.importing.graphs import read_graph
from app.importing.upload import Upload
from knowledge.own.records import Link, Name, Triple, Value
from models.errors import RapportError

FACTS = [
    Triple("Mira Holt", "born in", "Zürich"),
    Triple("Zürich", "motto", "Slowly, surely"),
    Triple("青石镇", "人口", "3.10"),
]
ROWS = 'Mira Holt,born in,Zürich\nZürich,motto,"Slowly, surely"\n青石镇,人口,3.10\n'
CSV = f"head,relation,tail\n{ROWS}"


def table(row, header=""):
    return header + "".join(f"{row.format(*fact)}\n" for fact in FACTS)


TABLES = {
    "header": CSV,
    "no header": ROWS,
    "byte-order mark": f"\ufeff{CSV}",
    "CRLF": CSV.replace("\n", "\r\n"),
    "CR": CSV.replace("\n", "\r"),
    "blank rows": CSV.replace("\n", "\n\n,,\n \n"),
    "title": f"Our facts,,\n\n{CSV}",
    "header case": f"Subject, PREDICATE ,Object\n{ROWS}",
    "Chinese header": f"头实体,关系,尾实体\n{ROWS}",
    "repeated header": CSV.replace("青", "head,relation,tail\n青"),
    "underscores": CSV.replace("Mira Holt", "Mira_Holt").replace("born in", "born_in"),
    "comma without quotes": CSV.replace('"', ""),
    "line break in a cell": CSV.replace("Slowly, ", "Slowly,\n"),
    "semicolons": table("{};{};{}"),
    "declared separator": table("{};{};{}", "sep=;\n"),
    "tabs": table("{}\t{}\t{}"),
    "all quoted": table('"{}", "{}", "{}"'),
    "other order": table("{2};x;{0};{1}", "tail;note;head;relation\n"),
    "row numbers": table("7;{};{};{}"),
    "weights": table('{},{},"{}",0.9'),
    "nlpcc": table("{} ||| {} ||| {}"),
    "nlpcc questions": table("<question id=1>\t?\n<triple id=1>\t{} ||| {} ||| {}\n====="),
    "people": table("{0}###{2}###{1}###1"),
    "cndbpedia": table("{}\t{}\t<a>{}</a>"),
    "kdconv": json.dumps({fact.head: [fact] for fact in FACTS}, indent=1),
}

EX = "http://example.org/"
TURTLE = """@prefix : <http://example.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
:mira a :Painter ; rdfs:label "Mira Holt"@en-GB, "米拉"@zh-Hans ; skos:altLabel "Mimi" ;
    :motto "Say \\"no\\" & <smile>"@en ; :age 41 ; :home [ :in :zürich ] ; :likes ( :tea :rain ) .
:home rdfs:label "lives in"@en .
"""
RDFLIB_FORMATS = {
    "turtle": "ttl",
    "nt": "nt",
    "xml": "rdf",
    "pretty-xml": "owl",
    "json-ld": "jsonld",
}
RDF = {
    format: rdflib.Graph().parse(data=TURTLE).serialize(format=format) for format in RDFLIB_FORMATS
}


def xml(properties, doctype="", about=f"{EX}a"):
    return (
        f'<?xml version="1.0"?>{doctype}\n<rdf:RDF xmlns:rdf="{rdflib.RDF}" xmlns:e="{EX}">\n'
        f'<rdf:Description rdf:about="{about}">{properties}</rdf:Description>\n</rdf:RDF>'
    )


def zipped(content, names=("facts.csv",)):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


PACKERS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zst": zstd.compress,
    "zip": zipped,
}


def refusal(file, format=None):
    with pytest.raises(RapportError) as error:
        list(read_graph(file, format))
    return str(error.value)


@pytest.mark.parametrize("form", TABLES)
def test_every_way_of_saving_gives_the_same_facts(upload, form):
    file = upload(TABLES[form])
    assert list(read_graph(file)) == FACTS
    assert not file.bad_lines


@pytest.mark.parametrize("packing", PACKERS)
def test_packing_is_known_by_content_and_damage_is_noticed(upload, packing):
    packed = PACKERS[packing](CSV.encode())
    assert list(read_graph(upload(packed))) == FACTS
    assert "cut short" in refusal(upload(packed[:-12]))


def test_progress_adds_up_to_the_size_of_the_file(upload):
    file, steps = upload(gzip.compress(CSV.encode())), []
    file.on_progress = steps.append
    list(read_graph(file))
    assert sum(steps) == file.path.stat().st_size


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("text", [CSV, TURTLE, RDF["xml"]], ids=["csv", "turtle", "xml"])
def test_another_encoding_is_read_only_when_named(upload, text, encoding):
    assert "--encoding" in refusal(upload(text.encode(encoding)))
    named = read_graph(upload(text.encode(encoding), encoding=encoding))
    assert any("青石镇" in record or "米拉" in record for record in named)


def test_underscores_stay_in_addresses_and_sentences(upload):
    tails = ["a_b@example.org", "https://example.org/a_b", "read_me.txt", "Set max_size to 3"]
    assert [t.tail for t in read_graph(upload("".join(f"x\ty\t{t}\n" for t in tails)))] == tails


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{CSV}\nonly,two\n,no,head\na,b,c,d\n{'x' * 301},b,c\n", [6, 7, 8, 9]),
        (f"Our facts\n{ROWS}", [1]),
        (table("{} ||| {} ||| {}") + "\nonly ||| two\n", [5]),
    ],
)
def test_bad_lines_are_reported_by_number(upload, text, lines):
    file = upload(text)
    assert list(read_graph(file)) == FACTS
    assert [line for line, _ in file.bad_lines] == lines


@pytest.mark.parametrize("bad", ["<a> <b>", '<a> <b> "open .', "<a> <b> <open .", "words"])
def test_a_bad_line_of_ntriples_costs_only_itself(upload, bad):
    file = upload(f'# note\n<{EX}a> <{EX}b> "c" .\n{bad}\n<{EX}a> <{EX}b> "d" .\n', "file.nt")
    assert [record.text for record in read_graph(file)] == ["c", "d"]
    assert [line for line, _ in file.bad_lines] == [3]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("head,relation,tail\n", "holds no facts"),
        ("f1,Mira,born in,Zürich\nf2,Bo,born in,Bern\n", "4 columns and no header"),
        ("Alden,population,709,000\nBrill,population,290,000\n", "4 columns and no header"),
        (f"Person,Relationship,Other\n{ROWS}", "may be a header"),
        ("question,answer\nHi,Hello\n", "rapport corpus add"),
        ('{"head": "a", "relation": "b", "tail": "c"}\n' * 2, "neither JSON-LD nor KdConv"),
        ("<!DOCTYPE html>\n<p>Sorry, not found, goodbye</p>", "web page"),
        (zipped(CSV, ["a.csv", "b.csv"]), "a.csv, b.csv"),
        (zipped(CSV, ["[Content_Types].xml"]), "Save it as CSV"),
        (f"{TURTLE}:a :b .\n", "Turtle at line 7"),
        (f'{TURTLE}:a :b "open .\n:a :b :c .\n:a :b "d" .\n', "Turtle at line 7"),
        (xml("<e:p>"), "XML at line 3"),
        ('{"@id": "a",\n"b": }', "JSON at line 2"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_refusal_names_the_cause(upload, content, cause):
    assert cause in refusal(upload(content))


def test_a_wrong_path_format_or_encoding_is_explained(upload, tmp_path):
    assert "Check the path" in refusal(Upload(tmp_path / "missing"))
    assert "folder" in refusal(Upload(tmp_path))
    assert "ntriples" in refusal(upload(CSV), "excel")
    with pytest.raises(RapportError, match="not an encoding"):
        upload(CSV, encoding="base64")


DUMP = (
    "/a/[/r/IsA/,/c/en/sea_otter/,/c/en/mammal/]\t/r/IsA\t/c/en/sea_otter/n\t/c/en/mammal\t{}\n"
    "/a/[/r/IsA/,/c/fr/loutre/,/c/fr/animal/]\t/r/IsA\t/c/fr/loutre\t/c/fr/animal\t{}\n"
    "/a/[/r/IsA/,/c/zh/海獭/,/c/zh/动物/]\t/r/IsA\t/c/zh/海獭\t/c/zh/动物\t{}\n"
)


@pytest.mark.parametrize(
    "text",
    [
        DUMP,
        DUMP.replace("\t", ";"),
        f"uri\trelation\tstart\tend\tjson\n{DUMP}",
        "IsA\tsea otter\tmammal\t1\nIsA\tsea otter\tfish\t0\nIsA\t海獭\t动物\t1\n",
        "relation,tail,head\nIsA,mammal,sea otter\nIsA,动物,海獭\n",
    ],
    ids=["dump", "semicolons", "header", "scores", "other order"],
)
def test_conceptnet_gives_true_facts_in_english_and_chinese(upload, text):
    assert list(read_graph(upload(text))) == [
        ("sea otter", "is a", "mammal"),
        ("海獭", "是", "动物"),
    ]


def as_graph(records):
    def node(iri):
        return rdflib.BNode(iri[2:]) if iri.startswith("_:") else rdflib.URIRef(iri)

    graph = rdflib.Graph()
    for record in records:
        if isinstance(record, Link):
            graph.add(tuple(map(node, record)))
            continue
        if isinstance(record, Name):
            relation = rdflib.SKOS.altLabel if record.is_alias else rdflib.RDFS.label
        else:
            relation = node(record.relation)
        graph.add((node(record.subject), relation, rdflib.Literal(record.text, record.language)))
    return graph


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.parametrize("format", RDF)
def test_rdf_is_read_as_rdflib_reads_it(upload, format, is_named):
    name = f"file.{RDFLIB_FORMATS[format]}" if is_named else "file"
    records = list(read_graph(upload(f"\ufeff{RDF[format]}", name)))
    expected = rdflib.Graph()
    for *start, term in rdflib.Graph().parse(data=RDF[format], format=format.split("pretty-")[-1]):
        if isinstance(term, rdflib.Literal):
            term = rdflib.Literal(str(term), (term.language or "")[:2])
        expected.add((*start, term))
    assert isomorphic(as_graph(records), expected)
    assert {record for record in records if isinstance(record, Name)} == {
        Name(f"{EX}mira", "Mira Holt", "en"),
        Name(f"{EX}mira", "米拉", "zh"),
        Name(f"{EX}mira", "Mimi", is_alias=True),
        Name(f"{EX}home", "lives in", "en"),
    }


@pytest.mark.parametrize(
    ("content", "language"),
    [
        (f'<{EX}a> <{EX}p> "x & y"@zh-classical .', "zh"),
        (f'@prefix : <{EX}> . :a :p "x & y"@zh-classical .', "zh"),
        (xml('<e:p xml:lang="">x &amp; y</e:p>'), ""),
        (xml('<e:p xml:lang="zh_CN"><![CDATA[x & y]]></e:p>'), "zh"),
        (xml('<e:p rdf:parseType="Literal">x &amp; <b>y</b></e:p>'), ""),
        (xml("<e:p>x &amp; y</e:p>", f'<!DOCTYPE r [<!ENTITY e "{EX}">]>', "&e;a"), ""),
        (f'{{"@id": "{EX}a", "{EX}p": "x & y", "{EX}q": NaN}}', ""),
    ],
)
def test_rdf_as_other_programs_write_it(upload, content, language):
    assert list(read_graph(upload(content))) == [Value(f"{EX}a", f"{EX}p", "x & y", language)]


def test_an_iri_that_breaks_the_rules_is_kept(upload):
    assert next(read_graph(upload(f"<{EX}100%> <{EX}p> <{EX}a[1]> ."))).subject == f"{EX}100%"


@pytest.mark.parametrize("place", ["context", "list", "import", "scoped"])
def test_a_linked_context_is_not_fetched_and_names_still_count(upload, link, place):
    url = link(json.dumps({"@context": {"job": f"{EX}followed"}}))
    context = {
        "context": url,
        "list": [{"e": EX}, url],
        "import": {"@version": 1.1, "@import": url},
        "scoped": {"T": {"@id": f"{EX}T", "@context": url}},
    }[place]
    node = {"@context": context, "@id": f"{EX}a", "@type": "T", "name": "Mira", "job": "painter"}
    records = list(read_graph(upload(json.dumps(node))))
    assert Name(f"{EX}a", "Mira") in records
    assert Value(f"{EX}a", f"{url}/job", "painter") in records


@pytest.mark.parametrize(
    ("doctype", "linked"),
    [
        ('<!DOCTYPE r [<!ENTITY x SYSTEM "{}">]>', "followed"),
        ('<!DOCTYPE r [<!ENTITY % p SYSTEM "{}"> %p;]>', '<!ENTITY x "followed">'),
        ('<!DOCTYPE r SYSTEM "{}">', '<!ENTITY x "followed">'),
    ],
)
def test_linked_xml_is_refused(upload, link, doctype, linked):
    document = xml("<e:p>a</e:p>", doctype.format(link(linked)), f"{EX}&x;")
    assert "refers to another file" in refusal(upload(document))


def test_an_imported_ontology_is_only_a_fact(upload, link):
    url = link(TURTLE)
    records = read_graph(upload(f"<{EX}a> <{rdflib.OWL.imports}> <{url}> .", "file.ttl"))
    assert list(records) == [Link(f"{EX}a", str(rdflib.OWL.imports), url)]


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
BOMBS = {
    "gzip": (lambda: gzip.compress(b"a,b,c\n" * 10**6) * 100, "unpacks"),
    "bzip2": (lambda: bz2.compress(b"a,b,c\n" * 10**5) * 1000, "unpacks"),
    "xz": (lambda: lzma.compress(b"a,b,c\n" * 10**6) * 100, "unpacks"),
    "zip": (lambda: zipped(b"a,b,c\n" * 10**7), "unpacks"),
    "nested entities": (
        lambda: xml("<e:p>&e9;</e:p>", f'<!DOCTYPE r [<!ENTITY e0 "ha">{LAUGHS}]>'),
        "nested",
    ),
    "repeated entity": (
        lambda: xml(f"<e:p>{'&a;' * 10**6}</e:p>", f'<!DOCTYPE r [<!ENTITY a "{"x" * 999}">]>'),
        "amplification",
    ),
    "prefix": (lambda: f"@prefix : <{EX}{'x' * 50000}> .\n" + ":a :a :a .\n" * 10**5, "prefixes"),
    "triple terms": (lambda: f"{TURTLE}:a :b {'<<( :a :b ' * 10**5}", "triple terms"),
    "deep XML": (lambda: xml('<e:p rdf:parseType="Resource">' * 10**4), "deeply"),
    "deep JSON": (lambda: '{"@graph":' * 10**5, "deeply"),
    "long line": (lambda: "a,b," + "c" * 10**7, "1 MB on line 1"),
    "wide table": (lambda: ("a," * 10**5 + "a\n") * 12, "columns"),
    "spaces": (lambda: f'sep= \na{" " * 10**5}b"\n', "no format"),
}


@pytest.mark.parametrize("kind", BOMBS)
def test_a_bomb_is_refused(upload, kind):
    make, cause = BOMBS[kind]
    assert cause in refusal(upload(make()))


@pytest.mark.parametrize("kind", ["gzip", "bzip2", "xz", "zip"])
def test_a_packed_bomb_is_refused_before_any_of_it_is_parsed(upload, kind):
    with pytest.raises(RapportError, match="unpacks"):
        upload(BOMBS[kind][0]()).check()


SAMPLES = TABLES | {
    "file.ttl": TURTLE,
    "file.nt": f'<{EX}a> <{EX}b> "c"@en .\n_:d <{EX}b> <{EX}a> .\n',
    "file.rdf": xml('<e:p xml:lang="en">&a;</e:p>', '<!DOCTYPE r [<!ENTITY a "b">]>'),
    "file.jsonld": '{"@context": ["http://schema.org", {"l": {"@container": "@list"}}], "l": [1]}',
    "dump": DUMP,
    "file.xz": lzma.compress(CSV.encode()),
    "file.zip": zipped(CSV),
}


@settings(max_examples=500)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(read_damaged, data):
    read_damaged(data, SAMPLES)


KEYWORDS = "@context @id @type @value @language @graph @list @reverse @vocab @container a a:b"
WORDS = st.sampled_from(KEYWORDS.split())


@settings(max_examples=200)
@given(
    st.recursive(
        WORDS | st.none() | st.floats(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
        max_leaves=10,
    )
)
def test_any_json_is_read_or_refused(upload, value):
    for format in ("jsonld", "kdconv"):
        with suppress(RapportError):
            list(read_graph(upload(json.dumps(value)), format))


def test_half_a_character_in_xml_is_replaced(upload):
    file = upload(xml("<e:p>a\\ud800</e:p>"), encoding="unicode_escape")
    assert next(read_graph(file)).text == "a?"


@pytest.mark.parametrize(
    ("name", "count", "bad_lines"),
    [
        ("conceptnet100k/test.txt.xz", 1200, []),
        ("cndbpedia_sample/sample.txt.xz", 186, []),
        ("kdconv/travel/kb_travel.json.xz", 12_509, []),
        ("nlpcc_kbqa/nlpcc-iccpol-2016.kbqa.kb.xz", 564, []),
        ("nlpcc_kbqa/nlpcc-iccpol-2016.kbqa.training-data.xz", 14_607, [44_002, 51_606]),
        ("wiki27k/train.txt.xz", 74_793, []),
        ("zh_person_relations/rel_data.txt.xz", 35_996, []),
    ],
)
def test_public_graphs_are_read_whole(data, name, count, bad_lines):
    file = Upload(datasets.data_path(name))
    assert len(list(read_graph(file))) == count
    assert [line for line, _ in file.bad_lines] == bad_lines
