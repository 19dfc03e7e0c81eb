"""Changes to an outgoing mail's state. Each is made under the lock of the RFQ that it belongs to."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from brain_contracts.access import Reader
from brain_contracts.events import Milestone
from brain_contracts.knowledge import Knowledge
from brain_contracts.messages import ConflictError, Message, NotFoundError, say
from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.registry import Registry
from vinmake.engine.tables import Run
from vinmake.mail.boxes.tables import copies_of
from vinmake.mail.outbox import Delivery, OutgoingMail, get_outgoing
from vinmake.runtime.jobs import enqueue
from vinmake.runtime.settings import Restored

LOOK_AGAIN = timedelta(minutes=10)
_WARY_FOR = timedelta(days=14)


def run_of(db: Session, outgoing: OutgoingMail) -> Run | None:
    return db.get(Run, outgoing.run_id) if outgoing.run_id else None


def trace_of(db: Session, outgoing: OutgoingMail) -> UUID:
    run = run_of(db, outgoing)
    return run.trace_id if run else outgoing.answers or outgoing.id


def locked(db: Session, outgoing_id: UUID) -> OutgoingMail:
    outgoing = get_outgoing(db, outgoing_id)
    lock(db, trace_of(db, outgoing))
    return outgoing


def still_holds(db: Session, registry: Registry, outgoing: OutgoingMail) -> bool:
    """Whether everything that it was approved on is as it was."""
    run = run_of(db, outgoing)
    return run is None or not runs.is_stale(db, registry, run)


def downloadable(db: Session, registry: Registry, reader: Reader, outgoing_id: UUID) -> OutgoingMail:
    """One that was overtaken before it went is refused, since a saved copy can be sent by hand."""
    outgoing = get_outgoing(db, outgoing_id)
    if outgoing.audience not in reader.audiences:
        raise NotFoundError(say("knowledge.no_such_mail"))
    if outgoing.delivery != "sent" and not still_holds(db, registry, outgoing):
        raise ConflictError(say("delivery.overtaken"))
    return outgoing


def may_have_gone_before_a_restore(db: Session, outgoing: OutgoingMail) -> bool:
    """Whether its request had come by then. Two weeks on, what was under way has been dealt with."""
    restored = Restored.load(db)
    restored_at, is_checked = restored.at, outgoing.attempt > restored.attempts.get(outgoing.id, 1)
    if restored_at is None or is_checked or outgoing.created_at > restored_at + _WARY_FOR:
        return False
    trace_id = trace_of(db, outgoing)
    times = [outgoing.created_at, db.scalar(select(func.min(Run.created_at)).filter_by(trace_id=trace_id))]
    times += [copy.received_at for copy in copies_of(db, trace_id)]
    return min(filter(None, times)) < restored_at


def problem_of(db: Session, outgoing: OutgoingMail) -> Message | None:
    """A mail that a person sends passes no courier, so the warning after a restore is given here."""
    is_theirs_to_send = outgoing.delivery == "not_sent" and outgoing.problem is None
    if is_theirs_to_send and may_have_gone_before_a_restore(db, outgoing):
        return say("delivery.restored")
    return outgoing.problem


def queue(db: Session, outgoing: OutgoingMail) -> None:
    outgoing.due_at = now() + LOOK_AGAIN
    db.flush()
    enqueue(db, "deliver_mail", outgoing.id, "sending")


def queue_overdue(db: Session) -> None:
    overdue = update(OutgoingMail).where(OutgoingMail.due_at <= now()).values(due_at=now() + LOOK_AGAIN)
    for outgoing_id in db.scalars(overdue.returning(OutgoingMail.id)).all():
        enqueue(db, "deliver_mail", outgoing_id, "sending")


def set_sent(db: Session, outgoing: OutgoingMail, by: str | None) -> list[tuple[Milestone, UUID]]:
    """Returns the milestones that are now reached."""
    if outgoing.delivery in ("sent", "cancelled"):
        return []
    is_first, has_a_job = outgoing.sent_at is None, outgoing.delivery in ("queued", "sending")
    outgoing.mark_sent(by)
    if not has_a_job:
        queue(db, outgoing)
    own = [(outgoing.milestone, outgoing.carries)] if outgoing.milestone and is_first else []
    return [*own, ("DELIVERY_CHANGED", outgoing.id)]


def record_sent(db: Session, registry: Registry, outgoing: OutgoingMail, by: str | None) -> None:
    for milestone, subject_id in set_sent(db, outgoing, by):
        runs.reach(db, registry, trace_of(db, outgoing), milestone, subject_id)


def share_like(knowledge: Knowledge, outgoing: OutgoingMail, mail_id: UUID) -> None:
    """A sent copy or a bounce holds the outgoing mail's words, and so is as private as that."""
    if outgoing.audience == "staff":
        knowledge.release(mail_id)


def record_fault(
    db: Session, registry: Registry, outgoing: OutgoingMail, delivery: Delivery, problem: Message
) -> None:
    outgoing.delivery, outgoing.problem = delivery, problem
    runs.reach(db, registry, trace_of(db, outgoing), "DELIVERY_CHANGED", outgoing.id)
