from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic.migration import MigrationContext

from brain_contracts.messages import ConflictError, say
from vinmake import bootstrap
from vinmake.db.migrate import migrate, refuse_newer, revisions
from vinmake.engine.services import Services
from vinmake.runtime.config import Config
from vinmake.runtime.jobs import has_workers


@contextmanager
def open_for_upkeep(home: Path, config: Config) -> Iterator[Services]:
    """It never migrates the database from under an older Brain that is still running."""
    with bootstrap.open_brain(home, config, migrates=False) as services:
        with services.database.transaction() as db:
            revision = MigrationContext.configure(db.connection()).get_current_revision()
            refuse_newer(revision)
            if revision not in (None, max(revisions())) and has_workers(db):
                raise ConflictError(say("backup.still_running"))
        migrate(services.database)
        yield services
