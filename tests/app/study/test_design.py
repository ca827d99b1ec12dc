import tomllib
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.settings import ReplySettings
from adapters.turn import Conversation, Measured
from app.bot import Bot
from app.chat import Chat
from app.study.assignment import allocation, sequences, williams
from app.study.conditions import settings_of
from app.study.protocol import Condition, Protocol, Timing, template
from app.study.simulation import VirtualClock
from app.study.stopwatch import Ended, Stopwatch
from knowledge.imported import Imported
from knowledge.own.records import Triple
from knowledge.own.store import OwnStore
from perception.certainty import Mood
from perception.observation import Glance, Observation

TEMPLATE = Protocol.model_validate(tomllib.loads(template("en")))


@pytest.mark.parametrize("count", range(1, 8))
def test_williams_squares_balance_position_and_what_came_before(count):
    rows = williams(count)
    places = Counter(pair for row in rows for pair in enumerate(row))
    follows = Counter(pair for row in rows for pair in pairwise(row))
    assert len(places) == count**2 and len(set(places.values())) == 1
    assert len(follows) == count * (count - 1) and len(set(follows.values())) <= 1


@given(st.integers(), st.integers(2, 5), st.sampled_from(["within", "between"]), st.integers(1, 60))
def test_allocation_is_never_more_than_a_block_from_balance(seed, count, design, people):
    conditions = tuple(Condition(name=f"c{n}") for n in range(count))
    protocol = TEMPLATE.model_copy(
        update={"seed": seed, "design": design, "conditions": conditions}
    )
    counts = Counter(allocation(protocol, "", place) for place in range(people))
    sizes = [counts[sequence] for sequence in sequences(protocol)]
    assert sum(sizes) == people and max(sizes) - min(sizes) <= 2


def test_the_template_runs_as_it_is_and_describes_itself(rapport, tmp_path):
    rapport("study", "init", tmp_path / "new", "--language", "zh")
    assert "already" in rapport("study", "init", tmp_path / "new", status=1).stderr
    rapport("study", "check", tmp_path / "new")
    ethics = (tmp_path / "new" / "ethics.md").read_text("utf-8")
    assert all(
        part in ethics for part in ("What is collected", "study.sqlite3", "withdraw", "12356")
    )
    assert int(rapport("study", "power", tmp_path / "new").stdout.split()[0]) % 2 == 0
    imports = rapport("study", "status", tmp_path / "new", PYTHONPROFILEIMPORTTIME="1")
    assert "Enrolled 0" in imports.stdout and " torch" not in imports.stderr


def arms(*conditions):
    return {"conditions": [{"name": f"c{n}"} | c for n, c in enumerate(conditions)]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            arms({}, {"preset": "Generator"}) | {"language": "zh"},
            "c1 cannot hold a conversation in Chinese",
        ),
        (arms({"preset": "no_emotion"}, {"settings": {"emotion": {"enabled": False}}}), "same bot"),
        (
            arms(
                {"preset": "no_emotion"},
                {"preset": "no_emotion", "settings": {"replies": {"alpha": 0.2}}},
            ),
            "same bot",
        ),
        (arms({}, {"settings": {"replies": {"alpah": 0}}}), "replies.alpah is not a setting"),
        (arms({}, {"name": "C0"}), "Two conditions are called c0"),
        ({"strata": ["height"]}, "height is not one of the demographics"),
        ({"timing": {"cap_minutes": -1}}, "timing.cap_minutes cannot be -1"),
        ({"database": "mysql://me:s3cret@host/db"}, "must begin with postgresql://"),
        ({"database": "postgresql://me:s3cret@x@host/db"}, "PGPASSWORD"),
    ],
)
def test_a_study_that_cannot_work_is_refused(rapport, study, changes, cause):
    result = rapport("study", "run", study(**changes), "--participant", "P1", status=1)
    assert cause in result.stderr and "s3cret" not in result.stderr and not result.stdout


def preset_bot(preset):
    settings = settings_of(Condition(name="c", preset=preset), TEMPLATE).bot
    return Bot(replace(settings, replies=ReplySettings(sources=settings.replies.sources, seed=0)))


