"""Retrieval from the user's own dialogues. The examples are model-written."""

import pytest
from chatterbot import ChatBot
from chatterbot.tagging import NoOpTagger
from chatterbot.trainers import ListTrainer

from adapters.candidate import Precedence
from adapters.settings import BotSettings, ReplySettings
from adapters.turn import Conversation
from app.bot import Bot
from app.dialogue_shelf import DialogueShelf
from knowledge.imported import Imported

QUICK = ("retrieval", "facts", "followup")
FAQ = {
    "What are your opening hours on Monday?": "9 to 5 — closed for lunch!",
    "How do I cancel my order?": "Ring 555-0100.",
    "What time is check-in?": "From 3 pm.",
    "What does error 404 mean?": "The page is gone.",
    "What is the capital of Peru?": "Lima, by the sea.",
    "Do you teach C++?": "On Tuesdays.",
    "Hello": "Welcome to Acme.",
    "怎么开启通知？": "在设置里。",
    "周一的营业时间是什么？": "九点到五点。",
}
CHATS = [
    *((f"I counted {n} sheep", f"I counted {n + 1} sheep") for n in range(400)),
    *(("What is your favourite sport?", f"Number {n}, for me.") for n in range(4)),
    ("Why?", "Because the boiler broke."),
    ("How much is it?", "The sofa is 300 dollars."),
    ("Could I exchange dollars for yen here?", "At the second window."),
]


@pytest.fixture(scope="module")
def stocked(shared_home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stocked")
    shelf = DialogueShelf(folder)
    shelf.add(Imported("faq", "faq", ""), FAQ.items())
    shelf.add(Imported("chats", "chats", ""), CHATS)
    return Bot(BotSettings(ReplySettings(sources=QUICK, seed=0)), folder)


def ranked(bot, text):
    turn = bot.respond(text, Conversation())
    assert not turn.failures
    return [scored.candidate for scored in turn.ranking]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        *FAQ.items(),
        ("WHAT TIME IS CHECK IN", "From 3 pm."),
        ("When are you open on Mondays?", "9 to 5 — closed for lunch!"),
        ("I want to cancel an order", "Ring 555-0100."),
        ("如何打开通知", "在设置里。"),
        ("请问星期一的营业时间", "九点到五点。"),
        ("Can I exchange dollars for yen here?", "At the second window."),
    ],
)
def test_the_same_question_gets_the_users_own_words(stocked, text, reply):
    assert [(c.text, c.precedence) for c in ranked(stocked, text)] == [(reply, Precedence.OWN)]


@pytest.mark.parametrize(
    "text",
    [
        "What are your opening hours on Sunday?",
        "How do I change my order?",
        "I don't want to cancel my order",
        "What time is check-out?",
        "Where is check-in?",
        "What does error 403 mean?",
        "Do you teach C#?",
        "What is the capital of Chile?",
        "怎么关闭通知？",
        "周日的营业时间是什么？",
    ],
)
def test_a_near_miss_is_not_offered_the_answer(stocked, text):
    assert not {c.text for c in ranked(stocked, text)} & set(FAQ.values())


@pytest.mark.parametrize("text", ["Why?", "How much is it?", "What is your favourite sport?"])
def test_a_fragment_or_a_commonplace_from_a_chat_does_not_take_over(stocked, text):
    assert ranked(stocked, text)[0].text not in {reply for _, reply in CHATS}


def test_the_starter_dialogues_can_be_left_out(stocked):
    without = Bot(
        BotSettings(ReplySettings(sources=QUICK, starter=False)), stocked.resources.folder
    )
    assert ranked(stocked, "Tell me a joke")[0].source == "retrieval"
    assert ranked(without, "Tell me a joke")[0].source != "retrieval"
    assert ranked(without, "Hello")[0].text == FAQ["Hello"]


def test_what_a_stock_trainer_writes_is_used_at_once_even_in_reused_rows(stocked):
    other = ChatBot("x", database_uri=stocked.chatbot.storage.database_uri, tagger=NoOpTagger)
    trainer = ListTrainer(other, show_training_progress=False)
    trainer.train(["Where is the boiler?", "In the cellar."])
    assert ranked(stocked, "Where's the boiler?")[0].text == "In the cellar."
    other.storage.remove("In the cellar.")
    other.storage.remove("Where is the boiler?")
    trainer.train(["Who feeds the goat?", "Ingrid does."])
    assert ranked(stocked, "who feeds the goat")[0].text == "Ingrid does."
    trainer.train(["Who shears the goat?", "Olaf does."])
    assert ranked(stocked, "who shears the goat")[0].text == "Olaf does."
    assert ranked(stocked, "Where's the boiler?")[0].text != "In the cellar."
