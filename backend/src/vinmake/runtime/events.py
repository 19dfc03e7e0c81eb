from typing import cast
from uuid import UUID

from sqlalchemy import BigInteger, Text, event, func, insert, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience, Reader
from brain_contracts.events import Event, EventKind
from vinmake.db.base import Base
from vinmake.db.counters import count_up

CHANNEL = "brain_events"
_PAGE = 500

_Pending = dict[tuple[EventKind, UUID], tuple[int | None, Audience]]


class EventRow(Base):
    __tablename__ = "events"

    number: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    kind: Mapped[EventKind] = mapped_column(Text)
    subject_id: Mapped[UUID]
    version: Mapped[int | None]
    audience: Mapped[Audience] = mapped_column(Text)


def publish(
    db: Session, kind: EventKind, subject_id: UUID, version: int | None = None, audience: Audience = "staff"
) -> None:
    if CHANNEL not in db.info:
        db.info[CHANNEL] = {}
        event.listen(db, "before_commit", _write_pending)
    db.info[CHANNEL][kind, subject_id] = (version, audience)


def _write_pending(db: Session) -> None:
    """Numbers are taken last of all, because every other writer then waits for this commit."""
    pending = cast("_Pending", db.info[CHANNEL])
    if not pending:
        return
    db.flush()
    first = count_up(db, "events", by=len(pending)) - len(pending) + 1
    rows = [
        {"number": number, "kind": kind, "subject_id": subject_id, "version": version, "audience": audience}
        for number, ((kind, subject_id), (version, audience)) in enumerate(pending.items(), first)
    ]
    db.execute(insert(EventRow), rows)
    db.execute(select(func.pg_notify(CHANNEL, "")))
    pending.clear()


def events_after(db: Session, reader: Reader, number: int) -> list[Event]:
    rows = db.scalars(
        select(EventRow)
        .where(EventRow.number > number, EventRow.audience.in_(reader.audiences))
        .order_by(EventRow.number)
        .limit(_PAGE)
    )
    return [Event(number=row.number, kind=row.kind, id=row.subject_id, version=row.version) for row in rows]


def last_event_number(db: Session) -> int:
    return db.scalar(select(func.max(EventRow.number))) or 0
