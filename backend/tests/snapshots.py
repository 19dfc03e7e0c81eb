"""All that a Brain has stored, to be put into another one instead of doing the same work again."""

from dataclasses import dataclass
from functools import cached_property

import psycopg

from vinmake.db.database import SCHEMA

# The queue belongs to the running worker. It is empty whenever a snapshot is taken or restored.
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = %s AND tablename NOT LIKE 'procrastinate%%'"
_SEQUENCES = """SELECT sequencename, last_value FROM pg_sequences
    WHERE schemaname = %s AND sequencename NOT LIKE 'procrastinate%%' AND last_value IS NOT NULL"""


@dataclass(frozen=True)
class Snapshot:
    rows: dict[str, str | None]
    sequences: dict[str, int]
    files: dict[str, bytes]


class Storage:
    """One Brain's database and its folder of files."""

    def __init__(self, conninfo, folder):
        self._connection = psycopg.connect(conninfo, autocommit=True)
        self._folder = folder

    def close(self):
        self._connection.close()

    def has_jobs(self):
        unfinished = "SELECT EXISTS (SELECT FROM procrastinate_jobs WHERE status IN ('todo', 'doing'))"
        return self._connection.execute(unfinished).fetchone()[0]

    def snapshot(self):
        tables = (f"SELECT '{table}', array_agg(r.*)::text FROM {table} r" for table in self._tables)
        files = (path for path in self._folder.rglob("*") if path.is_file())
        return Snapshot(
            rows=dict(self._connection.execute(" UNION ALL ".join(tables)).fetchall()),
            sequences=dict(self._connection.execute(_SEQUENCES, [SCHEMA]).fetchall()),
            files={str(path.relative_to(self._folder)): path.read_bytes() for path in files},
        )

    def restore(self, snapshot):
        """Only over an earlier state of the same story, since it leaves alone what it has no rows for."""
        for name, content in snapshot.files.items():
            (self._folder / name).parent.mkdir(exist_ok=True)
            (self._folder / name).write_bytes(content)
        with self._connection.transaction():
            # Tables refer to each other in circles, so no order would satisfy the foreign keys on the way.
            self._connection.execute("SET LOCAL session_replication_role = replica")
            for table, rows in snapshot.rows.items():
                if rows:
                    self._connection.execute(f"DELETE FROM {table}")
                    self._connection.execute(
                        f"INSERT INTO {table} SELECT * FROM unnest(%s::{table}[])", [rows]
                    )
            for sequence in snapshot.sequences.items():
                self._connection.execute("SELECT setval(%s, %s)", sequence)

    @cached_property
    def _tables(self):
        return [table for (table,) in self._connection.execute(_TABLES, [SCHEMA])]
