"""What a small generator must not assert: a life of its own, and names or figures it made up."""

import re

from models.language import fold, words

_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|myself|we|us|our|ours)\b|我")
# Claims to a life come in endless forms, so it is the true uses of "I" that are listed.
_TRUE_OF_A_PROGRAM = re.compile(
    r"\bi(?:'m| am) (?:so |very |really |truly |just |only )?"
    r"(?:sorry|glad|pleased|afraid|curious|here|listening|not sure|happy (?:to|for)|"
    r"(?:a|an) (?:computer )?(?:program|chatbot))\b|"
    r"\bi (?:hope|think|see|imagine|expect|suppose|bet|understand|agree|wonder|misunderstood|"
    r"suggest|recommend|can (?:see|imagine|understand|help))\b|"
    r"\bi(?:'d| would) (?:say|go (?:for|with)|pick|choose|suggest|try|start|recommend|vote|"
    r"(?:love|like) to (?:hear|know))\b|"
    r"\bi (?:can't|cannot|don't|do not|never|have no|haven't|have never)\b(?! wait| like| usually)|"
    r"\bi've (?:never|no)\b|"
    r"\bmy (?:vote|pick|choice|guess|suggestion|mistake|apologies|pleasure)\b|"
    r"\b(?:tell|let|ask|for|talk to|news to) me\b|\bshall we\b|"
    r"我(?:觉得|猜|建议|理解|明白|希望|在听|没有|不能|没法|是个?程序)|[替为]你|(?:告诉|跟|和)我|我们聊"
)
_UNSPOKEN_SELF = re.compile(r"\b(?:same here|so (?:do|am|have|did) i|likewise)\b")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z]\w+")
_FIGURE = re.compile(r"\d+")


def claims_a_life(reply: str) -> bool:
    folded = fold(reply)
    left = _TRUE_OF_A_PROGRAM.sub("", folded)
    return bool(_FIRST_PERSON.search(left) or _UNSPOKEN_SELF.search(folded))


def invents(reply: str, known: str, may_name: bool) -> bool:
    """Whether a reply has a figure, or unless it `may_name` things a name, that is not `known`."""
    if set(_FIGURE.findall(reply)) - set(_FIGURE.findall(known)):
        return True
    stems = set(map(stem, words(known)))
    return not may_name and any(stem(name) not in stems for name in _NAME.findall(reply))


def stem(word: str) -> str:
    """Enough of a word for "Italian" to follow "Italy"."""
    return fold(word)[:4]
