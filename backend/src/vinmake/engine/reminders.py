"""Looks for quotations that are due soon, and for buyers who have gone quiet."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session

from vinmake.cutmake.correspondence import Reminder
from vinmake.cutmake.pipeline import sent_at, unfinished
from vinmake.cutmake.records import Item, Revision, Rfq
from vinmake.cutmake.rfqs import get_rfq
from vinmake.db.base import now, today
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.post.threads import conversation
from vinmake.engine.services import Services
from vinmake.mail.outbox import mail_carrying
from vinmake.negotiation.deadlines import is_unanswered
from vinmake.negotiation.letters import note_on_quotation
from vinmake.runtime.faults import described
from vinmake.runtime.settings import Limits

log = logging.getLogger(__name__)

_STILL_WORTH_SAYING = timedelta(days=2)


def remind(services: Services) -> None:
    with services.database.transaction() as db:
        near = timedelta(days=Limits.load(db).deadline_days)
        soon = Rfq.quote_by.between(today() - max(near, _STILL_WORTH_SAYING), today() + near)
        due = db.scalars(select(Rfq.id).where(soon, unfinished([]))).all()
        standing = (
            select(Revision.rfq_id)
            .join(Rfq)
            .where(
                Revision.quotation["valid_until"].as_string() >= str(today()),
                Revision.created_at < _quiet_since(db),
                Revision.id.not_in(select(Reminder.subject_id)),
                Rfq.items.any(Item.outcome.is_(None)),
            )
        )
        quoted = db.scalars(standing.distinct()).all()
    for look, rfq_ids in ((_mind_the_deadline, due), (_mind_the_silence, quoted)):
        for rfq_id in rfq_ids:
            try:
                with services.database.transaction() as db:
                    lock(db, get_rfq(db, rfq_id).trace_id)
                    look(db, services, get_rfq(db, rfq_id))
            except Exception as error:
                log.error(
                    "RFQ %s could not be looked at, and holds up no other:\n%s", rfq_id, described(error)
                )


def _mind_the_deadline(db: Session, services: Services, rfq: Rfq) -> None:
    if is_unanswered(db, rfq) and _is_first(db, rfq.id, f"due {rfq.request.terms.quote_by}"):
        runs.reach(db, services.registry, rfq.trace_id, "DEADLINE_NEAR", rfq.id)


def _mind_the_silence(db: Session, services: Services, rfq: Rfq) -> None:
    revision = rfq.revisions[-1]
    went, quotation = sent_at(revision, mail_carrying(db, revision.id)), revision.quotation
    if (
        went is None
        or quotation.valid_until < today()
        or rfq.open_plans
        or runs.live_runs(db, rfq.trace_id, rfq.id)
    ):
        return
    thread = conversation(db, services, rfq.mail_id)
    last_word = max([went, *(each.received_at for each in thread.theirs + thread.ours)])
    if last_word < _quiet_since(db) and _is_first(db, revision.id, "quiet"):
        db.add(note_on_quotation(rfq, "follow_up"))
        runs.reach(db, services.registry, rfq.trace_id, "LETTER_WANTED", rfq.mail_id)


def _quiet_since(db: Session) -> datetime:
    return now() - timedelta(days=Limits.load(db).quiet_days)


def _is_first(db: Session, subject_id: UUID, about: str) -> bool:
    row = insert(Reminder).values(subject_id=subject_id, about=about).on_conflict_do_nothing()
    return db.scalar(row.returning(Reminder.subject_id)) is not None
