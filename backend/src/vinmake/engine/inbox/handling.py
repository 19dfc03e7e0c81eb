"""Assigning, snoozing and commenting."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import delete, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session, contains_eager

from brain_contracts.access import Person, Reader
from brain_contracts.messages import BrainError, ConflictError, say
from vinmake.accounts.users import get_user
from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.engine.inbox.tables import Assignment, Comment, Snooze
from vinmake.engine.tables import Card
from vinmake.runtime.events import publish

_LONGEST_SNOOZE_DAYS = 90


def assign(db: Session, person: Person, card: Card, user_id: UUID | None) -> None:
    """Colleagues with the role can still decide, so that nothing waits for someone who is away."""
    person.require(card.role, "manager")
    lock(db, card.run.trace_id)
    db.execute(delete(Assignment).filter_by(trace_id=card.run.trace_id, role=card.role))
    if user_id:
        user = get_user(db, user_id)
        if user.disabled or card.role not in user.roles:
            raise BrainError(say("inbox.lacks_the_role", name=user.name, role=card.role))
        db.add(Assignment(trace_id=card.run.trace_id, role=card.role, user_id=user.id))
        db.execute(delete(Snooze).filter_by(card_id=card.id, user_id=user.id))
    _tell(db, card)


def snooze(db: Session, person: Person, card: Card, until: datetime | None) -> None:
    """For this person alone. None wakes the card."""
    lock(db, card.run.trace_id)
    db.execute(delete(Snooze).filter_by(card_id=card.id, user_id=person.id))
    if until:
        if card.status != "open" or card.interrupt_id is None:
            raise ConflictError(say("engine.not_open", status=card.status))
        if not now() < until < now() + timedelta(days=_LONGEST_SNOOZE_DAYS):
            raise BrainError(say("inbox.snooze_when", days=_LONGEST_SNOOZE_DAYS))
        db.add(Snooze(card_id=card.id, user_id=person.id, interrupt_id=card.interrupt_id, until=until))
    _tell(db, card)


def comment(db: Session, person: Person, card: Card, comment_id: UUID, text: str) -> None:
    """The writer names the id, so that sending again after a lost answer adds no twin."""
    if not text.strip():
        raise BrainError(say("inbox.empty_comment"))
    row = insert(Comment).values(
        id=comment_id,
        card_id=card.id,
        trace_id=card.run.trace_id,
        user_name=person.name,
        text=text.strip(),
        audience=card.audience,
    )
    db.execute(row.on_conflict_do_nothing())
    _tell(db, card)


def comments_on(db: Session, reader: Reader, trace_id: UUID) -> list[Comment]:
    """Those on every card of one RFQ, oldest first."""
    query = select(Comment).join(Card).options(contains_eager(Comment.card).load_only(Card.kind))
    readable = query.where(Comment.trace_id == trace_id, Comment.audience.in_(reader.audiences))
    return list(db.scalars(readable.order_by(Comment.created_at)))


def _tell(db: Session, card: Card) -> None:
    db.flush()
    publish(db, "card", card.id, card.version, card.audience)
    publish(db, "rfq", card.run.trace_id, audience=card.audience)
