"""A study, its participants, their sessions, turns and answers, and the copies made."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "study",
        sa.Column("frozen_at", sa.String, primary_key=True),
        sa.Column("protocol", sa.Text, nullable=False),
        sa.Column("fingerprints", sa.JSON, nullable=False),
        sa.Column("withdrawn", sa.Integer, nullable=False),
    )
    op.create_table(
        "participant",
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
    op.create_table(
        "session",
        sa.Column("participant", sa.Integer, sa.ForeignKey("participant.number"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("condition", sa.String, nullable=False),
        sa.Column("started_at", sa.String, nullable=False),
        sa.Column("end_reason", sa.String),
        sa.Column("wall_s", sa.Float, nullable=False),
        sa.Column("idle_s", sa.Float, nullable=False),
        sa.Column("bot_s", sa.Float, nullable=False),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("concern", sa.String),
    )
    op.create_table(
        "turn",
        sa.Column("participant", sa.Integer, sa.ForeignKey("participant.number"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("sent_s", sa.Float, nullable=False),
        sa.Column("concern", sa.String),
        sa.Column("record", sa.JSON, nullable=False),
    )
    op.create_table(
        "answer",
        sa.Column("participant", sa.Integer, sa.ForeignKey("participant.number"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("question", sa.String, primary_key=True),
        sa.Column("rating", sa.Integer),
        sa.Column("text", sa.Text),
    )
    op.create_table(
        "copy",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("path", sa.Text, nullable=False),
        sa.Column("made_at", sa.String, nullable=False),
        sa.Column("newest_participant", sa.Integer, nullable=False),
    )
