import hashlib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal
from zipfile import BadZipFile, ZipFile

from alembic import command
from psycopg.sql import SQL, Identifier
from pydantic import ValidationError
from sqlalchemy import delete, select, text
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, ConflictError, say
from vinmake.accounts.resets import Reset
from vinmake.accounts.sessions import SignIn
from vinmake.cutmake.rfqs import skip_quotation_numbers
from vinmake.db.base import now, today
from vinmake.db.database import SCHEMA, driver_connection
from vinmake.db.migrate import alembic_config, migrate, refuse_newer
from vinmake.engine.services import Services
from vinmake.mail.outbox import OutgoingMail
from vinmake.runtime.jobs import enqueue, has_workers
from vinmake.runtime.secrets import Secrets
from vinmake.runtime.settings import Restored
from vinmake.upkeep.archive import KEY, MANIFEST, Manifest, file_entry, table_entry

KeyOutcome = Literal["unneeded", "fits", "restored", "missing"]

_MOST_QUOTATIONS_A_DAY = 50
_PIECE_BYTES = 1024 * 1024
# LangGraph makes these outside a transaction, so they are kept and emptied.
_CHECKPOINTS = ("checkpoints", "checkpoint_blobs", "checkpoint_writes", "checkpoint_migrations")
_FOREIGN_KEYS = """SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)
    FROM pg_constraint WHERE contype = 'f' AND connamespace = %s::regnamespace"""


@contextmanager
def checked_backup(source: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Every hash is checked before anything is changed."""
    try:
        archive = ZipFile(source)
        manifest = Manifest.model_validate_json(archive.read(MANIFEST))
        expected = {table_entry(name): table.sha256 for name, table in manifest.tables.items()}
        for entry, sha256 in (expected | {file_entry(each): each for each in manifest.files}).items():
            digest = hashlib.sha256()
            for piece in _pieces(archive, entry):
                digest.update(piece)
            if digest.hexdigest() != sha256:
                raise BadZipFile(entry)
    except OSError as error:
        raise BrainError(say("backup.cannot_read", file=source, cause=error.strerror)) from None
    except (BadZipFile, KeyError, EOFError, zlib.error, ValidationError) as error:
        raise BrainError(say("backup.damaged", file=source, cause=str(error)[:200])) from None
    refuse_newer(manifest.revision)
    with archive:
        yield archive, manifest


def restore(
    services: Services,
    archive: ZipFile,
    manifest: Manifest,
    replace: bool = False,
    may_have_sent: bool = True,
) -> None:
    """The database changes in one transaction, so a restore that fails leaves it as it was."""
    with services.database.transaction() as db:
        if has_workers(db):
            raise ConflictError(say("backup.still_running"))
        if not replace and db.scalar(text("SELECT EXISTS (SELECT FROM users) OR EXISTS (SELECT FROM files)")):
            raise ConflictError(say("backup.not_empty"))
    for sha256 in manifest.files:
        services.blobs.put(archive.read(file_entry(sha256)))
    with services.database.transaction() as db:
        _empty_schema(db)
        command.upgrade(alembic_config(db.connection()), manifest.revision)
        _load(db, archive, manifest)
        command.upgrade(alembic_config(db.connection()), "head")
        for job in manifest.jobs:
            enqueue(db, job.task, job.subject_id, job.queue)
        if may_have_sent:
            _allow_for_what_followed(db, manifest)
        db.execute(text("ANALYZE"))
    migrate(services.database)


def restore_key(archive: ZipFile, manifest: Manifest, secrets: Secrets) -> KeyOutcome:
    key_file = secrets.key_file
    if manifest.key_proof is None:
        return "unneeded"
    if secrets.unseal(manifest.key_proof):
        return "fits"
    if KEY not in archive.namelist():
        return "missing"
    if key_file.exists():
        # An older backup may need it.
        key_file.rename(key_file.with_name(f"{KEY}.before-{now():%Y%m%d-%H%M%S}"))
    key_file.touch(mode=0o600)
    key_file.write_bytes(archive.read(KEY))
    return "restored"


def _allow_for_what_followed(db: Session, manifest: Manifest) -> None:
    """Brain may have sent mail, and given out quotation numbers, that the backup knows nothing of."""
    # Likewise a session or a reset link may have been revoked since.
    for table in (SignIn, Reset):
        db.execute(delete(table))
    queued = db.execute(select(OutgoingMail.id, OutgoingMail.attempt).filter_by(delivery="queued"))
    Restored(at=now(), attempts={each.id: each.attempt for each in queued}).save(db)
    days = max((now() - manifest.made_at).days, 0) + 1
    skip_quotation_numbers(db, today().year, days * _MOST_QUOTATIONS_A_DAY)


def _pieces(archive: ZipFile, entry: str) -> Iterator[bytes]:
    with archive.open(entry) as content:
        while piece := content.read(_PIECE_BYTES):
            yield piece


def _empty_schema(db: Session) -> None:
    statements = [f"ALTER SCHEMA {SCHEMA} RENAME TO {SCHEMA}_replaced", f"CREATE SCHEMA {SCHEMA}"]
    statements += [f"ALTER TABLE {SCHEMA}_replaced.{table} SET SCHEMA {SCHEMA}" for table in _CHECKPOINTS]
    # Dropping an extension would take other programs' columns with it.
    extensions = (
        "SELECT quote_ident(extname) FROM pg_extension WHERE extnamespace = CAST(:name AS regnamespace)"
    )
    statements += [
        f"ALTER EXTENSION {name} SET SCHEMA {SCHEMA}"
        for name in db.scalars(text(extensions), {"name": SCHEMA})
    ]
    for statement in (*statements, f"DROP SCHEMA {SCHEMA}_replaced CASCADE"):
        db.execute(text(statement))


def _load(db: Session, archive: ZipFile, manifest: Manifest) -> None:
    """Tables refer to each other in circles, so their keys are taken off meanwhile, and checked after."""
    driver = driver_connection(db)
    keys = driver.execute(_FOREIGN_KEYS, [SCHEMA]).fetchall()
    for table, key, _ in keys:
        driver.execute(f"ALTER TABLE {table} DROP CONSTRAINT {key}")
    for name, saved in manifest.tables.items():
        table, columns = Identifier(SCHEMA, name), SQL(",").join(map(Identifier, saved.columns))
        driver.execute(SQL("TRUNCATE {}").format(table))
        with driver.cursor().copy(SQL("COPY {} ({}) FROM STDIN").format(table, columns)) as rows:
            for piece in _pieces(archive, table_entry(name)):
                rows.write(piece)
    for table, key, definition in keys:
        driver.execute(f"ALTER TABLE {table} ADD CONSTRAINT {key} {definition}")
    for sequence, value in manifest.sequences.items():
        driver.execute("SELECT setval(quote_ident(%s)::regclass, %s)", (sequence, value))
