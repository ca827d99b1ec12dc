import gzip
import json
import sqlite3
from contextlib import closing, suppress
from itertools import pairwise

import pytest
import yaml
from chatterbot import ChatBot
from chatterbot.tagging import NoOpTagger
from chatterbot.trainers import ListTrainer
from hypothesis import given, settings
from hypothesis import strategies as st

from app import datasets
from app.importing.dialogues import read_dialogues
from app.importing.upload import Upload
from models.errors import RapportError

PAIRS = [("Open today?", "No"), ("Which version?", "3.10"), ("你好", "Well, hello.")]
ROWS = 'Open today?,No\nWhich version?,3.10\n你好,"Well, hello."\n'
CSV = f"prompt,reply\n{ROWS}"


def lines(form, header=""):
    return header + "".join(f"{form.format(*pair)}\n" for pair in PAIRS)


def json_lines(record):
    return "".join(f"{json.dumps(record(*pair))}\n" for pair in PAIRS)


def chat(prompt, reply):
    turns = {"system": "Be brief.", "user": prompt, "assistant": reply}
    return {"messages": [{"role": role, "content": text} for role, text in turns.items()]}


YAML = lines("- - {}\n  - {}", "categories:\n- shop\nconversations:\n")
FORMS = {
    "csv": CSV,
    "no header": ROWS,
    "title": f"Our answers,\n\n{CSV}",
    "blank rows": CSV.replace("\n", "\n\n,\n"),
    "header case": f"QUESTION, Answer\n{ROWS}",
    "comma without quotes": CSV.replace('"', ""),
    "semicolons": lines("{};{}", "问题;回答\n"),
    "tabs": lines("{}\t{}"),
    "other columns": lines("1;{1};{0}", "id;text;in_response_to\n"),
    "yaml": YAML,
    "yaml with comments": lines("- - {}  # asked often\n  - {}", "conversations:\n"),
    "yaml in brackets": lines('- ["{}", "{}"]', "conversations:\n"),
    "json lines": json_lines(lambda prompt, reply: {"Prompt": prompt, "response": reply}),
    "json lines of lists": json_lines(lambda *pair: pair),
    "json lines of messages": json_lines(chat),
    "json number": json_lines(lambda q, a: {"q": q, "a": a}).replace('"3.10"', "3.10"),
    "json export": json.dumps({"conversations": PAIRS}, indent=1),
    "kdconv": json.dumps([{"messages": [{"message": turn} for turn in pair]} for pair in PAIRS]),
    "dailydialog": lines("{} __eou__ {} __eou__").replace("?", " ?").replace(",", " ,"),
    "xdailydialog": lines("{}__eou__{}__eou__\t1\t0 0"),
}


def refusal(file):
    with pytest.raises(RapportError) as error:
        list(read_dialogues(file))
    return str(error.value)


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_saving_gives_the_same_pairs(upload, form):
    text = FORMS[form]
    for content in (text, "\ufeff" + text.replace("\n", "\r\n"), gzip.compress(text.encode())):
        file = upload(content)
        assert list(read_dialogues(file)) == PAIRS
        assert not file.bad_lines
    assert "--encoding" in refusal(upload(text.encode("utf-16")))
    assert list(read_dialogues(upload(text.encode("gb18030"), encoding="gb18030"))) == PAIRS


@pytest.mark.parametrize("turn", ["yes", "null", "~", "010", "1:30", "2020-01-02", "Open: at 9"])
def test_bare_yaml_stays_as_written(upload, turn):
    assert list(read_dialogues(upload(f"conversations:\n- - Hi\n  - {turn}\n"))) == [("Hi", turn)]


@pytest.mark.parametrize("turn", ["We are #1 here", "!important news", "[laughs]", "{name}"])
def test_a_turn_that_yaml_would_alter_is_reported(upload, turn):
    file = upload(f"{YAML}- - Before\n  - {turn}\n  - After\n")
    assert list(read_dialogues(file)) == PAIRS
    [(line, reason)] = file.bad_lines
    assert line == 11 and "quotes" in reason


def test_a_large_yaml_file_may_have_many_aliases(upload):
    shared = ["Hi", "Hello"]
    corpus = [[f"{number}" * 500, "Fine"] for number in range(1000)] + [shared] * 1000
    text = yaml.dump({"conversations": corpus}, Dumper=yaml.CSafeDumper)
    assert len(list(read_dialogues(upload(text)))) == 1001


