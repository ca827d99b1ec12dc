"""A study's folder and what is stored for it."""

import contextlib
import itertools
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.study import freeze, schema
from app.study.assignment import allocation
from app.study.database import Database
from app.study.protocol import FILE, Protocol, protocol_of, protocol_text, read_tables
from app.study.schema import answers, copies, participants, sessions, turns
from app.study.stopwatch import Times
from models.errors import RapportError

Row = sa.Row[Any]


@dataclass(frozen=True)
class Consent:
    camera: bool
    microphone: bool


@dataclass(frozen=True)
class Frozen:
    at: str
    text: str
    fingerprints: dict[str, str]
    withdrawn: int

    @property
    def protocol(self) -> Protocol:
        return Protocol.model_validate(tomllib.loads(self.text))

    def check_same(self, protocol: Protocol, fingerprints: dict[str, str]) -> None:
        freeze.check_unchanged(self.protocol, self.fingerprints, protocol, fingerprints)


class Study:
    def __init__(self, folder: Path, pilot: bool = False) -> None:
        """Pilots have a database of their own, and nothing is frozen for them."""
        self.folder, self.is_pilot, tables = folder, pilot, read_tables(folder)
        self.protocol, self.text = protocol_of(tables, folder), protocol_text(tables)
        file = folder / ("pilot.sqlite3" if pilot else "study.sqlite3")
        self.database = Database(file, "" if pilot else self.protocol.database)
        if (frozen := self.frozen()) and frozen.protocol.simulated != self.protocol.simulated:
            raise RapportError(
                f"Of {FILE} and the data in {folder}, only one is marked as simulated, and the two "
                "kinds cannot mix. Start a new study with `rapport study init`."
            )

    def frozen(self) -> Frozen | None:
        with self.database.reading() as db:
            return _frozen(db)

    def check_unchanged(self, fingerprints: dict[str, str]) -> None:
        if frozen := self.frozen():
            frozen.check_same(self.protocol, fingerprints)

    def participant(self, name: str) -> Row | None:
        with self.database.reading() as db:
            return db.execute(participants.select().filter_by(folded_id=folded(name))).first()

    def enrol(
        self,
        name: str,
        consent: Consent,
        demographics: Mapping[str, str | None],
        fingerprints: dict[str, str],
    ) -> Row:
        """Gives the first free place in the stratum, so a withdrawal's place is filled again."""
        stratum = ", ".join(demographics[key] or "not given" for key in self.protocol.strata)
        with self.database.writing() as db:
            if frozen := _frozen(db):
                frozen.check_same(self.protocol, fingerprints)
            elif not self.is_pilot:
                db.execute(schema.study.insert().values((_now(), self.text, fingerprints, 0)))
            if db.execute(participants.select().filter_by(folded_id=folded(name))).first():
                raise RapportError(f"{name} has just enrolled in another booth. Use another ID.")
            taken = set(db.scalars(sa.select(participants.c.place).filter_by(stratum=stratum)))
            place = next(place for place in itertools.count() if place not in taken)
            row = participants.insert().values(
                id=name,
                folded_id=folded(name),
                enrolled_at=_now(),
                **asdict(consent),
                demographics=dict(demographics),
                stratum=stratum,
                place=place,
                sequence=allocation(self.protocol, stratum, place),
                debriefed=False,
            )
            return db.execute(row.returning(participants)).one()

    @contextlib.contextmanager
    def attending(self, participant: Row) -> Iterator[None]:
        """Nobody else may run or erase this participant meanwhile."""
        with self.database.holding(participant.number) as is_held:
            if not is_held:
                raise RapportError(f"{participant.id} is in a booth now. Wait until they finish.")
            self._interrupt(participant.number)
            yield

    def settle(self) -> None:
        """Mark the sessions whose process has died."""
        with self.database.reading() as db:
            running = db.scalars(sa.select(sessions.c.participant).filter_by(end_reason=None)).all()
        for number in running:
            with self.database.holding(number) as is_held:
                if is_held:
                    self._interrupt(number)

    def progress(self, participant: Row) -> tuple[dict[int, Row], set[tuple[int, str]]]:
        """Their sessions by position, and the questions that they have been asked after each."""
        own = {"participant": participant.number}
        with self.database.reading() as db:
            held = {row.position: row for row in db.execute(sessions.select().filter_by(**own))}
            asked = db.execute(answers.select().filter_by(**own))
            return held, {(row.position, row.question) for row in asked}

    def begin_session(self, participant: Row, position: int, condition: str) -> SessionLog:
        key = {"participant": participant.number, "position": position}
        row = key | asdict(Times()) | {"condition": condition, "started_at": _now(), "turns": 0}
        with self.database.writing() as db:
            db.execute(sessions.insert().values(row))
        return SessionLog(self.database, key)

    def answer(
        self, participant: Row, position: int, question: str, given: int | str | None
    ) -> None:
        rating, text = (given, None) if isinstance(given, int) else (None, given)
        with self.database.writing() as db:
            db.execute(
                answers.insert().values((participant.number, position, question, rating, text))
            )

    def debriefed(self, participant: Row) -> None:
        with self.database.writing() as db:
            db.execute(
                participants.update().filter_by(number=participant.number), {"debriefed": True}
            )

    def note_copy(self, kind: str, path: Path) -> None:
        newest = sa.select(sa.func.coalesce(sa.func.max(participants.c.number), 0))
        row = {"kind": kind, "path": str(path.resolve()), "made_at": _now()}
        with self.database.writing() as db:
            db.execute(copies.insert().values(**row, newest_participant=newest.scalar_subquery()))

    def erase(self, participant: Row) -> list[Row]:
        """Delete all their rows, and return the copies that were made since they enrolled."""
        with self.attending(participant), self.database.writing() as db:
            for table in (answers, turns, sessions):
                db.execute(table.delete().filter_by(participant=participant.number))
            db.execute(participants.delete().filter_by(number=participant.number))
            db.execute(schema.study.update().values(withdrawn=schema.study.c.withdrawn + 1))
            since = copies.c.newest_participant >= participant.number
            return list(db.execute(copies.select().where(since).order_by(copies.c.number)))

    def _interrupt(self, number: int) -> None:
        running = sessions.update().filter_by(participant=number, end_reason=None)
        with self.database.writing() as db:
            db.execute(running.values(end_reason="interrupted"))


class SessionLog:
    def __init__(self, database: Database, key: dict[str, int]) -> None:
        self._database, self._key = database, key
        self._own = sessions.update().filter_by(**key)

    def add_turn(
        self, record: dict[str, Any], sent: Times, now: Times, concern: str | None
    ) -> None:
        turn = {"number": record["turn"], "sent_s": sent.wall_s, "concern": concern}
        totals = asdict(now) | {"turns": record["turn"]} | ({"concern": concern} if concern else {})
        with self._database.writing() as db:
            db.execute(turns.insert().values(self._key | turn | {"record": record}))
            db.execute(self._own.values(totals))

    def update(self, now: Times, end_reason: str | None = None) -> None:
        with self._database.writing() as db:
            db.execute(self._own.values(**asdict(now), end_reason=end_reason))


def folded(name: str) -> str:
    """P01 and p01 are one person."""
    if not re.fullmatch(r"\w[\w.-]{0,39}", name):
        raise RapportError("An ID is up to 40 letters, digits, dots and dashes, such as P01.")
    return unicodedata.normalize("NFKC", name).casefold()


def _frozen(db: sa.Connection) -> Frozen | None:
    row = db.execute(schema.study.select()).first()
    return Frozen(*row) if row else None


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
