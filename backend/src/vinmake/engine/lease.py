"""Keeps a worker that was given up for dead from writing once another has its run."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from sqlalchemy.orm import Session, joinedload

from vinmake.db.database import lock
from vinmake.engine.services import CheckpointPool
from vinmake.engine.tables import Run

# By default, loading a checkpoint imports and calls any type that it names.
_PRIMITIVES_ONLY = JsonPlusSerializer(allowed_msgpack_modules=None)


class RunLostError(Exception):
    """The run has ended, or belongs to another worker now."""


@dataclass(frozen=True)
class Lease:
    run_id: UUID
    number: int
    trace_id: UUID | None = None
    """Where it is known, the run need not be read to find its lock."""

    @classmethod
    def take(cls, db: Session, run_id: UUID, in_studio: bool = False) -> "Lease":
        run = _locked_live_run(db, run_id)
        if run.in_studio != in_studio:
            raise RunLostError
        run.lease += 1
        return cls(run_id, run.lease, run.trace_id)

    def hold(self, db: Session) -> Run:
        """Every transaction that writes for the run starts with this."""
        run = _locked_live_run(db, self.run_id, self.trace_id)
        if run.lease != self.number:
            raise RunLostError
        return run


def _locked_live_run(db: Session, run_id: UUID, trace_id: UUID | None = None) -> Run:
    lock(db, trace_id or db.get_one(Run, run_id).trace_id)
    run = db.get_one(Run, run_id, options=[joinedload(Run.cards)], populate_existing=True)
    if run.status != "live":
        raise RunLostError
    return run


class LeasedSaver(PostgresSaver):
    """LangGraph takes no lock, so a late checkpoint from an old worker would fork the run's history."""

    def __init__(self, pool: CheckpointPool, lease: Lease) -> None:
        super().__init__(pool, serde=_PRIMITIVES_ONLY)
        self._pool = pool
        self._lease = lease

    def put(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        with self._under_lease() as saver:
            return saver.put(*args, **kwargs)

    def put_writes(self, *args: Any, **kwargs: Any) -> None:
        with self._under_lease() as saver:
            saver.put_writes(*args, **kwargs)

    @contextmanager
    def _under_lease(self) -> Iterator[PostgresSaver]:
        held = "SELECT 1 FROM runs WHERE id = %s AND lease = %s FOR SHARE"
        with self._pool.connection() as connection, connection.transaction():
            if not connection.execute(held, (self._lease.run_id, self._lease.number)).fetchone():
                raise RunLostError
            yield PostgresSaver(connection, serde=self.serde)
