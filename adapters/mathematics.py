"""The `mathematics` source: ChatterBot's own adapter, given only plain sums.

Left to itself it finds sums in dates, raises on words such as "log", and hangs on large powers.
"""

import re
from decimal import Decimal
from typing import Any

from chatterbot import ChatBot
from chatterbot.conversation import Statement
from chatterbot.logic import MathematicalEvaluation
from mathparse import mathparse

from adapters.candidate import Candidate, Precedence
from adapters.source import Source
from adapters.turn import Turn
from models.language import fold

_MAX_LENGTH = 120
_ASKING = re.compile(
    r"^(?:(?:and|so|ok|okay|please|hey|quick),? )*(?:(?:can you |do you know )?"
    r"(?:what(?:'s|s| is)?|how much is|calculate|compute|work out))|"
    r"^(?:那|请问|帮我|你知道)*(?:算一下|算算|计算|算)?|"
    r"(?:=|equals?|is|(?:等于|是|得)?(?:多少|几)[呢啊呀吗]?|等于)? ?(?:,? please)?\W*?[?.!。]* *$"
)
_OPERATORS = {
    "+": r"plus|加上?|\+",
    "-": r"minus|减去?|[-−]",
    "*": r"times|multiplied by|乘[以上]?|[*×x]",
    "/": r"divided by|除以|[/÷]",
}
_ANY_OPERATOR = "|".join(_OPERATORS.values())
_NUMBER = r"\d{1,15}(?:\.\d{1,10})?"
_TERM = rf"(?:\( )*-?{_NUMBER}(?: \))*"
_SUM = re.compile(rf"{_TERM}(?: [-+*/] {_TERM})+")
_UNDEFINED = {
    "en": "That has no answer: nothing can be divided by zero.",
    "zh": "除数不能是零，所以没有答案。",
}


class MathematicsSource(Source):
    name = "mathematics"

    def __init__(self, chatbot: ChatBot, **options: Any) -> None:
        super().__init__(chatbot, **options)
        self._stock = MathematicalEvaluation(chatbot)

    def propose(self, turn: Turn) -> list[Candidate]:
        expression = plain_sum(turn.text)
        if expression is None:
            return []
        # mathparse cannot mix its decimal quotients with floats, so it is given only integers.
        exact = re.sub(r"(\d+)\.(\d+)", _as_fraction, expression)
        try:
            result = self._stock.process(Statement(exact)).text.partition(" = ")[2]
        except TypeError:  # It went on calculating with the result of a division by zero.
            result = "undefined"
        if not result:
            return []
        shown = expression.replace("*", "×").replace("/", "÷").replace("( ", "(").replace(" )", ")")
        text = _UNDEFINED[turn.language] if "undefined" in result else f"{shown} {_equals(result)}"
        return [Candidate(text, self.name, precedence=Precedence.ANSWER)]


def plain_sum(text: str) -> str | None:
    """The sum in digits and signs, if the whole text is one."""
    text = fold(text).strip()
    if len(text) > _MAX_LENGTH or re.fullmatch(r"[\d/-]+\W*", text):  # A date or a phone number.
        return None
    bare = re.sub(r"(?<=\d),(?=\d{3})", "", _ASKING.sub("", text))
    operator = rf"((?<![a-z])(?:{_ANY_OPERATOR}|[()])(?![a-z]))"
    tokens = [_token(part.strip()) for part in re.split(operator, bare) if part.strip()]
    expression = re.sub(r"(^|[-+*/(] )- ", r"\1-", " ".join(tokens))
    balanced = expression.count("(") == expression.count(")")
    return expression if balanced and _SUM.fullmatch(expression) else None


def _token(part: str) -> str:
    for sign, spellings in _OPERATORS.items():
        if re.fullmatch(spellings, part):
            return sign
    for language, numerals in _NUMERALS.items():
        if re.fullmatch(numerals, part):
            return str(mathparse.parse(part, language=language))
    return part


_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_NUMERALS = {
    "ENG": f"zero|{_UNITS}|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|"
    f"(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[ -](?:{_UNITS}))?|"
    f"(?:{_UNITS}) (?:hundred|thousand)",
    "CHI": "[零一二三四五六七八九]|[二三四五六七八九]?十[一二三四五六七八九]?",
}


def _as_fraction(number: re.Match[str]) -> str:
    return f"( {int(number[1] + number[2])} / {10 ** len(number[2])} )"


def _equals(result: str) -> str:
    value = Decimal(result) + 0  # Adding 0 turns -0 into 0.
    digits = f"{value:.10f}".rstrip("0").rstrip(".")
    exact = abs(value - Decimal(digits)) < Decimal("1e-20")
    return f"{'=' if exact else '≈'} {digits}"
