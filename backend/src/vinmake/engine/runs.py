"""Starting runs, chaining them by milestone, and withdrawing those that have been overtaken."""

from typing import Any
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.events import Milestone
from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileRef
from vinmake.db.database import lock
from vinmake.engine.cards import new_card, set_status
from vinmake.engine.flow import REDRAFT, Flow
from vinmake.engine.registry import Registry
from vinmake.engine.tables import Card, Decision, Run
from vinmake.engine.workflow import Workflow
from vinmake.runtime.events import publish
from vinmake.runtime.jobs import enqueue


def start(
    db: Session,
    registry: Registry,
    name: str,
    params: BaseModel,
    person: Person | None = None,
    in_studio: bool = False,
) -> Run:
    """One live run exists for a workflow and subject. Starting it again returns that run."""
    workflow, flow = registry[name], registry.flow(name)
    lock(db, workflow.subject(db, params).trace_id)
    subject = workflow.subject(db, params)
    if live := live_run(db, workflow, subject.id):
        return live
    run = Run(
        workflow=workflow.name,
        graph_version=workflow.version,
        parameters=params.model_dump(mode="json"),
        subject_id=subject.id,
        rfq_id=subject.rfq_id,
        trace_id=subject.trace_id,
        pins=workflow.inputs(db, params),
        started_by=person.name if person else None,
        starter_id=person.id if person else None,
        in_studio=in_studio,
    )
    # The card exists from the start, so that progress and failures have somewhere to show.
    card = new_card(run, workflow, next(iter(flow.gates.values())).card, subject)
    db.add(card)
    set_status(db, card, "working")
    queue_advance(db, run, flow, flow.first.name)
    return run


def start_over(db: Session, registry: Registry, run: Run, reason: Message) -> Run:
    """It is still for whoever started it, who signs its mail and may put its card away."""
    withdraw(db, run, reason)
    again = start(db, registry, run.workflow, parameters_of(registry, run))
    again.started_by, again.starter_id = run.started_by, run.starter_id
    return again


def reach(db: Session, registry: Registry, trace_id: UUID, milestone: Milestone, subject_id: UUID) -> None:
    """Withdraws what the milestone has overtaken and starts what follows it, in the caller's transaction."""
    publish(db, milestone, subject_id)
    withdraw_overtaken(db, registry, trace_id)
    for workflow in registry.workflows:
        if milestone in workflow.follows:
            _follow(db, registry, workflow, milestone, subject_id)


def catch_up(db: Session, registry: Registry, run: Run) -> None:
    """Looks again at the milestones that came while the run was busy."""
    heard, run.heard = run.heard, []
    for milestone, subject_id in heard:
        _follow(db, registry, registry[run.workflow], milestone, subject_id, only=run.subject_id)


def _follow(
    db: Session,
    registry: Registry,
    workflow: Workflow[Any],
    milestone: Milestone,
    subject_id: UUID,
    only: UUID | None = None,
) -> None:
    for params in workflow.follows[milestone](db, subject_id):
        due = workflow.subject(db, params).id
        if only not in (None, due):
            continue
        live = live_run(db, workflow, due)
        if live is None:
            start(db, registry, workflow.name, params)
        # Studio's run moves only when it is resumed, and catches up then.
        elif live.card.status == "open" and (only or not live.in_studio):
            live.pins = workflow.inputs(db, params)
            record_decision(db, registry, live.card, REDRAFT)
        else:
            live.heard = [*live.heard, (milestone, subject_id)]


def record_decision(
    db: Session,
    registry: Registry,
    card: Card,
    action: str,
    payload: dict[str, Any] | None = None,
    person: Person | None = None,
    preview: FileRef | None = None,
) -> None:
    flow, gate = registry.flow(card.run.workflow), registry.gate(card)
    target = flow.target(gate, action)
    decision = Decision(
        card=card,
        version=card.version,
        interrupt_id=card.interrupt_id,
        action=action,
        payload=payload or {},
        preview=preview,
        user_id=person.id if person else None,
        user_name=person.name if person else None,
    )
    db.add(decision)
    set_status(db, card, "working" if flow.leads_back_to(gate, target) else "decided")
    queue_advance(db, card.run, flow, target)


def queue_advance(db: Session, run: Run, flow: Flow, node: str) -> None:
    if not run.in_studio:
        enqueue(db, "advance_run", run.id, "reading" if flow.is_slow(node) else "flow")


def parameters_of(registry: Registry, run: Run) -> Any:
    return registry[run.workflow].parameters.model_validate(run.parameters)


def is_stale(db: Session, registry: Registry, run: Run) -> bool:
    if run.workflow not in registry:
        return False
    current = registry[run.workflow].inputs(db, parameters_of(registry, run))
    return any(current.get(name) != pinned for name, pinned in run.pins.items())


def withdraw_overtaken(db: Session, registry: Registry, trace_id: UUID) -> None:
    for run in db.scalars(select(Run).where(Run.trace_id == trace_id, Run.status == "live")).all():
        withdraw_if_stale(db, registry, run)


def withdraw_if_stale(db: Session, registry: Registry, run: Run) -> bool:
    stale = is_stale(db, registry, run)
    if stale:
        withdraw(db, run, say("engine.overtaken"))
    return stale


def withdraw(db: Session, run: Run, reason: Message) -> None:
    run.status = "withdrawn"
    # Also a card that was decided a moment ago: its approval did not take effect, and it must say so.
    set_status(db, run.card, "withdrawn", reason)


def newest_run(db: Session, workflow: str, subject_id: UUID) -> Run | None:
    query = select(Run).filter_by(workflow=workflow, subject_id=subject_id)
    return db.scalar(query.order_by(Run.created_at.desc()).limit(1))


def live_runs(db: Session, trace_id: UUID, first: UUID) -> list[Run]:
    """Those on the subject `first` come before the others."""
    live = select(Run).where(Run.trace_id == trace_id, Run.status == "live")
    return list(db.scalars(live.order_by((Run.subject_id == first).desc(), Run.created_at)))


def live_run(db: Session, workflow: Workflow[Any], subject_id: UUID) -> Run | None:
    return db.scalar(
        select(Run).where(Run.workflow == workflow.name, Run.subject_id == subject_id, Run.status == "live")
    )
