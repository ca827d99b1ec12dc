"""The command line. Each command imports what it needs, so that all of them start quickly."""

import contextlib
import logging
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from adapters.catalogue import SOURCES
from app import process
from app.importing.corpus import commands as corpus_commands
from app.importing.knowledge import commands as knowledge_commands
from app.log.commands import commands as log_commands
from app.messages import printable
from app.study.commands import commands as study_commands
from models.errors import RapportError
from models.visad.variant import Variant
from perception.catalogue import SENSORS

cli = typer.Typer(
    help="Chat in English or Chinese with a bot that knows things and notices how you feel.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
cli.add_typer(corpus_commands, name="corpus")
cli.add_typer(knowledge_commands, name="knowledge")
cli.add_typer(log_commands, name="log")
cli.add_typer(study_commands, name="study")

_DEFAULT_DEVICES = {"--camera": "0", "--mic": "default"}

Alpha = Annotated[float | None, typer.Option(help="How much emotion counts, from 0 to 1.")]
Config = Annotated[Path | None, typer.Option(help="A TOML settings file.")]
Photographs = Annotated[
    Path | None, typer.Option(help="Captioned photographs; flickr8k in RAPPORT_DATA by default.")
]


class Part(StrEnum):
    encoder = "encoder"
    heads = "heads"
    sentences = "sentences"
    words = "words"
    ripple = "ripple"
    matcher = "matcher"
    mapping = "mapping"
    backbone = "backbone"
    visad = "visad"
    face = "face"
    voice = "voice"


class Measure(StrEnum):
    ranking = "ranking"
    facts = "facts"
    transd = "transd"
    emotion = "emotion"
    impressions = "impressions"
    visad = "visad"
    ablations = "ablations"
    perception = "perception"
    face = "face"
    gestures = "gestures"
    voice = "voice"


@cli.command()
def chat(
    camera: Annotated[
        str | None, typer.Option(metavar="[INDEX|FILE]", help="Also read your face and gestures.")
    ] = None,
    mic: Annotated[
        str | None, typer.Option(metavar="[DEVICE|FILE]", help="Also listen, and read your voice.")
    ] = None,
    sensor: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=SOURCE", help=f"Any sensor: {', '.join(SENSORS)}."),
    ] = None,
    no_preview: Annotated[bool, typer.Option("--no-preview", help="No camera window.")] = False,
    alpha: Alpha = None,
    sources: Annotated[str | None, typer.Option(help=f"Some of {','.join(SOURCES)}.")] = None,
    llm: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Also ask this model, on Ollama by default.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the replies repeatable.")] = None,
    config: Config = None,
    no_starter: Annotated[
        bool, typer.Option("--no-starter", help="Only your own facts and dialogues.")
    ] = False,
    no_log: Annotated[bool, typer.Option("--no-log", help="Keep no record.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="JSON Lines in and out.")] = False,
) -> None:
    """Chat. This is what `rapport` does with no command."""
    from app.senses import Senses
    from app.settings import LogSettings, load_settings
    from app.startup import start, with_models

    names = None if sources is None else [name.strip() for name in sources.split(",")]
    settings = load_settings(config, llm, alpha=alpha, sources=names, seed=seed)
    if no_log:
        settings = settings.model_copy(update={"log": LogSettings(enabled=False)})
    if no_starter:
        replies = replace(settings.replies, starter=False)
        knowledge = replace(settings.knowledge, starter=False)
        settings = settings.model_copy(update={"replies": replies, "knowledge": knowledge})
    if no_preview:
        settings = settings.model_copy(update={"sensors": replace(settings.sensors, preview=False)})
    devices = _devices(sensor or [])
    camera, mic = devices.pop("camera", camera), devices.pop("microphone", mic)
    # A first download shows its progress before any prompt, and before any device is on.
    settings = with_models(settings, camera is not None, mic is not None)
    with contextlib.closing(Senses(settings, camera, mic, others=devices)) as senses:
        if not as_json and sys.stdin.isatty() and sys.stdout.isatty():
            from app.terminal import Terminal

            Terminal(settings, senses).run()
            return
        for line in senses.news():
            print(printable(line), file=sys.stderr)
        with process.importing():
            from app import pipes

        if as_json:
            pipes.chat_in_json(senses, *start(settings, senses))
        elif not pipes.chat_in_lines(senses, *start(settings, senses)):
            raise typer.Exit(1)


@cli.command()
def perceive(
    files: Annotated[list[Path], typer.Argument(help="Images, sound recordings or videos.")],
    as_json: Annotated[bool, typer.Option("--json", help="JSON Lines instead of text.")] = False,
    config: Config = None,
) -> None:
    """Read the face, gestures, voice and spoken words in each file."""
    from app.perceive import perceive_files
    from app.settings import load_settings

    if not perceive_files(files, load_settings(config), as_json):
        raise typer.Exit(1)


@cli.command()
def rank(
    file: Annotated[Path, typer.Argument(help="JSON Lines, or - for standard input.")],
    alpha: Alpha = None,
    config: Config = None,
) -> None:
    """Score each line's `candidates` as replies to its `context`."""
    from app.settings import load_settings

    settings, piped = load_settings(config, alpha=alpha), str(file) == "-"
    with contextlib.nullcontext(sys.stdin) if piped else file.open(encoding="utf-8-sig") as lines:
        with process.importing():
            from adapters.resources import Resources
            from app.pipes import rank_in_json

        rank_in_json(lines, Resources(settings.bot))


@cli.command()
def doctor(
    download: Annotated[
        bool,
        typer.Option("--download", help="Put all that offline use needs in the models folder."),
    ] = False,
    devices: Annotated[
        bool, typer.Option("--devices", help="Also switch on and try the camera and microphone.")
    ] = False,
    config: Config = None,
) -> None:
    """Check the models, the devices and the stored data."""
    from app.doctor import examine
    from app.settings import load_settings

    if not examine(load_settings(config), download, devices):
        raise RapportError("A check failed. Its line gives the remedy.")


@cli.command()
def train(
    part: Part,
    out: Annotated[Path, typer.Option(help="The folder for the weights.")] = Path("weights"),
    steps: Annotated[int | None, typer.Option(min=5, help="Fewer, for a trial.")] = None,
    photographs: Photographs = None,
    variant: Annotated[Variant, typer.Option(help="For visad: an ablation.")] = Variant.visad,
    config: Config = None,
) -> None:
    """Rebuild a shipped model from the data sets in RAPPORT_DATA."""
    from app.settings import load_settings
    from app.training.recipes import rebuild

    rebuild(part, load_settings(config).models, out, steps, photographs, variant)
    print(out)


@cli.command("eval")
def evaluate(
    measure: Measure,
    validation: Annotated[bool, typer.Option("--validation", help="Not the test split.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="Examples per data set.")] = None,
    plot: Annotated[Path | None, typer.Option(help="For ranking: an image of the sweeps.")] = None,
    photographs: Photographs = None,
    config: Config = None,
) -> None:
    """Reproduce a published figure from the data sets in RAPPORT_DATA."""
    from app.evaluation.measures import report
    from app.settings import load_settings

    settings = load_settings(config).bot
    for line in report(
        measure, settings, "validation" if validation else "test", limit, photographs, plot
    ):
        print(line, flush=True)


def _devices(options: list[str]) -> dict[str, str]:
    devices = {name: source for name, _, source in (option.partition("=") for option in options)}
    if not all(name in SENSORS and source for name, source in devices.items()):
        raise RapportError(f"Give --sensor as NAME=SOURCE, with a name from {', '.join(SENSORS)}.")
    return devices


def _with_default_devices(arguments: list[str]) -> Iterator[str]:
    """Typer has no option whose value may be left out."""
    for argument, following in pairwise([*arguments, "--"]):
        yield argument
        if argument in _DEFAULT_DEVICES and following.startswith("-"):
            yield _DEFAULT_DEVICES[argument]


def main() -> None:
    logging.basicConfig(format="%(message)s")
    # Idle torch threads would otherwise spin, and starve each other when a core is busy.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["chat", *arguments]
    process.run(lambda: cli(list(_with_default_devices(arguments)), prog_name="rapport"))
