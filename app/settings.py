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
from perception.settings import EmotionSettings, SensorSettings


@dataclass(frozen=True)
class LogSettings:
    enabled: bool = True


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    replies: ReplySettings = ReplySettings()
    emotion: EmotionSettings = EmotionSettings()
    knowledge: KnowledgeSettings = KnowledgeSettings()
    models: ModelSettings = ModelSettings()
    llm: LlmSettings = LlmSettings()
    sensors: SensorSettings = SensorSettings()
    log: LogSettings = LogSettings()

    @property
    def bot(self) -> BotSettings:
        return BotSettings(self.replies, self.emotion, self.knowledge, self.models, self.llm)


def load_settings(path: Path | None = None, llm: str | None = None, **options: Any) -> Settings:
    """Read a file, or the user's own if they have one. `options` override its `replies` table."""
    if path is None and (own := home() / "settings.toml").exists():
        path = own
    tables = read_toml(path) if path else {}
    validated(Settings, tables, f"In {path}")
    given = {name: value for name, value in options.items() if value is not None}
    tables["replies"] = tables.get("replies", {}) | given
    if llm is not None:
        tables["llm"] = tables.get("llm", {}) | {"model": llm}
    settings = validated(Settings, tables, "In the options")
    for key in ("weights", "pictures"):
        if (folder := getattr(settings.models, key)) and not folder.is_dir():
            raise RapportError(f"In {path}, models.{key}: {folder} is not a folder.")
    return settings


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise RapportError(f"{path} is not TOML saved as UTF-8: {error}. Correct it.") from error


def validated[Shape: BaseModel](
    shape: type[Shape], tables: dict[str, Any], place: str, manual: str = "docs/reference.md"
) -> Shape:
    try:
        return shape.model_validate(tables)
    except ValidationError as error:
        fault = error.errors()[0]
    key = ".".join(part for part in fault["loc"] if isinstance(part, str) and part != "[key]")
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        problem = (
            f"{key} is not a setting. Remove it, or check its spelling and its table in {manual}"
        )
    elif fault["type"] == "missing":
        problem = f"{key} is missing. Add it, as in {manual}"
    elif not key:
        problem = f"something does not fit. {fault['ctx']['error']}"
    else:
        problem = f"{key} cannot be {fault['input']!r:.80}. {fault['msg']}"
    raise RapportError(f"{place}, {problem}.")
