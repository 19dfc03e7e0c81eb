import time
from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from langgraph.checkpoint.postgres import PostgresSaver
from psycopg.rows import dict_row
from sqlalchemy import Connection

from brain_contracts.messages import ConflictError, say
from vinmake.db.database import SCHEMA, Database

_LOCK = "SELECT pg_try_advisory_lock(hashtextextended('brain migrations', 0)) AS taken"
# Supabase runs the requests that carry its public key as these roles.
_LET_IN = """SELECT DISTINCT rolname
    FROM pg_roles, pg_namespace JOIN pg_class ON relnamespace = pg_namespace.oid
    WHERE rolname IN ('anon', 'authenticated') AND nspname = %s AND relkind = 'r'
    AND (has_schema_privilege(pg_roles.oid, pg_namespace.oid, 'USAGE')
        OR has_table_privilege(pg_roles.oid, pg_class.oid, 'SELECT, INSERT, UPDATE, DELETE'))"""


def migrate(database: Database) -> None:
    """Brings the schema up to date. Several processes may call this at once."""
    with psycopg.connect(database.conninfo, autocommit=True, row_factory=dict_row) as guard:
        # Polled, because LangGraph builds its indexes concurrently, which would wait for a blocked statement.
        while guard.execute(_LOCK).fetchone() != {"taken": True}:
            time.sleep(0.1)
        guard.execute(f"CREATE SCHEMA IF NOT EXISTS {SCHEMA}")
        with database.engine.begin() as connection:
            refuse_newer(MigrationContext.configure(connection).get_current_revision())
            command.upgrade(alembic_config(connection), "head")
        PostgresSaver(guard).setup()
        for role in guard.execute(_LET_IN, [SCHEMA]).fetchall():
            for things in ("SCHEMA", "ALL TABLES IN SCHEMA", "ALL SEQUENCES IN SCHEMA"):
                guard.execute(f"REVOKE ALL ON {things} {SCHEMA} FROM PUBLIC, {role['rolname']}")


def revisions() -> set[str]:
    return {each.revision for each in ScriptDirectory.from_config(alembic_config(None)).walk_revisions()}


def refuse_newer(revision: str | None) -> None:
    known = revisions()
    if revision and revision not in known:
        raise ConflictError(say("config.newer_database", found=revision, known=max(known)))


def alembic_config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
