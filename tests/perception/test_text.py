import pytest

from perception.reading import polarity


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("I'm happy with how the kitchen turned out", 1),
        ("I'm not happy with how the kitchen turned out", -1),
        ("I got the scholarship", 1),
        ("I didn't get the scholarship", -1),
        ("I'm not worried about it any more", 1),
        ("这次旅行很开心", 1),
        ("这次旅行一点都不开心", -1),
        ("我拿到奖学金了", 1),
        ("我没拿到奖学金", -1),
        ("What is the capital of Kenya?", 0),
        ("When did Beethoven die?", 0),
        ("The shop opens at nine.", 0),
        ("Copper conducts electricity.", 0),
        ("肯尼亚的首都是哪里？", 0),
        ("商店九点开门。", 0),
    ],
)
def test_polarity_follows_negation_and_plain_talk_is_neutral(talk, text, sign):
    assert polarity(talk(text)[0]["W"]) == sign
