"""`rapport study export`: a Psych-DS data set."""

import json
import random
from pathlib import Path

from app import spreadsheet
from app.study.copies import new_folder
from app.study.results.tables import Rows, Tables, Variable, read_tables, variables
from app.study.store import Study


def export(study: Study, out: Path, share: bool) -> None:
    with new_folder(out) as folder:
        tables = read_tables(study)
        book = {
            table: {name: v for name, v in columns.items() if v.is_shared or not share}
            for table, columns in variables(tables.protocol).items()
        }
        (folder / "data").mkdir()
        for table, rows in (_renumbered(tables.rows) if share else tables.rows).items():
            cells = ([row[name] for name in book[table]] for row in rows)
            file = folder / "data" / f"study-{tables.data}_description-{table}_data.csv"
            file.write_text(spreadsheet.as_csv(list(book[table]), cells), spreadsheet.ENCODING)
        entries = [(t, name, v.kind, v.meaning) for t, of in book.items() for name, v in of.items()]
        entries += [
            (
                "answers",
                f"question = {q.name}",
                f"{q.scale[0]} to {q.scale[1]}" if q.scale else "text",
                q.text(tables.protocol.language),
            )
            for q in tables.protocol.questions
        ]
        codebook = spreadsheet.as_csv(["table", "variable", "type", "meaning"], entries)
        (folder / "documentation").mkdir()
        (folder / "documentation" / "codebook.csv").write_text(codebook, spreadsheet.ENCODING)
        if tables.frozen and not share:
            (folder / "documentation" / "protocol.toml").write_text(tables.frozen.text, "utf-8")
        description = json.dumps(_description(tables, book), ensure_ascii=False, indent=2)
        (folder / "dataset_description.json").write_text(description, "utf-8")
        study.note_copy("export for sharing" if share else "export", out)


def _renumbered(tables: dict[str, Rows]) -> dict[str, Rows]:
    """The order of enrolment would identify people too, so the new numbers are not seeded."""
    old = [row["participant"] for row in tables["participants"]]
    random.SystemRandom().shuffle(old)
    new = {number: index for index, number in enumerate(old, 1)}
    return {
        table: sorted(
            (row | {"participant": new[row["participant"]]} for row in rows),
            key=lambda row: row["participant"],
        )
        for table, rows in tables.items()
    }


def _description(tables: Tables, book: dict[str, dict[str, Variable]]) -> dict[str, object]:
    protocol = tables.protocol
    mark = "" if tables.data == "real" else f"{tables.data.upper()}: "
    measured = {name: v for columns in book.values() for name, v in columns.items()}
    return {
        "@context": "https://schema.org/",
        "@type": "Dataset",
        "name": mark + protocol.title,
        "description": (
            f"{mark}Conversations with a chat program, {protocol.design} participants, in the "
            f"conditions {', '.join(protocol.names)}. The primary outcome is "
            f"{protocol.primary_outcome}, with a cap of {protocol.timing.cap_minutes:g} minutes."
        ),
        "inLanguage": protocol.language,
        "variableMeasured": [
            {"@type": "PropertyValue", "name": name, "description": variable.meaning}
            for name, variable in measured.items()
        ],
    }
