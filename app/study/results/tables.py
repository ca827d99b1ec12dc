"""A study's data as four tidy tables, which the export and the report are both made from."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from app.study import schema
from app.study.protocol import Protocol
from app.study.store import Frozen, Row, Study
from models.datafiles import read_yaml
from models.errors import RapportError
from perception.reading import as_columns

Rows = list[dict[str, Any]]
_SENSORS = {"camera", "microphone"}


@dataclass(frozen=True)
class Variable:
    kind: str
    meaning: str
    is_shared: bool


@dataclass(frozen=True)
class Tables:
    protocol: Protocol
    """As frozen."""
    frozen: Frozen | None
    data: str
    rows: dict[str, Rows]


def variables(protocol: Protocol) -> dict[str, dict[str, Variable]]:
    """Each table's columns, in order."""
    book = {
        table: {
            name: Variable(kind, meaning, bool(shared))
            for name, (kind, meaning, *shared) in of.items()
        }
        for table, of in _codebook().items()
    }
    common = book.pop("common")
    book["participants"] |= {
        item.name: Variable(
            "text", f"{item.text(protocol.language)} One of: {', '.join(item.options)}.", True
        )
        for item in protocol.demographics
    }
    of_people = {name: common[name] for name in ("participant", "data")}
    return {t: (of_people if t == "participants" else common) | own for t, own in book.items()}


def check_column_names(protocol: Protocol) -> None:
    taken = {name for columns in _codebook().values() for name in columns}
    if clash := taken & {item.name for item in protocol.demographics}:
        raise RapportError(
            f"The export has a column {min(clash)} already. Rename that demographic."
        )


def read_tables(study: Study) -> Tables:
    study.settle()
    frozen = study.frozen()
    protocol = frozen.protocol if frozen else study.protocol
    data = "simulated" if protocol.simulated else "pilot" if study.is_pilot else "real"
    with study.database.reading() as db:
        people, sessions, turns, answers = (
            db.execute(table.select().order_by(*table.primary_key)).all()
            for table in (schema.participants, schema.sessions, schema.turns, schema.answers)
        )
    enrolled = {person.number: person.enrolled_at for person in people}
    conditions = {(row.participant, row.position): row.condition for row in sessions}

    def keyed(row: Row) -> dict[str, Any]:
        key = {"participant": row.participant, "data": data, "position": row.position}
        return key | {"condition": conditions[row.participant, row.position]}

    rows = {
        "participants": [_participant(row, protocol) | {"data": data} for row in people],
        "sessions": [keyed(r) | _session(r, enrolled[r.participant], protocol) for r in sessions],
        "turns": [keyed(row) | _turn(row, protocol) for row in turns],
        "answers": [
            keyed(row) | {"question": row.question, "rating": row.rating, "comment": row.text}
            for row in answers
        ],
    }
    return Tables(protocol, frozen, data, rows)


def _participant(row: Row, protocol: Protocol) -> dict[str, Any]:
    return {item.name: row.demographics.get(item.name) for item in protocol.demographics} | {
        "participant": row.number,
        "participant_id": row.id,
        "enrolled_at": row.enrolled_at,
        "sequence": " > ".join(row.sequence),
        "camera_consent": row.camera,
        "microphone_consent": row.microphone,
        "finished": row.debriefed,
    }


def _session(row: Row, enrolled_at: str, protocol: Protocol) -> dict[str, Any]:
    leaving = ("left", "closed", *["idle"] * (protocol.timing.idle_end_is == "leaving"))
    wall_s, idle_s, bot_s = (round(seconds, 3) for seconds in (row.wall_s, row.idle_s, row.bot_s))
    return {
        "started_at": row.started_at,
        "day": (datetime.fromisoformat(row.started_at) - datetime.fromisoformat(enrolled_at)).days,
        "end_reason": row.end_reason or "running",
        "event": row.end_reason in leaving,
        "wall_s": wall_s,
        "active_s": max(round(wall_s - idle_s - bot_s, 3), 0.0),
        "idle_s": idle_s,
        "bot_s": bot_s,
        "turns": row.turns,
        "flag": row.concern,
    }


def _turn(row: Row, protocol: Protocol) -> dict[str, Any]:
    record, delay_ms = row.record, 1000 * protocol.timing.reply_delay_seconds
    plain = ("turn", "text", "spoken", "reply", "source", "latency_ms", "W", "C", "R")
    nested = ("failures", "entities", "candidates")
    return {
        **{key: record[key] for key in plain},
        **{key: json.dumps(record[key], ensure_ascii=False) for key in nested},
        **as_columns(record["channels"]),
        "sent_s": round(row.sent_s, 3),
        "characters": len(record["text"]),
        "overrun": 0 < delay_ms < record["latency_ms"],
        "source_failed": bool(record["failures"].keys() - _SENSORS),
        "sensor_failed": bool(record["failures"].keys() & _SENSORS),
        "flag": row.concern,
    }


@cache
def _codebook() -> Any:
    return read_yaml(Path(__file__).with_name("codebook.yaml"))
