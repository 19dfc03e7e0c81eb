"""Moves a subject between Brain's workers and Studio. Edits carry over, as to any new draft."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.messages import BrainError, ConflictError, say
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.registry import Registry
from vinmake.engine.services import Services
from vinmake.engine.tables import Run
from vinmake.engine.workflow import Workflow


def take_run(
    db: Session, registry: Registry, workflow: Workflow[Any], params: BaseModel, person: Person
) -> Run:
    """A live run on the subject is replaced, since its checkpoint is where this thread cannot reach it."""
    subject = workflow.subject(db, params)
    lock(db, subject.trace_id)
    live = runs.live_run(db, workflow, subject.id)
    if live and live.card.status == "decided":
        raise ConflictError(say("engine.not_open", status="decided"))
    if live:
        runs.withdraw(db, live, say("studio.taken"))
    run = runs.start(db, registry, workflow.name, params, person, in_studio=True)
    if live:
        run.started_by, run.starter_id = live.started_by, live.starter_id
    return run


def give_back_runs(services: Services) -> None:
    """Studio's threads end with its server, so their subjects get ordinary cards again."""
    registry = services.registry
    with services.database.transaction() as db:
        run_ids = db.scalars(select(Run.id).where(Run.in_studio, Run.status == "live")).all()
    for run_id in run_ids:
        with services.database.transaction() as db:
            run = db.get_one(Run, run_id)
            lock(db, run.trace_id)
            if run.status != "live":
                continue
            # It is withdrawn even where the workflow is gone, or the subject past this stage.
            with suppress(BrainError):
                runs.start_over(db, registry, run, say("studio.stopped"))
