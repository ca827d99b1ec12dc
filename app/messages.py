"""What users type, made safe to process, store and show."""

import re

from models.errors import RapportError

MAX_CHARACTERS = 4000

_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would act on."""
    return " ".join(_UNPRINTABLE.sub(" ", _ESCAPE_SEQUENCE.sub("", text)).split())


def checked(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise RapportError(f"That is over {MAX_CHARACTERS:,} characters. Send it in shorter parts.")
    if not (message := printable(text)):
        raise RapportError("The text is empty. Send at least one character.")
    return message
