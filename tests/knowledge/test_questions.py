"""Each case is a conversation whose turns are split by |. Only the last turn is checked."""

import pytest

from knowledge.linking import link
from knowledge.questions import answer
from knowledge.sentences import tell
from knowledge.suggestions import recommendations
from models.language import language_of

ANSWERED = {
    "france capital": "Paris",
    "Spirited Away director": "Miyazaki",
    "which countries speak Portuguese": "Brazil",
    "what orbits the Earth": "the Moon",
    "which planet is the biggest": "Jupiter",
    "what's Dickens's most famous book": "Oliver Twist",
    "does Mars have moons": "two moons",
    "do you know if Paris is in France": "True",
    "did Spielberg direct Jaws": "True",
    "was Hamlet written by Shakespeare": "True",
    "曹雪芹写了红楼梦吗": "True",
    "is Tom Hanks in Forrest Gump": "True",
    "Einstein was born in Paris?": "False",
    "what does photosynthesis mean": "plants",
    "Tell me about Peru|population?": "million",
    "Tell me about Brazil|what do they speak there": "Portuguese",
    "Who sang Hey Jude|when did they form": "The Beatles formed in 1960.",
    "who created Sherlock Holmes": "was created by",
    "who was the first man on the moon": "was Neil Armstrong",
    "how far away is Sirius": "from Earth",
    "how old is the Colosseum": "AD 80",
    "what did Hans Zimmer compose": "wrote the music for",
    "巴西人说什么语言": "葡萄牙语",
    "哪个国家最大": "俄罗斯",
    "介绍一下日本|人口呢": "亿",
    "金星有几颗卫星": "金星没有卫星。",
    "自由女神像多高": "高93米（连基座）",
    "简·奥斯汀写过什么": "写过《",
}
UNANSWERED = {
    "direction": "what eats pandas;does the Sun orbit Earth;is France in Paris;"
    "is France the capital of Paris;where is the capital of Shanghai;什么吃熊猫;太阳绕着地球转吗",
    "roles": "did Jaws direct Spielberg;was Shakespeare written by Hamlet;"
    "did Emma write Jane Austen;红楼梦写了曹雪芹吗",
    "statement": "Shakespeare wrote Hamlet;Hamlet was written by Shakespeare;France has money;"
    "what a nice dog;Who wrote Emma?|she wrote books;鲁迅写过书;猫在吃",
    "no claim to check": "did the cat eat;is Paris a country;can you speak French;熊猫能吃吗",
    "time": "what was the capital of Japan;who does Messi play for now",
    "near miss": "how many people play football;what does Paris mean;where is the queen;"
    "whose cat is that;do you know French;法国说了什么",
    "pronoun": "I like France and Spain|what's its capital;Who wrote Emma?|who is that;"
    "Where is Paris?|how big is that;Tell me about Paris|what does that mean",
}


def reply(conversation, graph):
    focus = ()
    for text in conversation.split("|"):
        found = answer(text, graph, focus)
        focus = found.focus if found else [m.entity for m in link(text, graph) if m.sure]
    return found and f"{found.verdict} {tell(found.facts, language_of(text), graph)}"


@pytest.mark.parametrize(("conversation", "expected"), ANSWERED.items())
def test_questions_as_people_type_them(graph, conversation, expected):
    assert expected in reply(conversation, graph)


@pytest.mark.parametrize("fault", UNANSWERED)
def test_no_fact_that_was_not_asked_for(graph, fault):
    assert [case for case in UNANSWERED[fault].split(";") if reply(case, graph)] == []


def test_only_a_request_gets_a_recommendation(graph):
    wanted = ["what's a good horror movie", "where should I go in London", "去日本吃什么"]
    unwanted = ["I read a good book", "should I read Emma", "我推荐一本书", "你在看什么"]
    assert [text for text in wanted + unwanted if recommendations(text, graph, (), ())] == wanted
