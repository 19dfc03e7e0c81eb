"""Background work, on procrastinate. A job is queued in the transaction that makes it necessary."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import timedelta
from typing import Literal
from uuid import UUID

import procrastinate
from procrastinate.exceptions import ConnectorException
from procrastinate.worker import Worker
from sqlalchemy import text
from sqlalchemy.orm import Session

from vinmake.db.database import Database, driver_connection

log = logging.getLogger(__name__)

Task = Literal["advance_run", "render_preview", "poll_mailbox", "deliver_mail"]
Queue = Literal["flow", "reading", "rendering", "post", "sending"]

# Each queue has its own slots, so that an approval or a PDF never waits behind a long document.
_SLOTS: dict[Queue, int] = {"flow": 4, "reading": 2, "rendering": 1, "post": 3, "sending": 2}
_HEARTBEAT_SECONDS = 2
_STALLED_AFTER_SECONDS = 12

# It never opens its own connections: each job is written through the caller's.
_queuer = procrastinate.App(connector=procrastinate.SyncPsycopgConnector())


def enqueue(db: Session, task: Task, subject_id: UUID, queue: Queue) -> None:
    """Jobs for one subject run one at a time, in order."""
    job = _queuer.configure_task(task, queue=queue, lock=str(subject_id), connection=driver_connection(db))
    job.defer(subject_id=str(subject_id))


def has_workers(db: Session) -> bool:
    alive = "SELECT EXISTS (SELECT FROM procrastinate_workers WHERE last_heartbeat > now() - :silence)"
    return bool(db.scalar(text(alive), {"silence": timedelta(seconds=_STALLED_AFTER_SECONDS)}))


def is_busy(database: Database) -> bool:
    """Whether a step is waiting for a slot. Work that nobody waits for leaves it the processor."""
    waiting = """SELECT EXISTS (SELECT FROM procrastinate_jobs
        WHERE status = 'todo' AND queue_name IN ('flow', 'reading') AND attempts = 0)"""
    with database.transaction() as db:
        return bool(db.scalar(text(waiting)))


@contextmanager
def working(conninfo: str, handlers: Mapping[Task, Callable[[UUID], None]]) -> Iterator[None]:
    """Runs jobs in the background for as long as the block lasts."""
    # With the database away, a worker that is told to stop waits out this timeout twice.
    connector = procrastinate.PsycopgConnector(conninfo=conninfo, min_size=1, max_size=6, timeout=5)
    app = procrastinate.App(connector=connector)
    for name, handler in handlers.items():
        _register(app, name, handler)
    stop: Future[None] = Future()
    thread = threading.Thread(target=lambda: asyncio.run(_work(app, stop)), name="brain-worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set_result(None)
        thread.join()


def _register(app: procrastinate.App, name: Task, handler: Callable[[UUID], None]) -> None:
    # A handler puts its own faults on a card. It raises only when the database is away, so it is tried again.
    @app.task(name=name, retry=procrastinate.RetryStrategy(max_attempts=100, linear_wait=2))
    def task(subject_id: str) -> None:
        handler(UUID(subject_id))


async def _work(app: procrastinate.App, stop: Future[None]) -> None:
    async with app.open_async():
        stopping = asyncio.wrap_future(stop)
        loops = [asyncio.create_task(_serve(app, queue, stopping)) for queue in _SLOTS]
        requeuing = asyncio.create_task(_requeue_stalled(app, stopping))
        await stopping
        requeuing.cancel()
        await asyncio.gather(*loops, requeuing, return_exceptions=True)


async def _serve(app: procrastinate.App, queue: Queue, stopping: asyncio.Future[None]) -> None:
    while not stopping.done():
        worker = Worker(
            app,
            queues=[queue],
            name=queue,
            concurrency=_SLOTS[queue],
            install_signal_handlers=False,
            delete_jobs="successful",
            # A job that waits on another's lock is found only by polling.
            fetch_job_polling_interval=2 if queue in ("post", "sending") else 0.25,
            update_heartbeat_interval=_HEARTBEAT_SECONDS,
            stalled_worker_timeout=_STALLED_AFTER_SECONDS,
        )
        running = asyncio.create_task(worker.run())  # type: ignore[no-untyped-call]
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        running.cancel()
        # Python 3.11 loses a cancellation that comes just as the pool hands over a connection.
        # A second one would abandon the jobs that are finishing, which `stop` does not.
        while not running.done():
            worker.stop()  # type: ignore[no-untyped-call]
            await asyncio.wait([running], timeout=0.1)
        try:
            await running
        except ConnectorException as error:
            log.warning("The %s worker lost the database, and will start again: %s", queue, error)
        await asyncio.wait([stopping], timeout=1)


async def _requeue_stalled(app: procrastinate.App, stopping: asyncio.Future[None]) -> None:
    """A killed worker's job holds its subject's lock until someone queues it again."""
    while not stopping.done():
        try:
            for job in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=_STALLED_AFTER_SECONDS):
                await app.job_manager.retry_job(job)
        except ConnectorException as error:
            log.warning("Could not look for stalled jobs: %s", error)
        await asyncio.wait([stopping], timeout=_HEARTBEAT_SECONDS)