def test_a_header_outweighs_text_that_looks_like_a_graph(upload):
    file = upload("prompt\treply\nHow do I link?\tUse <a> tags.\n")
    assert list(read_dialogues(file)) == [("How do I link?", "Use <a> tags.")]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        (f"{CSV}alone\n\n,no prompt\na,b,c\nlong,{'x' * 4001}\n", [5, 7, 8, 9]),
        (FORMS["json lines"] + '{"prompt": \n\n{"prompt": "a", "response": null}\n5\n', [4, 6, 7]),
        (f"{YAML}- no list\n- - alone\n", [10, 11]),
        (FORMS["dailydialog"] + "\nAlone __eou__\n", [5]),
    ],
    ids=["csv", "json lines", "yaml", "dailydialog"],
)
def test_bad_lines_are_reported_by_number(upload, text, numbers):
    file = upload(text)
    assert list(read_dialogues(file)) == PAIRS
    assert [line for line, _ in file.bad_lines] == numbers


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("head,relation,tail\na,b,c\n", "rapport knowledge add"),
        ("@prefix : <http://example.org/> .\n:a :b :c .\n", "rapport knowledge add"),
        ("Hi,Hello,Hey\nBye,So long,Ciao\n", "3 columns and no header"),
        (f"{YAML}- - *sigh*\n", "YAML at line 10"),
        (f"{YAML}- - ding\a\n", "line 10: it has a control character"),
        ('[\n["a", "b"],\n]', "JSON at line 2"),
        (b"SQLite format 3\0" + b"x" * 500, "cannot be read as a ChatterBot database"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_refusal_names_the_cause(upload, content, cause):
    assert cause in refusal(upload(content))


def test_yaml_tags_do_nothing(upload, link, tmp_path):
    url, made = link("followed"), tmp_path / "made"
    text = (
        f"{YAML}- - Hi\n  - !include {url}\n"
        f"- - Hi\n  - !!python/object/apply:urllib.request.urlopen [{url}]\n"
        f"- - Hi\n  - !!python/object/apply:os.mkdir [{made}]\n"
    )
    assert list(read_dialogues(upload(text))) == PAIRS
    assert not made.exists()


LAUGHS = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(10))
BOMBS = {
    "nested aliases": (f"categories: [&a0 ha]\n{LAUGHS}conversations: *a10\n", "aliases"),
    "long alias": (f"conversations:\n- [&a {'x  ' * 10**5}, {'*a,' * 3000}]", "aliases"),
    "deep YAML": ("conversations:\n" + "- " * 10**5, "deeply"),
    "deep JSON": ('{"messages":' * 10**5, "deeply"),
}


@pytest.mark.parametrize("kind", BOMBS)
def test_a_bomb_is_refused(upload, kind):
    text, cause = BOMBS[kind]
    assert cause in refusal(upload(text))


@pytest.fixture
def chatbot(tmp_path):
    uri = f"sqlite:///{tmp_path / 'bot.sqlite3'}"
    bot = ChatBot("Shop", database_uri=uri, tagger=NoOpTagger)
    yield bot
    bot.storage.engine.dispose()


@pytest.mark.parametrize("is_running", [True, False])
def test_a_chatterbot_database_gives_users_words_only_when_asked(chatbot, tmp_path, is_running):
    for pair in PAIRS:
        ListTrainer(chatbot, show_training_progress=False).train(list(pair))
    for conversation in ("", "visitor 7"):
        for text in ("Open today?", f"My secret, {conversation}"):
            chatbot.get_response(text, conversation=conversation)
    if not is_running:
        chatbot.storage.engine.dispose()

    def state():
        return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in tmp_path.iterdir()}

    before, file = state(), Upload(tmp_path / "bot.sqlite3")
    assert list(read_dialogues(file)) == PAIRS
    turns = {turn for pair in read_dialogues(file, with_users=True) for turn in pair}
    assert turns >= {"My secret,", "My secret, visitor 7", "3.10"}
    assert state() == before


def database(rows, table="statement"):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("PRAGMA page_size = 512")
        db.execute(f"CREATE TABLE {table} (in_response_to, text, conversation, persona)")
        db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?, ?)", rows)
        db.commit()
        return db.serialize()


def test_a_label_from_a_trained_file_does_not_mark_a_users_chat(upload):
    assert list(read_dialogues(upload(database([(*p, "faq", "clerk") for p in PAIRS])))) == PAIRS


def test_a_database_with_nothing_trained_says_why(upload):
    assert "--with-users" in refusal(upload(database([("Hi", "Hello", "a", "bot:Shop")])))
    assert "not a ChatterBot database" in refusal(upload(database([], "orders")))


SAMPLES = FORMS | {"file.db": database([("Hi", "Hello", "training", "")])}


@settings(max_examples=500)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(read_damaged, data):
    read_damaged(data, SAMPLES)


WORDS = st.sampled_from(["messages", "conversations", "role", "text", "instruction", "output", ""])


@settings(max_examples=200)
@given(
    st.recursive(
        WORDS | st.none() | st.booleans() | st.floats(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
        max_leaves=10,
    )
)
def test_any_structure_is_read_or_refused(upload, value):
    for text, format in ((json.dumps(value), "json"), (yaml.dump(value), "chatterbot")):
        with suppress(RapportError):
            list(read_dialogues(upload(text), format))


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("dailydialog", "test.zip"),
        ("kdconv/film", "test.json.xz"),
        ("kdconv/travel", "test.json.xz"),
    ],
)
def test_public_dialogues_are_read_as_training_reads_them(data, name, file):
    chats = ([" ".join(turn.split()) for turn in d.turns] for d in datasets.dialogues(name, "test"))
    expected = [pair for turns in chats for pair in pairwise(turns)]
    assert list(read_dialogues(Upload(datasets.data_path(f"{name}/{file}")))) == expected
