from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.mathematics import plain_sum
from adapters.turn import Conversation


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("What is 12 * 12?", "12 × 12 = 144"),
        ("2+2", "2 + 2 = 4"),
        ("what's twenty-one plus five", "21 + 5 = 26"),
        ("0.1 + 0.2", "0.1 + 0.2 = 0.3"),
        ("calculate (1,000 - 1) / 2", "(1000 - 1) ÷ 2 = 499.5"),
        ("what is 10/3", "10 ÷ 3 ≈ 3.3333333333"),
        ("三加五等于几", "3 + 5 = 8"),
        ("123乘以4是多少？", "123 × 4 = 492"),
        ("1 / 0 + 2", "That has no answer: nothing can be divided by zero."),
    ],
)
def test_plain_sums(talk, text, reply):
    assert talk(text)[0]["reply"] == reply


@pytest.mark.parametrize(
    "text",
    [
        "My mother died on 9/11",
        "I need to log in",
        "9^9^9^9",
        "24/7",
        "2020-01-02",
        "we won 3-1",
        "5",
        ") 1 + 2 (",
    ],
)
def test_other_text_is_not_a_sum(text):
    assert plain_sum(text) is None


numbers = st.decimals(-99, 99, places=1).filter(bool)


@given(numbers, st.lists(st.tuples(st.sampled_from("+-*/"), numbers), min_size=1, max_size=3))
def test_sums_agree_with_exact_arithmetic(bot, first, rest):
    typed = str(first) + "".join(f" {sign} {number}" for sign, number in rest)
    exact = f"F('{first}')" + "".join(f"{sign}F('{number}')" for sign, number in rest)
    reply = bot.respond(f"what is {typed}?", Conversation()).ranking[0].candidate.text
    assert abs(Fraction(reply.split()[-1]) - eval(exact, {"F": Fraction})) < 1e-9
