"""The prompts and replies in ChatterBot's SQL storage: the starter set, and what was taught."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from chatterbot.ext.sqlalchemy_app.models import Statement
from chatterbot.storage import SQLStorageAdapter
from sqlalchemy import delete, func, insert, select

from adapters import starter
from models.datafiles import digest, read_yaml
from models.language import wording

# ChatterBot's `conversation` column says where a row came from.
TAUGHT = "taught"
STARTER = "starter-"
CORPUS = "starter-corpus"


@dataclass(frozen=True)
class Prompt:
    text: str
    key: str
    origin: str


def starter_pairs() -> Iterator[tuple[str, str, bool]]:
    """(Prompt, reply, whether it is from chatterbot-corpus) for the whole starter set."""
    for scene in starter.scenes():
        yield from ((prompt, reply, False) for prompt in scene.prompts for reply in scene.replies)
    corpus = Path(str(files("chatterbot_corpus"))) / "data"
    for name, positions in read_yaml(starter.FOLDER / "corpus.yaml").items():
        conversations = read_yaml(corpus / f"{name}.yml")["conversations"]
        for position in positions:
            prompt, reply, *_ = conversations[int(position)]
            yield prompt, reply, True


class Dialogues:
    def __init__(self, storage: SQLStorageAdapter) -> None:
        self._engine = storage.engine

    def install_starter(self) -> None:
        """Bring the starter rows up to date, in one transaction. Other rows are not touched."""
        sources = [*starter.FOLDER.glob("smalltalk/*.yaml"), starter.FOLDER / "corpus.yaml"]
        current = STARTER + digest(sources)
        with self._engine.begin() as db:
            if db.scalar(select(Statement.id).filter_by(conversation=current).limit(1)):
                return
            rows = [
                _row(prompt, reply, CORPUS if from_corpus else current)
                for prompt, reply, from_corpus in starter_pairs()
            ]
            # New rows go in first, so that their ids are higher than any that was indexed.
            old = delete(Statement).where(Statement.id <= self.newest_id())
            db.execute(insert(Statement), rows)
            db.execute(old.where(Statement.conversation.startswith(STARTER)))

    def teach(self, prompt: str, reply: str) -> None:
        """Replaces whatever was taught for this prompt before."""
        with self._engine.begin() as db:
            newest = db.scalar(
                insert(Statement).returning(Statement.id), _row(prompt, reply, TAUGHT)
            )
            earlier = delete(Statement).where(Statement.id < newest)
            db.execute(
                earlier.filter_by(conversation=TAUGHT, search_in_response_to=wording(prompt))
            )

    def forget(self, prompt: str) -> bool:
        taught = delete(Statement).filter_by(conversation=TAUGHT)
        with self._engine.begin() as db:
            return bool(
                db.execute(taught.filter_by(search_in_response_to=wording(prompt))).rowcount
            )

    def newest_id(self) -> int:
        with self._engine.connect() as db:
            return int(db.scalar(select(func.max(Statement.id))) or 0)

    def prompts(self, after_id: int) -> list[Prompt]:
        columns = (
            Statement.in_response_to,
            Statement.search_in_response_to,
            Statement.conversation,
        )
        query = select(*columns).where(Statement.id > after_id, Statement.in_response_to != "")
        with self._engine.connect() as db:
            return [Prompt(*row) for row in db.execute(query.distinct())]

    def wordings(self, key: str) -> list[str]:
        """Every prompt that shares a reply with the prompts that have this search key."""
        replies = select(Statement.search_text).filter_by(search_in_response_to=key)
        query = select(Statement.in_response_to).where(Statement.search_text.in_(replies))
        with self._engine.connect() as db:
            return [text for text in db.scalars(query.distinct().limit(50)) if text]

    def replies(self, key: str, limit: int = 200) -> list[tuple[str, str]]:
        """(Text, origin) of the replies to the prompts with this search key, newest first."""
        query = select(Statement.text, Statement.conversation).filter_by(search_in_response_to=key)
        with self._engine.connect() as db:
            return [tuple(row) for row in db.execute(query.order_by(-Statement.id).limit(limit))]


def _row(prompt: str, reply: str, origin: str) -> dict[str, str]:
    return {
        "text": reply,
        "search_text": wording(reply),
        "in_response_to": prompt,
        "search_in_response_to": wording(prompt),
        "conversation": origin,
    }
