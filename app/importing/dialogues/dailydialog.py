"""DailyDialog: a conversation on each line. XDailyDialog has labels after it, behind a tab."""

import re
from collections.abc import Iterator

from app.importing.dialogues.conversation import Conversation, on_line
from app.importing.upload import Upload

_END_OF_TURN = "__eou__"


def recognises(upload: Upload) -> bool:
    return upload.mostly(_END_OF_TURN)


def read(upload: Upload) -> Iterator[Conversation]:
    for number, line in upload.lines():
        *turns, rest = line.split(_END_OF_TURN)
        if last := rest.partition("\t")[0].strip():
            turns.append(last)
        yield on_line(number, [as_typed(turn) for turn in turns])


def as_typed(text: str) -> str:
    """Undo the spaces that a data set's makers put around punctuation."""
    text = re.sub(r" ?[’'] (?=(?:s|t|m|d|ll|re|ve)\b)", "'", " ".join(text.split()))
    return re.sub(r" (?=[,.!?;:])|(?<=[\u3400-\u9fff]) ", "", text)
