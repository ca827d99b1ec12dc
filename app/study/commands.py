"""`rapport study`. Each command imports what it needs."""

import contextlib
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app import process
from app.erasing import confirm_erasing
from models.errors import RapportError

if TYPE_CHECKING:
    from app.study.store import Study

commands = typer.Typer(help="Studies of how long people keep talking.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The study's folder.")]
OfPilots = Annotated[bool, typer.Option("--pilot", help="Of the pilot runs instead.")]
Minutes = Annotated[
    float, typer.Option(min=0.01, max=1440, help="The median stay, but in the first condition.")
]
Correlation = Annotated[
    float, typer.Option(min=0, max=0.99, help="Between one person's stays in two conditions.")
]
_RATIO = "How many times as long people stay in the first condition."


class Tongue(StrEnum):
    en = "en"
    zh = "zh"


@commands.command()
def init(folder: Folder, language: Tongue = Tongue.en) -> None:
    """Write a protocol to edit."""
    from app.study.protocol import FILE, template

    if (folder / FILE).exists():
        raise RapportError(f"{folder} already holds a study. Choose another folder.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / FILE).touch(mode=0o600)
    (folder / FILE).write_text(template("zh" if language == Tongue.zh else "en"), "utf-8")
    print(folder / FILE)


@commands.command()
def check(folder: Folder) -> None:
    """Check the design, and write a summary for an ethics board."""
    from app.study import checking

    checking.check(_study(folder))
    print(f"The study can be run. What it collects is described in {folder / checking.ETHICS}.")


@commands.command()
def power(
    folder: Folder,
    ratio: Annotated[float, typer.Option(min=0.01, max=100, help=_RATIO)] = 1.3,
    minutes: Minutes = 4,
    correlation: Correlation = 0.5,
    shape: Annotated[
        float, typer.Option(min=0.2, max=10, help="Weibull's. Stays vary more when it is lower.")
    ] = 1.5,
    power: Annotated[float, typer.Option(min=0.5, max=0.999)] = 0.8,
    alpha: Annotated[float, typer.Option(min=0.0001, max=0.5, help="Two-sided.")] = 0.05,
) -> None:
    """How many participants the primary test needs."""
    from app.study.power import sample_size
    from app.study.protocol import read_protocol
    from app.study.stays import Stays

    protocol = read_protocol(folder)
    people = sample_size(protocol, Stays(minutes, ratio, correlation, shape), power, alpha)
    paired = f", correlation {correlation:g}" if protocol.design == "within" else ""
    print(
        f"{people} participants in all, {protocol.design} participants, for {power:.0%} power at "
        f"{alpha:g} to show that people stay {ratio:g} times as long with {protocol.names[0]}.\n"
        f"It assumes a median of {minutes:g} minutes otherwise, shape {shape:g}{paired}, and a cap "
        f"of {protocol.timing.cap_minutes:g} minutes. Recruit more to allow for drop-outs."
    )


@commands.command()
def run(
    folder: Folder,
    participant: Annotated[str, typer.Option(metavar="ID", help="A code, not a name.")],
    resume: Annotated[bool, typer.Option("--resume", help="Go on to what remains.")] = False,
    pilot: Annotated[bool, typer.Option("--pilot", help="A trial that does not count.")] = False,
    camera: Annotated[str, typer.Option(metavar="INDEX|FILE", help="If it is agreed to.")] = "0",
    mic: Annotated[str, typer.Option(metavar="DEVICE|FILE", help="Likewise.")] = "default",
) -> None:
    """Take one participant through the study."""
    from app.study.booth import receive

    receive(_study(folder, pilot), participant, resume, camera, mic)


@commands.command()
def simulate(
    folder: Folder,
    participants: Annotated[int, typer.Option(min=1, max=10_000)],
    out: Annotated[Path, typer.Option(help="A new folder, for the simulated study.")],
    ratio: Annotated[float, typer.Option(min=0.01, max=100, help=_RATIO)] = 1,
    minutes: Minutes = 4,
    correlation: Correlation = 0.5,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Try the whole pipeline with scripted participants."""
    from app.study.conditions import check_conditions
    from app.study.copies import new_folder
    from app.study.protocol import read_protocol

    check_conditions(read_protocol(folder))
    with new_folder(out) as partial:
        from app.study import simulation
        from app.study.stays import Stays

        simulation.simulate(folder, partial, participants, Stays(minutes, ratio, correlation), seed)
    print(f"SIMULATED study of {participants} scripted participants: {out}")


@commands.command()
def status(
    folder: Folder,
    pilot: OfPilots = False,
    protocol: Annotated[bool, typer.Option("--protocol", help="Print it as frozen.")] = False,
) -> None:
    """Enrolment, balance and flagged sessions."""
    from app.messages import printable

    with process.importing():
        from app.study.status import status

    study = _study(folder, pilot)
    if not protocol:
        for line in status(study):
            print(line if line.isprintable() else printable(line))
    elif frozen := study.frozen():
        print(frozen.text, end="")
    else:
        raise RapportError("Nothing is frozen until the first participant enrols.")


@commands.command()
def export(
    folder: Folder,
    out: Annotated[Path, typer.Option(help="A new folder.")],
    share: Annotated[bool, typer.Option("--share", help="With no text, IDs or dates.")] = False,
    pilot: OfPilots = False,
) -> None:
    """Tidy tables and a codebook, as a Psych-DS data set."""
    from app.study.results.export import export

    export(_study(folder, pilot), out, share)
    print(out)


@commands.command()
def report(
    folder: Folder,
    out: Annotated[Path, typer.Option(help="A new HTML file.")],
    pilot: OfPilots = False,
) -> None:
    """The curves, tables and tests, as one page."""
    from app.study.copies import check_is_new

    check_is_new(out)
    study = _study(folder, pilot)
    from app.study.results.report import write_report

    write_report(study, out)
    print(out)


@commands.command()
def backup(
    folder: Folder,
    out: Annotated[Path | None, typer.Option(help="A new folder; by default in DIR.")] = None,
) -> None:
    """Copy the study, even while it is running."""
    from app.study.copies import back_up

    out = out or folder / "backups" / f"{datetime.now():%Y-%m-%d-%H%M%S}"
    back_up(_study(folder), out)
    print(out)


@commands.command()
def withdraw(
    folder: Folder,
    participant: Annotated[str, typer.Argument(metavar="ID")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase a participant for good."""
    studies = [_study(folder)]
    if (folder / "pilot.sqlite3").exists():
        studies.append(_study(folder, pilot=True))
    found = [(study, row) for study in studies if (row := study.participant(participant))]
    if found and not yes:
        confirm_erasing(participant)
    for study, row in found:
        for copy in study.erase(row):
            print(
                f"Still holds their data, so delete it: {copy.kind} of {copy.made_at}, {copy.path}"
            )
    for study in studies:  # Even if nobody was found, in case the last attempt was cut off here.
        with contextlib.closing(study.database):
            study.database.scrub()
    if not found:
        raise RapportError(f"There is no participant {participant}. Check the ID and the folder.")
    print(f"Erased {participant}.")


def _study(folder: Path, pilot: bool = False) -> Study:
    from app.study.store import Study

    return Study(folder, pilot)
