"""How each mailbox is doing, and an admin's word on the messages that failed."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import Message, NotFoundError, say
from vinmake.db.base import now
from vinmake.mail.boxes.tables import UNFINISHED, Copy, Mailbox

_MOST_FAILED_SHOWN = 100


class Health(Contract):
    address: str
    problem: Message | None
    needs_reconnect: bool
    lag_seconds: int
    """How long a mail that it holds may have gone unread."""
    waiting: int
    failed: int


class FailedMessage(Contract):
    id: UUID
    received_at: datetime | None
    problem: Message | None


def health_of(db: Session, mailbox: Mailbox) -> Health:
    is_waiting = Copy.state.in_(UNFINISHED)
    figures = select(
        func.count().filter(is_waiting),
        func.count().filter(Copy.state == "failed"),
        func.min(Copy.created_at).filter(is_waiting, ~Copy.in_first_sync),
    )
    unsettled = figures.where(Copy.mailbox_id == mailbox.id, Copy.state.in_((*UNFINISHED, "failed")))
    waiting, failed, oldest = db.execute(unsettled).one()
    read_until = min(filter(None, [oldest, mailbox.listed_at or mailbox.connected_at]))
    return Health(
        address=mailbox.address,
        problem=mailbox.problem,
        needs_reconnect=mailbox.needs_reconnect,
        lag_seconds=max(int((now() - read_until).total_seconds()), 0),
        waiting=waiting,
        failed=failed,
    )


def failed_messages(db: Session, mailbox: Mailbox) -> list[FailedMessage]:
    failed = select(Copy).filter_by(mailbox_id=mailbox.id, state="failed").order_by(Copy.place.desc())
    return [
        FailedMessage.model_validate(copy, from_attributes=True)
        for copy in db.scalars(failed.limit(_MOST_FAILED_SHOWN))
    ]


def failed_copy(db: Session, copy_id: UUID) -> Copy:
    copy = db.get(Copy, copy_id)
    if copy is None or copy.state != "failed":
        raise NotFoundError(say("knowledge.no_such_mail"))
    return copy


def retry(copy: Copy) -> None:
    copy.state, copy.attempts, copy.problem = "stored" if copy.raw else "listed", 0, None
    if copy.mailbox.sealed_secret:
        copy.mailbox.due_at = now()
