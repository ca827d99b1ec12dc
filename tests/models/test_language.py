import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.language import fold, language_of, sentences, wording


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("我喜欢Taylor Swift", "zh"),
        ("Taylor Swift的歌很好听", "zh"),
        ("今天的meeting好长", "zh"),
        ("Who is 周杰伦?", "en"),
        ("I had 饺子 for lunch", "en"),
    ],
)
def test_a_borrowed_word_does_not_change_the_language(text, language):
    assert language_of(text) == language


def test_text_without_letters_keeps_the_language():
    assert language_of("😀 123", "zh") == "zh"


@given(st.text())
def test_folding_keeps_every_character_in_its_place(text):
    assert len(fold(text)) == len(text)


def test_wording_ignores_case_punctuation_and_script():
    assert wording("What’s UP?!") == wording("whats up")
    assert wording("你喜歡什麼？") == wording("你喜欢什么")


def test_sentences_do_not_end_at_initials():
    assert sentences("I met J. K. Rowling. Really! 真的。") == [
        "I met J. K. Rowling.",
        "Really!",
        "真的。",
    ]
