"""Alembic's entry point. A study passes in its own connection, inside a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
