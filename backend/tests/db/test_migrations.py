import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import UUID

import psycopg
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from vinmake.bootstrap import load_registry
from vinmake.db.base import Base
from vinmake.db.database import Database
from vinmake.db.migrate import alembic_config, migrate


def test_the_migrations_give_the_tables_that_the_code_expects(database_url):
    # Some tables are imported only by a workflow.
    load_registry()

    def is_brains(name, kind, parents):
        return kind != "table" or not name.startswith(("procrastinate_", "checkpoint", "alembic_"))

    with closing(Database(database_url)) as database, database.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": is_brains})
        assert "cards" in Base.metadata.tables
        assert compare_metadata(context, Base.metadata) == []


def test_processes_that_start_together_migrate_once_and_put_nothing_in_the_public_schema(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("DROP SCHEMA brain CASCADE")
        with closing(Database(database_url)) as database, ThreadPoolExecutor(3) as pool:
            list(pool.map(migrate, [database] * 3))
        tables = connection.execute(
            "SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('public', 'brain')"
        ).fetchall()

    assert {schema for schema, _ in tables} == {"brain"}
    assert {"cards", "checkpoints", "procrastinate_jobs"} <= {name for _, name in tables}


def test_older_rfqs_get_what_the_pipeline_lists_them_by(database_url):
    request = {
        "sender": {"address": "a@buyer.example", "name": "Ann\0a"},
        "company": None,
        "terms": {"quote_by": "2031-03-02"},
    }
    requested = {"style": {"style_ref": "NF-1", "description": "Shirt"}}
    with (
        closing(Database(database_url)) as database,
        psycopg.connect(database.conninfo, autocommit=True) as db,
    ):
        db.execute("DROP SCHEMA brain CASCADE; CREATE SCHEMA brain")
        with database.engine.begin() as connection:
            command.upgrade(alembic_config(connection), "0011")
        rfq = "INSERT INTO rfqs VALUES (%(id)s, now(), 1, %(id)s, 'RFQ', %(request)s, '{}')"
        item = """INSERT INTO items (id, created_at, rfq_id, position, requested, outcome_reason)
            VALUES (%(id)s, now(), %(id)s, 1, %(requested)s, '')"""
        for statement in (rfq, item):
            db.execute(
                statement,
                {"id": UUID(int=1), "request": json.dumps(request), "requested": json.dumps(requested)},
            )

        migrate(database)

        listed = db.execute("SELECT quote_by::text, requester, label FROM rfqs, items").fetchall()
    assert listed == [("2031-03-02", "Anna", "NF-1 · Shirt")]
