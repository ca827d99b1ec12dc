"""The tables of a study's database."""

import sqlalchemy as sa

VERSION = "0001"  # The newest migration.

metadata = sa.MetaData()
study = sa.Table(  # One row, written at the first enrolment.
    "study",
    metadata,
    sa.Column("frozen_at", sa.String, primary_key=True),
    sa.Column("protocol", sa.Text, nullable=False),  # The file, less its `database`.
    sa.Column("fingerprints", sa.JSON, nullable=False),
    sa.Column("withdrawn", sa.Integer, nullable=False),
)
participants = sa.Table(
    "participant",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("id", sa.String, nullable=False),
    sa.Column("folded_id", sa.String, nullable=False, unique=True),
    sa.Column("enrolled_at", sa.String, nullable=False),
    sa.Column("camera", sa.Boolean, nullable=False),
    sa.Column("microphone", sa.Boolean, nullable=False),
    sa.Column("demographics", sa.JSON, nullable=False),
    sa.Column("stratum", sa.String, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("sequence", sa.JSON, nullable=False),
    sa.Column("debriefed", sa.Boolean, nullable=False),
    sa.UniqueConstraint("stratum", "place"),
    sqlite_autoincrement=True,
)
sessions = sa.Table(
    "session",
    metadata,
    sa.Column("participant", sa.ForeignKey("participant.number"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("condition", sa.String, nullable=False),
    sa.Column("started_at", sa.String, nullable=False),
    sa.Column("end_reason", sa.String),  # None while it runs.
    sa.Column("wall_s", sa.Float, nullable=False),
    sa.Column("idle_s", sa.Float, nullable=False),
    sa.Column("bot_s", sa.Float, nullable=False),
    sa.Column("turns", sa.Integer, nullable=False),
    sa.Column("concern", sa.String),
)
turns = sa.Table(
    "turn",
    metadata,
    sa.Column("participant", sa.ForeignKey("participant.number"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("sent_s", sa.Float, nullable=False),
    sa.Column("concern", sa.String),
    sa.Column("record", sa.JSON, nullable=False),
)
answers = sa.Table(
    "answer",
    metadata,
    sa.Column("participant", sa.ForeignKey("participant.number"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("question", sa.String, primary_key=True),
    sa.Column("rating", sa.Integer),
    sa.Column("text", sa.Text),
)
copies = sa.Table(  # Exports, reports and backups, for a withdrawal to name.
    "copy",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("path", sa.Text, nullable=False),
    sa.Column("made_at", sa.String, nullable=False),
    sa.Column("newest_participant", sa.Integer, nullable=False),
)
