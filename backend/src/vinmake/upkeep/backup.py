import hashlib
import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

import psycopg
from psycopg.sql import SQL, Identifier

from brain_contracts.messages import BrainError, ConflictError, NotFoundError, say
from vinmake.db.base import now
from vinmake.db.blobs import Blobs
from vinmake.db.database import SCHEMA
from vinmake.engine.services import Services
from vinmake.upkeep.archive import KEY, MANIFEST, Manifest, SavedJob, SavedTable, file_entry, table_entry

STORED_FILES = "SELECT sha256 FROM files UNION SELECT eml ->> 'sha256' FROM outbox"
"""An approved mail has no row among the files until it has gone."""

_TABLES = """SELECT table_name, array_agg(column_name::text ORDER BY ordinal_position)
    FROM information_schema.columns WHERE table_schema = %s
    AND table_name !~ '^(procrastinate_|alembic_version|checkpoint_migrations)' GROUP BY 1 ORDER BY 1"""
_SEQUENCES = """SELECT sequencename, last_value FROM pg_sequences
    WHERE schemaname = %s AND sequencename !~ '^procrastinate_' AND last_value IS NOT NULL"""
_JOBS = """SELECT task_name, queue_name, args ->> 'subject_id' FROM procrastinate_jobs
    WHERE status IN ('todo', 'doing') ORDER BY id"""


def back_up(services: Services, target: Path, with_key: bool = False) -> Manifest:
    """Brain may go on working. The file appears only once it is whole, and only its owner can read it."""
    if target.exists():
        raise ConflictError(say("backup.exists", file=target))
    secrets = services.models.secrets
    partial = target.with_name(f"{target.name}.{uuid4().hex}.partial")
    try:
        with open(partial, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                manifest = _save_database(services.database.conninfo, archive)
                _save_files(services.blobs, archive, manifest)
                if secrets.key_file.exists():
                    manifest.key_proof = secrets.seal(KEY)
                    if with_key:
                        archive.write(secrets.key_file, KEY)
                archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise BrainError(say("backup.cannot_write", file=target, cause=error.strerror)) from None
    finally:
        with suppress(OSError):
            partial.unlink()
    return manifest


def _save_database(conninfo: str, archive: ZipFile) -> Manifest:
    """All from one snapshot. A file is stored before its row is, so each file that it names exists."""
    with psycopg.connect(conninfo) as db:
        db.isolation_level, db.read_only = psycopg.IsolationLevel.REPEATABLE_READ, True
        # A nightly job with the wrong BRAIN_HOME would otherwise save nothing, and say that all is well.
        has_schema = db.execute("SELECT to_regclass('users')").fetchone() != (None,)
        if not has_schema or not db.execute("SELECT 1 FROM users").fetchone():
            raise BrainError(say("backup.nothing_there"))
        made_at, tables = now(), {}
        for name, columns in db.execute(_TABLES, [SCHEMA]).fetchall():
            digest = hashlib.sha256()
            statement = SQL("COPY {} ({}) TO STDOUT").format(
                Identifier(name), SQL(",").join(map(Identifier, columns))
            )
            with (
                archive.open(table_entry(name), "w", force_zip64=True) as entry,
                db.cursor().copy(statement) as rows,
            ):
                for row in rows:
                    digest.update(row)
                    entry.write(row)
            tables[name] = SavedTable(columns=columns, sha256=digest.hexdigest())
        return Manifest(
            made_at=made_at,
            revision=db.execute("SELECT version_num FROM alembic_version").fetchall()[0][0],
            tables=tables,
            sequences=dict(db.execute(_SEQUENCES, [SCHEMA]).fetchall()),
            jobs=[SavedJob(task=task, queue=queue, subject_id=id) for task, queue, id in db.execute(_JOBS)],
            files=[sha256 for (sha256,) in db.execute(f"{STORED_FILES} ORDER BY 1")],
            lost_files=[],
            key_proof=None,
        )


def _save_files(blobs: Blobs, archive: ZipFile, manifest: Manifest) -> None:
    """One lost file must not leave the factory with no backup at all."""
    named, manifest.files = manifest.files, []
    for sha256 in named:
        content = intact_content(blobs, sha256)
        if content is None:
            manifest.lost_files.append(sha256)
        else:
            archive.writestr(file_entry(sha256), content)
            manifest.files.append(sha256)


def intact_content(blobs: Blobs, sha256: str) -> bytes | None:
    try:
        content = blobs.get(sha256)
    except BrainError as error:
        if isinstance(error, NotFoundError) or error.message.code == "knowledge.other_bytes":
            return None
        raise
    return content if hashlib.sha256(content).hexdigest() == sha256 else None
