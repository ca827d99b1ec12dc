import re
from pathlib import Path

import pytest
from chatterbot import ChatBot
from chatterbot.conversation import Statement
from chatterbot.trainers import ListTrainer

from adapters.tagger import WordingTagger


def stock_bot(adapter):
    return ChatBot(
        "x", database_uri=None, tagger=WordingTagger, logic_adapters=[adapter], read_only=True
    )


@pytest.mark.parametrize(
    ("adapter", "text", "expected"),
    [
        ("adapters.facts.FactsSource", "What is the capital of Peru?", "Lima"),
        ("adapters.mathematics.MathematicsSource", "What is 6 times 7?", "42"),
        ("adapters.reranker.RippleReranker", "秘鲁的首都是哪里", "利马"),
        ("adapters.followup.FollowupSource", "Who founded Zorblaxia?", "don't know"),
    ],
)
def test_each_source_works_alone(adapter, text, expected):
    response = stock_bot(adapter).get_response(text)
    assert expected in response.text and response.confidence > 0


@pytest.mark.parametrize(
    "adapter", ["adapters.facts.FactsSource", "adapters.retrieval.RetrievalSource"]
)
def test_a_source_with_nothing_answers_with_confidence_0(adapter):
    assert stock_bot(adapter).get_response(Statement("I painted the fence")).confidence == 0


def test_retrieval_finds_by_meaning_what_a_stock_trainer_stored():
    bot = stock_bot("adapters.retrieval.RetrievalSource")
    ListTrainer(bot, show_training_progress=False).train(
        ["I need to return a parcel", "Use desk 4."]
    )
    assert bot.get_response("I have to send a parcel back").text == "Use desk 4."


def test_the_documented_example_runs(capsys):
    page = Path(__file__).parents[2] / "docs" / "architecture.md"
    exec(re.search(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out == "The capital of Peru is Lima.\n"
