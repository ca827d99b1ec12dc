"""The models and the graph, loaded once and shared by every adapter."""

import threading
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from torch import nn

from adapters.settings import BotSettings
from adapters.subjects import SubjectFinder
from knowledge.graph import KnowledgeGraph
from knowledge.grounding import Knowledge
from knowledge.own.store import OwnStore
from knowledge.starter import starter_graph
from models import tensors
from models.encoder import SentenceEncoder
from models.home import home
from models.language import Language
from models.relevance import Relevance
from models.ripple import RippleNetwork
from models.settings import ModelSettings
from models.visad.mapping import ImageTable
from models.word_vectors import WordVectors

if TYPE_CHECKING:
    from models.visad.generator import Generator

_loading = threading.Lock()
_subjects = cache(SubjectFinder)


class Resources:
    def __init__(self, settings: BotSettings | None = None, folder: Path | None = None) -> None:
        """`folder` holds facts and dialogues to use in place of the user's own."""
        self.folder = folder or home()
        self.settings = settings or BotSettings()
        models = _models(self.settings.models)
        self.encoder, self.word_vectors, self.ripple, self.relevance = models

    def subjects(self, language: Language) -> SubjectFinder:
        return _subjects(self.encoder, language)

    @cached_property
    def knowledge(self) -> Knowledge:
        settings = self.settings.knowledge
        with_starter = settings.enabled and settings.starter
        return Knowledge(
            starter_graph(home() / "cache") if with_starter else KnowledgeGraph(),
            OwnStore(self.folder if settings.enabled else None),
            self.word_vectors,
            self.settings.models,
            settings,
        )

    @cached_property
    def image_table(self) -> ImageTable:
        return ImageTable.shared(self.settings.models, self.encoder)

    @property
    def generator(self) -> Generator:
        """Loaded on first use, which a chat in Chinese or about facts never comes to."""
        with _loading:
            return _generator(self.settings.models, self.encoder)


@cache
def _generator(settings: ModelSettings, encoder: SentenceEncoder) -> Generator:
    from models.visad.generator import Generator

    return Generator.load(settings, encoder)


@cache
def _models(
    settings: ModelSettings,
) -> tuple[SentenceEncoder, WordVectors, RippleNetwork, Relevance]:
    word_vectors = WordVectors(settings.weights_file("words"))
    ripple, relevance = RippleNetwork(word_vectors.width), Relevance()
    both = nn.ModuleList([ripple, relevance]).eval().requires_grad_(False)
    both.load_state_dict(tensors.load(settings.weights_file("ripple"))[0])
    return SentenceEncoder(settings), word_vectors, ripple, relevance
