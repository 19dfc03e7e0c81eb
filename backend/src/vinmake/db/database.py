from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

import psycopg
from psycopg.conninfo import make_conninfo
from sqlalchemy import create_engine, func, select
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session, sessionmaker

from brain_contracts.messages import UnavailableError, say

SCHEMA = "brain"
"""Not `public`, whose tables Supabase serves to anyone who holds its public key."""

DATABASE_FAULTS = (OperationalError, psycopg.OperationalError)

_SESSION_OPTIONS = (
    f"-c search_path={SCHEMA},public,extensions "
    # Compiling a plan takes longer than running any of Brain's.
    "-c jit=off "
    # Frees the locks of a frozen process, so that another worker can take over its run.
    "-c idle_in_transaction_session_timeout=60s"
)


class Database:
    def __init__(self, url: str) -> None:
        self.conninfo = make_conninfo(url, options=_SESSION_OPTIONS, connect_timeout=10)
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=lambda: psycopg.connect(self.conninfo, prepare_threshold=None),
            pool_size=20,
            max_overflow=30,
            pool_pre_ping=True,
            # A failed statement is logged, and its values may be costs.
            hide_parameters=True,
        )
        self._sessions = sessionmaker(self.engine, expire_on_commit=False)

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        with self._sessions() as db:
            yield db
            db.commit()

    @contextmanager
    def alone(self, key: str) -> Iterator[bool]:
        """Whether nobody else is in such a block. It holds no transaction open, and ends with its process."""
        number = func.hashtextextended(key, 0)
        with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            is_alone = bool(connection.scalar(select(func.pg_try_advisory_lock(number))))
            try:
                yield is_alone
            finally:
                if is_alone:
                    connection.execute(select(func.pg_advisory_unlock(number)))

    def close(self) -> None:
        self.engine.dispose()


def lock(db: Session, key: object) -> None:
    """Waits for the other transactions that named this key, and holds it until this one ends."""
    db.flush()
    connection = db.connection()
    held = (connection.get_transaction(), str(key))
    if held not in db.info.setdefault("locks", set()):
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", (str(key),))
        db.info["locks"].add(held)
    # Rows that were read before the wait may have changed during it.
    db.expire_all()


def driver_connection(db: Session) -> psycopg.Connection[Any]:
    return cast("psycopg.Connection[Any]", db.connection().connection.driver_connection)


def is_disk_full(error: BaseException) -> bool:
    """Whether SQLAlchemy has wrapped the driver's error or not."""
    return isinstance(getattr(error, "orig", error), psycopg.errors.DiskFull)


def unavailable(error: BaseException) -> UnavailableError:
    return UnavailableError(say("api.disk_full") if is_disk_full(error) else say("api.database_away"))
