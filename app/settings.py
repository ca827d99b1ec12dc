"""The settings file: one TOML table for each layer."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from adapters.settings import BotSettings, LlmSettings, ReplySettings
from knowledge.settings import KnowledgeSettings
from models.errors import RapportError
from models.home import home
from models.settings import ModelSettings
from perception.settings import EmotionSettings


@dataclass(frozen=True)
class LogSettings:
    enabled: bool = True


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    replies: ReplySettings = ReplySettings()
    emotion: EmotionSettings = EmotionSettings()
    knowledge: KnowledgeSettings = KnowledgeSettings()
    models: ModelSettings = ModelSettings()
    llm: LlmSettings = LlmSettings()
    log: LogSettings = LogSettings()

    @property
    def bot(self) -> BotSettings:
        return BotSettings(self.replies, self.emotion, self.knowledge, self.models, self.llm)


def load_settings(path: Path | None = None, llm: str | None = None, **options: Any) -> Settings:
    """Read a file, or the user's own if they have one. `options` override its `replies` table."""
    if path is None and (own := home() / "settings.toml").exists():
        path = own
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig")) if path else {}
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise RapportError(f"{path} is not TOML saved as UTF-8: {error}. Correct it.") from error
    _validated(tables, f"In {path}")
    given = {name: value for name, value in options.items() if value is not None}
    tables["replies"] = tables.get("replies", {}) | given
    if llm is not None:
        tables["llm"] = tables.get("llm", {}) | {"model": llm}
    settings = _validated(tables, "In the options")
    for key in ("weights", "pictures"):
        if (folder := getattr(settings.models, key)) and not folder.is_dir():
            raise RapportError(f"In {path}, models.{key}: {folder} is not a folder.")
    return settings


def _validated(tables: dict[str, Any], place: str) -> Settings:
    try:
        return Settings.model_validate(tables)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(part for part in fault["loc"] if isinstance(part, str))
        if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            remedy = "Remove it, or check its spelling and its table in docs/reference.md."
            raise RapportError(f"{place}, {key} is not a setting. {remedy}") from error
        message = f"{place}, {key} cannot be {fault['input']!r}. {fault['msg']}."
        raise RapportError(message) from error
