from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters import briefing
from adapters.claims import claims_a_life, invents
from adapters.composition import compose
from adapters.turn import HISTORY, Conversation, begin_turn
from app.training.visad.talks import talks
from models.language import sentences
from models.visad.draft import Draft, Sentence


def generated(turn):
    return [candidate for candidate in turn["candidates"] if candidate["source"] == "visad"]


def test_small_talk_gets_whole_sentences_with_their_impressions(talk, bot):
    turns = talk("I spent the afternoon fixing my bike", "the chain kept slipping")
    for turn in turns:
        assert 2 <= len(generated(turn)) <= 4
        for candidate in generated(turn):
            assert candidate["text"][0].isupper() and candidate["text"][-1] in ".!?"
            assert len(candidate["content_words"]) == len(candidate["impressions"]) <= 8
            assert set(candidate["impressions"]) <= set(bot.resources.image_table.names)
    assert any(candidate["content_words"] for turn in turns for candidate in generated(turn))


@pytest.mark.parametrize(
    "text",
    [
        "我今天修了一下午自行车",
        "What is the capital of Australia?",
        "Who founded Zorblaxia in 1740?",
    ],
)
def test_it_declines_chinese_and_questions_of_fact(talk, text):
    assert generated(talk(text)[0]) == []


def test_it_suggests_something_to_cook(talk):
    turn = talk("What should I cook tonight?")[0]
    dishes = ("pasta", "soup", "stir", "chicken", "rice", "curry", "salad", "omelette", "stew")
    assert any(dish in c["text"].lower() for c in turn["candidates"] for dish in dishes)


def test_it_does_not_repeat_a_sentence(talk):
    turns = talk(*["I am sanding down an old rocking chair"] * 6)
    said = [s for turn in turns if turn["source"] == "visad" for s in sentences(turn["reply"])]
    assert said and len(said) == len(set(said))


def test_the_longest_message_is_answered(talk):
    turns = talk(*["We walked and walked, " * 180] * 3)
    assert [turn["failures"] for turn in turns] == [{}] * 3


@pytest.mark.parametrize(
    "reply",
    [
        "I had pasta for lunch.",
        "My sister lives there!",
        "I'm a program, but I went there as a child.",
        "We always go in June.",
        "Same here.",
        "I've been there twice.",
        "I can't wait to eat it.",
        "I don't like sprouts.",
        "Come and stay with me.",
        "I think I left it at home.",
        "我昨天也吃了火锅。",
    ],
)
def test_a_claim_to_a_life_is_caught(reply):
    assert claims_a_life(reply)


def test_nearly_all_replies_that_it_learnt_from_pass_the_check():
    replies = [m.text for talk in talks("chats/plain", "train") for m in talk.messages[1::2]]
    assert sum(map(claims_a_life, replies)) < 0.03 * len(replies)


def test_names_and_figures_must_come_from_the_chat_or_the_graph():
    known = "I read Emma in Italy. Emma was written by Jane Austen."
    assert not invents("Was Jane Austen easy to find in Italian?", known, may_name=False)
    assert invents("It is by Dickens.", known, may_name=False)
    assert not invents("Try Dickens next.", known, may_name=True)
    assert invents("It came out in 1850.", known, may_name=True)


@given(st.integers(0, 300))
def test_the_window_holds_the_last_two_exchanges_and_mostly_extends_the_last(bot, turns):
    first = begin_turn("now", Conversation(), bot.resources)

    def window(turns):
        history = tuple(map(str, range(2 * turns)))[-HISTORY:]
        turn = replace(first, before=Conversation(turns, history))
        return [
            message.text for message in briefing.messages(turn, [], bot.resources.knowledge)[:-1]
        ]

    assert window(turns)[-4:] == list(map(str, range(2 * turns)))[-4:]
    jumps = sum(window(n)[:1] != window(n + 1)[:1] for n in range(turns + 1, turns + 5))
    assert jumps <= 1


def test_the_likeliest_reaction_and_question_are_paired_and_a_doubtful_question_is_left_out():
    def draft(*parts):
        return Draft("", tuple(Sentence(text, likelihood, 6) for text, likelihood in parts), ())

    drafts = [
        draft(("Oh no.", -3), ("Is it insured?", -4)),
        draft(("Poor bike.", -4), ("Was it tasty?", -9)),
        draft(("Mine went too.", -1), ("Was yours like it?", -1)),
    ]
    replies = compose(drafts, ["My bike was stolen"], lambda text: not claims_a_life(text))
    assert [reply.text for reply in replies] == ["Poor bike. Is it insured?", "Oh no."]
