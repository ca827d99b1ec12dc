"""The ChatterBot, put together from its storage, tagger and reranker."""

from pathlib import Path

from chatterbot import ChatBot
from filelock import FileLock

from adapters.decency import is_indecent
from adapters.dialogues import Dialogues
from adapters.resources import Resources
from adapters.settings import BotSettings
from adapters.tagger import WordingTagger
from adapters.turn import Conversation, Turn, begin_turn
from models.errors import RapportError
from models.home import home, private_file
from perception.observation import NOTHING, Observation


class Bot:
    def __init__(self, settings: BotSettings, dialogues: Path | None = None) -> None:
        """`dialogues` is a database to use in place of the user's own."""
        self.resources = Resources(settings)
        with FileLock(home() / "setup.lock"):  # Two first chats may start together.
            self.chatbot = ChatBot(
                "Rapport",
                # Spelt so, ChatterBot does not hook its PRAGMAs to every engine in the process.
                database_uri=f"sqlite+pysqlite:///{dialogues or private_file('dialogues.sqlite3')}",
                pool_pre_ping=False,
                tagger=WordingTagger,
                logic_adapters=["adapters.reranker.RippleReranker"],
                read_only=True,
                resources=self.resources,
            )
            with self.chatbot.storage.engine.connect() as db:
                db.exec_driver_sql("PRAGMA journal_mode=WAL")
            self._dialogues = Dialogues(self.chatbot.storage)
            self._dialogues.install_starter()
            # These load all that the quick sources load on first use.
            for text in ("What is the capital of France?", "法国的首都是哪里？"):
                self.respond(text, Conversation())

    def warm_up(self) -> None:
        """Load the slow sources too, which otherwise load when a turn first needs them."""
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
