"""The ChatterBot, put together from its storage, tagger and reranker."""

from pathlib import Path

from chatterbot import ChatBot
from filelock import FileLock
from sqlalchemy.dialects import registry

from adapters.decency import is_indecent
from adapters.dialogues import Dialogues
from adapters.resources import Resources
from adapters.settings import BotSettings
from adapters.tagger import WordingTagger
from adapters.turn import Conversation, Turn, begin_turn
from app.dialogue_shelf import prepared_storage
from models.errors import RapportError
from models.home import home
from perception.observation import NOTHING, Observation

_WAIT_FOR_AN_IMPORT_S = 60
# Given "sqlite", ChatterBot hooks its PRAGMAs to every engine in the process, PostgreSQL's too.
_SQLITE = "rapport_sqlite"
registry.register(_SQLITE, "sqlalchemy.dialects.sqlite.pysqlite", "SQLiteDialect_pysqlite")


class Bot:
    def __init__(self, settings: BotSettings, folder: Path | None = None) -> None:
        """`folder` holds facts and dialogues to use in place of the user's own."""
        self.resources = Resources(settings, folder)
        storage = prepared_storage(self.resources.folder)
        with FileLock(home() / "setup.lock"):  # Two first chats may start together.
            self.chatbot = ChatBot(
                "Rapport",
                database_uri=f"{_SQLITE}:///{storage}?timeout={_WAIT_FOR_AN_IMPORT_S}",
                pool_pre_ping=False,
                tagger=WordingTagger,
                logic_adapters=["adapters.reranker.RippleReranker"],
                read_only=True,
                resources=self.resources,
            )
            self._dialogues = Dialogues(self.chatbot.storage.engine)
            if settings.replies.starter:
                self._dialogues.install_starter()
            # This builds whatever a first use has to, while the lock is held.
            self.respond("What is the capital of France?", Conversation())

    def warm_up(self) -> None:
        """Load Chinese and the slow sources, which otherwise load when a turn first needs them."""
        self.respond("法国的首都是哪里？", Conversation())
        self.chatbot.logic_adapters[0].warm_up()

    def respond(self, text: str, conversation: Conversation, seen: Observation = NOTHING) -> Turn:
        """The turn with its ranking filled in. Nothing is stored or changed."""
        turn = begin_turn(text, conversation, self.resources, seen)
        self.chatbot.get_response(
            text,
            in_response_to=conversation.history[-1] if conversation.history else "",
            additional_response_selection_parameters={"turn": turn},
        )
        return turn

    def teach(self, prompt: str, reply: str) -> None:
        if "retrieval" not in self.resources.settings.replies.sources:
            raise RapportError("Taught replies need the retrieval source. Add it to --sources.")
        if is_indecent(reply):
            raise RapportError("I don't learn slurs, obscenities or sexual content. Reword it.")
        self._dialogues.teach(prompt, reply)

    def forget(self, prompt: str) -> bool:
        return self._dialogues.forget(prompt)
