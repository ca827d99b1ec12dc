"""What proposes replies, and how they are ranked."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Gt, Le, MinLen
from pydantic import AfterValidator, StringConstraints

from adapters.catalogue import SOURCES
from knowledge.settings import KnowledgeSettings
from models.settings import ModelSettings
from perception.settings import EmotionSettings, Share


def _listed(name: str) -> str:
    if name not in SOURCES:
        raise ValueError(f"choose from {', '.join(SOURCES)}")
    return name


SourceName = Annotated[str, AfterValidator(_listed)]
Timeout = Annotated[float, Gt(0), Le(3600)]


@dataclass(frozen=True)
class ReplySettings:
    alpha: Share = 0.5
    sources: Annotated[tuple[SourceName, ...], MinLen(1)] = (
        "retrieval",
        "facts",
        "visad",
        "followup",
        "mathematics",
    )
    adapters: tuple[str, ...] = ()
    """Import paths of further ChatterBot logic adapters, whose answers join the pool."""
    adapter_timeout_s: Timeout = 10
    starter: bool = True
    """If not, retrieval leaves out the starter dialogues."""
    least_fit: Share = 0.2
    helpline: str = ""
    """A sentence that replaces the built-in pointer to crisis lines."""
    seed: int | None = None


@dataclass(frozen=True)
class LlmSettings:
    model: str = ""
    """Naming one adds the `llm` source."""
    url: Annotated[str, StringConstraints(pattern=r"^https?://\S+$")] = "http://localhost:11434/v1"
    timeout_s: Timeout = 20
    max_tokens: Annotated[int, Gt(0), Le(8192)] = 300


@dataclass(frozen=True)
class BotSettings:
    replies: ReplySettings = ReplySettings()
    emotion: EmotionSettings = EmotionSettings()
    knowledge: KnowledgeSettings = KnowledgeSettings()
    models: ModelSettings = ModelSettings()
    llm: LlmSettings = LlmSettings()

    @property
    def sources(self) -> list[str]:
        """Those that are asked, each once."""
        return list(dict.fromkeys([*self.replies.sources, *["llm"] * bool(self.llm.model)]))
