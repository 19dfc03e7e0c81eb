import time
from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from langgraph.checkpoint.postgres import PostgresSaver
from psycopg.rows import dict_row
from sqlalchemy import Connection

from vinmake.db.database import SCHEMA, Database

_LOCK = "SELECT pg_try_advisory_lock(hashtextextended('brain migrations', 0)) AS taken"


def migrate(database: Database) -> None:
    """Brings the schema up to date. Several processes may call this at once."""
    with psycopg.connect(database.conninfo, autocommit=True, row_factory=dict_row) as guard:
        # Polled, because LangGraph builds its indexes concurrently, which would wait for a blocked statement.
        while guard.execute(_LOCK).fetchone() != {"taken": True}:
            time.sleep(0.1)
        guard.execute(f"CREATE SCHEMA IF NOT EXISTS {SCHEMA}")
        with database.engine.begin() as connection:
            command.upgrade(alembic_config(connection), "head")
        PostgresSaver(guard).setup()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
