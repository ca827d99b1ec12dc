"""Conversations and their turns."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "conversation",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("started_at", sa.String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "turn",
        sa.Column(
            "conversation_id", sa.Integer, sa.ForeignKey("conversation.id"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.String, nullable=False),
        sa.Column("elapsed_s", sa.Float, nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
    )
