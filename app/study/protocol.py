"""A study's protocol file."""

import secrets
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal, Self

import tomli_w
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from app.settings import read_toml, validated
from models.errors import RapportError
from models.language import Language

FILE = "protocol.toml"

Preset = Literal["full", "no_emotion", "no_knowledge", "generator", "bestmatch"]
Outcome = Literal["active_time", "wall_time", "turns"]
AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w -]{0,39}$")]
Column = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Condition(Table):
    name: Name
    preset: Annotated[Preset, AnyCase] = "full"
    settings: dict[Literal["replies", "emotion", "knowledge", "models", "llm"], dict[str, Any]] = {}


class Sensors(Table):
    camera: bool = False
    microphone: bool = False
    preview: bool = True


class Timing(Table):
    cap_minutes: float = Field(default=10, gt=0, le=24 * 60)
    reply_delay_seconds: float = Field(default=2, ge=0, le=30)
    idle_after_seconds: float = Field(default=30, gt=0)
    idle_ends_after_seconds: float = Field(default=180, gt=0)
    idle_end_is: Annotated[Literal["leaving", "censored"], AnyCase] = "leaving"


class Worded(Table):
    en: str = ""
    zh: str = ""

    def text(self, language: Language) -> str:
        return self.en if language == "en" else self.zh


class Demographic(Worded):
    name: Column
    options: dict[Name, Worded] = Field(min_length=2)


class Question(Worded):
    name: Column
    scale: tuple[int, int] | None = None


class Texts(Table):
    consent: Text
    camera: Text
    microphone: Text
    debrief: Text
    helpline: Text


class Protocol(Table):
    title: Text
    language: Annotated[Language, AnyCase] = "en"
    design: Annotated[Literal["within", "between"], AnyCase] = "within"
    primary_outcome: Annotated[Outcome, AnyCase] = "active_time"
    seed: int
    strata: tuple[Annotated[str, AnyCase], ...] = ()
    database: str = Field(default="", exclude=True, repr=False)
    """It may hold a password, so it is never written anywhere."""
    simulated: bool = False
    conditions: tuple[Condition, ...] = Field(min_length=1, max_length=12)
    sensors: Sensors = Sensors()
    timing: Timing = Timing()
    demographics: tuple[Demographic, ...] = ()
    questions: tuple[Question, ...] = ()
    texts: dict[Language, Texts]

    @property
    def own_texts(self) -> Texts:
        return self.texts[self.language]

    @property
    def names(self) -> list[str]:
        return [condition.name for condition in self.conditions]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.language not in self.texts:
            raise ValueError(f"Add the table [texts.{self.language}]")
        for kind in ("conditions", "demographics", "questions"):
            names = [item.name.casefold() for item in getattr(self, kind)]
            if twice := {name for name in names if names.count(name) > 1}:
                raise ValueError(f"Two {kind} are called {min(twice)}. Rename one")
        if unknown := set(self.strata) - {item.name for item in self.demographics}:
            raise ValueError(f"The stratum {min(unknown)} is not one of the demographics")
        asked: list[Demographic | Question] = [*self.demographics, *self.questions]
        worded = [(item.name, item) for item in asked]
        options = [pair for item in self.demographics for pair in item.options.items()]
        for name, item in (*worded, *options):
            if not item.text(self.language).strip():
                raise ValueError(f"Give {name} a wording in `{self.language}`")
        for question in self.questions:
            if question.scale and question.scale[0] >= question.scale[1]:
                raise ValueError(f"Give the scale of {question.name} as [lowest, highest]")
        return self


def read_protocol(folder: Path) -> Protocol:
    return protocol_of(read_tables(folder), folder)


def read_tables(folder: Path) -> dict[str, Any]:
    if not (path := folder / FILE).is_file():
        raise RapportError(f"{folder} has no {FILE}. Check the path, or run `rapport study init`.")
    return read_toml(path)


def protocol_of(tables: dict[str, Any], folder: Path) -> Protocol:
    path = folder / FILE
    if not isinstance(url := tables.get("database", ""), str) or (
        url and not url.startswith(("postgresql://", "postgres://"))
    ):
        raise RapportError(f"In {path}, `database` must begin with postgresql://, or be left out.")
    return validated(Protocol, tables, f"In {path}", "docs/studies.md")


def template(language: Language) -> str:
    text = Template(Path(__file__).with_name(FILE).read_text("utf-8"))
    return text.substitute(language=language, seed=secrets.randbelow(10**9))


def protocol_text(tables: dict[str, Any]) -> str:
    """The file as it may be copied: without `database`, or comments, which may hold a password."""
    public = {key: value for key, value in tables.items() if key != "database"}
    return tomli_w.dumps(public, multiline_strings=True)
