from itertools import count

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.chat import Chat
from app.log.store import VERSION, Log, metadata


def test_the_migrations_build_the_schema_that_the_code_uses(home):
    with Log().engine.connect() as db:
        context = MigrationContext.configure(db)
        assert context.get_current_revision() == VERSION
        assert compare_metadata(context, metadata) == []


def test_commits_stay_durable_beside_chatterbots_own_pragmas(bot, home):
    with Log().engine.connect() as db:
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_duration_runs_from_the_first_message_to_the_last_reply(bot, home):
    log = Log()
    chat = Chat(bot, log, clock=count(100, 10).__next__)
    assert [chat.say(text)["latency_ms"] for text in ("hi", "bye")] == [10_000, 10_000]
    assert [(row["turns"], row["duration_s"]) for row in Log().summaries()] == [(2, 30)]