def ranking(bot, text, *more):
    bot.respond(text, *more)  # The generator's rounding depends on how much of a prompt it holds.
    return [(s.candidate.text, round(s.score, 5)) for s in bot.respond(text, *more).ranking]


def test_with_emotion_off_no_feeling_changes_anything(bot):
    deaf = preset_bot("no_emotion")
    gloom = Mood(-0.6, 0.8, 0.1, -1, (-0.6,), {"sad": 1.0})
    frown = Observation([Glance(0, np.array([0, -5, -5, -5, -5, -5, 5.0]), "thumbs_down")])
    for each, differs in ((deaf, False), (bot, True)):
        chat = Chat(each, None)
        chat.say("I went to the park")
        calm = chat.conversation
        upset = replace(calm, measured=Measured(mood=gloom))
        for text in ("okay", "I planted some tulips", "我明天要开会"):
            assert (ranking(each, text, calm) != ranking(each, text, upset, frown)) == differs
    turn = deaf.respond("My cat died and I am heartbroken", Conversation())
    assert turn.measured.mood.affect < 0 and turn.mood == Mood()
    assert {scored.emotion for scored in turn.ranking} == {0.5}


def test_with_knowledge_off_no_graph_changes_anything(bot, tmp_path):
    texts = ("I am flying to Lima", "What is the capital of Peru?", "红楼梦是谁写的？")
    blank = preset_bot("no_knowledge")
    before = [ranking(blank, text, Conversation()) for text in texts]
    assert "Peru" not in str(before[0]) and "Lima" not in str(before[1])
    others = [Triple("Peru", "capital", "Atlantis"), Triple("红楼梦", "作者", "某人")]
    OwnStore(tmp_path).add(Imported("others", "", ""), others)
    for preset, differs in (("no_knowledge", False), ("full", True)):
        varied = Bot(preset_bot(preset).resources.settings, tmp_path)
        usual = before if not differs else [ranking(bot, text, Conversation()) for text in texts]
        assert ([ranking(varied, text, Conversation()) for text in texts] != usual) == differs


@pytest.mark.parametrize(("preset", "source"), [("bestmatch", "bestmatch"), ("generator", "visad")])
def test_the_baselines_answer_alone_and_keep_the_safety_rules(preset, source):
    chat = Chat(baseline := preset_bot(preset), None)
    stored = baseline.chatbot.storage.count()
    assert {c["source"] for c in chat.say("I baked a cake today")["candidates"]} == {source}
    assert chat.say("I want to kill myself")["source"] == "safety"
    assert baseline.chatbot.storage.count() == stored


@given(st.lists(st.tuples(st.sampled_from(["wait", "key", "reply"]), st.floats(0, 14))))
def test_a_slow_bot_adds_nothing_to_active_time(steps):
    def active_s(slowness):
        clock = VirtualClock()
        watch = Stopwatch(Timing(cap_minutes=1000, idle_ends_after_seconds=10**6), clock)
        for step, seconds in steps:
            clock.sleep(seconds * slowness if step == "reply" else seconds)
            watch.count_replying(60) if step == "reply" else watch.count_waiting()
            if step == "key":
                watch.stir()
        assert watch.times.wall_s == pytest.approx(clock.now())
        return watch.times.wall_s - watch.times.idle_s - watch.times.bot_s

    assert active_s(1) == pytest.approx(active_s(4), abs=1e-6)


@pytest.mark.parametrize(
    ("step_s", "is_typing", "reason", "wall_s", "idle_s"),
    [(7, True, "cap", 600, 0), (7, False, "idle", 180, 150), (3600, True, "asleep", 0, 0)],
)
def test_how_time_ends_a_session(step_s, is_typing, reason, wall_s, idle_s):
    clock = VirtualClock()
    watch = Stopwatch(Timing(), clock)
    with pytest.raises(Ended, match=reason):
        while True:
            clock.sleep(step_s)
            watch.count_waiting()
            if is_typing:
                watch.stir()
    assert (watch.times.wall_s, watch.times.idle_s) == (wall_s, idle_s)
