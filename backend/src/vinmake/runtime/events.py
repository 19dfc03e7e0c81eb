from typing import cast
from uuid import UUID

from sqlalchemy import BigInteger, Text, event, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience, Reader
from brain_contracts.events import Event, EventKind
from vinmake.db.base import Base
from vinmake.db.counters import Counter

CHANNEL = "brain_events"
EVENTS_AT_A_TIME = 500
# One statement, since nearly every transaction ends with it. It counts as `count_up` does.
_WRITE = f"""WITH counted AS (
    INSERT INTO {Counter.__tablename__} AS counter VALUES ('events', %s)
    ON CONFLICT (name) DO UPDATE SET value = counter.value + excluded.value RETURNING value
), written AS (
    INSERT INTO events (number, kind, subject_id, version, audience)
    SELECT value - %s + place, kind, subject_id, version, audience
    FROM counted, unnest(%s::text[], %s::uuid[], %s::int[], %s::text[])
    WITH ORDINALITY AS pending (kind, subject_id, version, audience, place)
) SELECT pg_notify('{CHANNEL}', '')"""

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
    rows = [(kind, str(subject_id), *rest) for (kind, subject_id), rest in pending.items()]
    db.connection().exec_driver_sql(_WRITE, (len(rows), len(rows), *map(list, zip(*rows, strict=True))))
    pending.clear()


def events_after(db: Session, reader: Reader, number: int) -> list[Event]:
    rows = db.scalars(
        select(EventRow)
        .where(EventRow.number > number, EventRow.audience.in_(reader.audiences))
        .order_by(EventRow.number)
        .limit(EVENTS_AT_A_TIME)
    )
    return [Event(number=row.number, kind=row.kind, id=row.subject_id, version=row.version) for row in rows]


def last_event_number(db: Session) -> int:
    return db.scalar(select(func.max(EventRow.number))) or 0
