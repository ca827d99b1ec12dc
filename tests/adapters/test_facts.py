import random

import pytest

from knowledge.questions import answer
from knowledge.schema import steps
from knowledge.sentences import tell


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("What's the capital of Peru?", "The capital of Peru is Lima."),
        ("what currency does japan use", "Japan uses the Japanese yen."),
        ("Who wrote Dune?", "Dune was written by Frank Herbert."),
        ("Who directed Dune?", "Dune was directed by Denis Villeneuve."),
        ("Is Sydney the capital of Australia?", "No. The capital of Australia is Canberra."),
        ("Does France border Spain?", "Yes. France borders Spain."),
        ("What borders Japan?", "Japan has no land borders."),
        ("I'm off to Kenya, what's the capital?", "The capital of Kenya is Nairobi."),
        (
            "Where was the author of Hamlet born?",
            "Hamlet was written by William Shakespeare. "
            "William Shakespeare was born in Stratford-upon-Avon.",
        ),
        ("秘鲁的首都是哪里？", "秘鲁的首都是利马。"),
        ("紅樓夢是誰寫的", "《红楼梦》的作者是曹雪芹。"),
    ],
)
def test_direct_questions(talk, question, reply):
    (turn,) = talk(question)
    assert (turn["reply"], turn["source"]) == (reply, "facts")
    assert turn["facts"] and turn["entities"]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["Where is the Eiffel Tower?", "How tall is it?"], "330 metres"),
        (["I went to Brazil last year", "What language do they speak there?"], "Portuguese"),
        (["Who wrote Hamlet?", "When did he die?"], "1616"),
        (["Who wrote Hamlet?", "What else did he write?"], "wrote Romeo and Juliet"),
        (["What's the capital of France?", "And Germany?"], "Berlin"),
        (["Tell me about Chile", "ok", "What's its capital?"], "Santiago"),
        (["法国的首都是哪里", "德国呢？", "那里用什么货币"], "欧元"),
    ],
)
def test_it_and_there_follow_the_entity_under_discussion(talk, turns, expected):
    assert expected in talk(*turns)[-1]["reply"]


@pytest.mark.parametrize(
    "turns",
    [
        ["What is the capital of Western Australia?"],
        ["What is the second largest city in France?"],
        ["Who is the president of France?"],
        ["What was the capital of Japan in 1400?"],
        ["What is the population of Paris, Texas?"],
        ["How far is Mars from Earth?"],
        ["Who wrote the sequel to Hamlet?"],
        ["What's the capital of Zorblaxia?"],
        ["Tell me about Chile", "What's the capital of Zorblaxia?", "What's its population?"],
        ["Tell me about Chile", "I live in Zorblaxia", "What language do they speak there?"],
        ["How many bones does a cat have?"],
        ["法国总统是谁？"],
        ["日本第二大城市是哪个？"],
    ],
)
def test_it_says_that_it_does_not_know_and_gives_no_other_fact(talk, turns):
    turn = talk(*turns)[-1]
    assert not turn["facts"]
    assert "don't know" in turn["reply"] or "不知道" in turn["reply"]


def test_a_stored_answer_is_not_given_to_a_question_one_word_away(talk):
    assert "1945" in talk("二战什么时候结束的")[0]["reply"]
    assert "1945" not in talk("一战什么时候结束的")[0]["reply"]


def test_a_question_asked_again_gets_the_same_answer(talk):
    for question in ("What is the capital of Chile?", "Why is the sky blue?"):
        assert len({turn["reply"] for turn in talk(*[question] * 3)}) == 1


def test_more_brings_new_facts_up_to_two_hops_away(talk):
    turns = talk("Tell me about Inception", "tell me more", "tell me more")
    facts = [tuple(fact) for turn in turns for fact in turn["facts"]]
    assert all(turn["facts"] for turn in turns) and len(facts) == len(set(facts))
    assert ("Interstellar", "director", "Christopher Nolan") in facts


def test_recommendations_keep_to_the_request_and_do_not_repeat(talk, graph):
    turns = talk("Can you recommend a science fiction film?", "another one")
    films = [turn["facts"][0][0] for turn in turns]
    assert films[0] != films[1]
    for film in films:
        facts = answer(f"What genre is the film {film}?", graph).facts
        assert "science fiction" in [fact.end.en for fact in facts]


def test_any_country_gets_its_own_answer_to_the_relation_asked(graph):
    questions = {"capital": "{}的首都是哪里", "currency": "What money do they use in {}?"}
    for country in random.Random(0).sample(graph.of_kind("country"), 80):
        for relation, question in questions.items():
            name = country.en if question.isascii() else country.zh
            facts = answer(question.format(name), graph).facts
            assert {(fact.start, fact.relation) for fact in facts} == {(country, relation)}


def test_every_fact_makes_a_whole_sentence(graph):
    for entity in map(graph.entity, graph.rdf.subjects(unique=True)):
        for fact in (*graph.facts(entity), *graph.facts_into(entity)[:3]):
            if (fact.relation, fact.backwards) in steps():
                english, chinese = tell([fact], "en", graph), tell([fact], "zh", graph)
                assert not english[0].islower() and english.rstrip("'\"”")[-1] in ".!?", english
                assert chinese.rstrip("”")[-1] in "。！？", chinese
                assert not set("{}[]<>|") & set(english + chinese) and " ." not in english
