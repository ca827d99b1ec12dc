from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from adapters.settings import BotSettings, ReplySettings
from app.bot import Bot
from app.chat import Chat
from app.messages import MAX_CHARACTERS, printable
from models.language import language_of
from tests import unruly

QUICK = ReplySettings(sources=("retrieval", "facts", "followup", "mathematics"), seed=0)


@pytest.fixture(scope="module")
def quick(shared_home):
    return Bot(BotSettings(QUICK))


def chat_with(*adapters):
    return Chat(Bot(BotSettings(replace(QUICK, adapters=adapters, adapter_timeout_s=1))), None)


@given(st.text(st.characters(exclude_categories=()), max_size=30).filter(printable))
@example("😀")
@example("👨‍👩‍👧 ❤️ 🇵🇪")
@example("\u0301\ufe0f")
@example("?" * MAX_CHARACTERS)
@example("9" * MAX_CHARACTERS)
@example("a" * MAX_CHARACTERS)
@example("Paris, " * (MAX_CHARACTERS // 7))
@example("北京。" * (MAX_CHARACTERS // 3))
@example("İ ǅ ß ﷽ ㍿ is the capital of ﬁnland?")
@example("My name is {name} %s and I like {0} \\1 $x")
def test_any_message_gets_a_printable_reply(quick, text):
    chat = Chat(quick, None)
    for turn in (chat.say(text), chat.say("What do I like, and what is my name?")):
        assert turn["reply"] == printable(turn["reply"]) != "" and not turn["failures"]


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("法國的首都是哪裡？", "zh", "巴黎"),
        ("France的首都是哪里？", "zh", "巴黎"),
        ("What is the capital of 法国?", "en", "Paris"),
        ("我的貓死了，我好難過", "zh", ""),
    ],
)
def test_traditional_and_mixed_writing_are_understood(quick, text, language, word):
    reply = Chat(quick, None).say(text)["reply"]
    assert language_of(reply) == language and word in reply


def test_threads_that_share_a_bot_get_the_replies_that_each_would_alone(quick):
    def converse(country):
        chat = Chat(quick, None)
        texts = (f"What is the capital of {country}?", "What is its currency?", "我喜欢爬山", "6*7")
        return [(turn["reply"], turn["failures"]) for turn in map(chat.say, texts)]

    countries = ["Peru", "Kenya", "Norway", "Japan", "Chile", "Ghana", "Nepal", "Spain"]
    with ThreadPoolExecutor(len(countries)) as pool:
        together = list(pool.map(converse, countries))
    assert together == list(map(converse, countries))
    assert not any(failures for turns in together for _, failures in turns)


def test_the_turn_goes_on_without_an_adapter_that_fails_or_hangs(caplog):
    names = ("Raising", "Wordless", "Spinning", "Blocked")
    chat = chat_with(*(f"tests.unruly.{name}" for name in names))
    first, second = (chat.say(f"I am painting the {thing} now") for thing in ("fence", "shed"))
    assert first["reply"] and set(first["failures"]) == set(second["failures"]) == set(names)
    assert "did not answer in 1 s" in first["failures"]["Blocked"]
    assert "stuck on an earlier turn" in second["failures"]["Blocked"]
    assert all(message.isprintable() for message in caplog.messages)
    unruly.Spinning.thread.join(60)
    assert not unruly.Spinning.thread.is_alive()


def test_chatterbots_mathematics_adapter_is_not_given_an_endless_sum():
    chat = chat_with("chatterbot.logic.MathematicalEvaluation")
    assert not chat.say("What is 9 ^ (9 ^ 9)?")["failures"]
