"""The stored turns of each person's threads, kept for a day."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint, delete, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience, Person
from brain_contracts.chat import Part, Said
from vinmake.aggregator.memory import Memory
from vinmake.db.base import Record, Typed, now

KEPT_FOR = timedelta(hours=24)


class Turn(Record):
    __tablename__ = "chat_turns"
    __table_args__ = (UniqueConstraint("user_id", "thread_id", "key"), Index(None, "created_at"))

    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"))
    thread_id: Mapped[str]
    key: Mapped[str]
    said: Mapped[Said] = mapped_column(Typed(Said))
    reply: Mapped[list[Part]] = mapped_column(Typed(list[Part]))
    memory: Mapped[Memory] = mapped_column(Typed(Memory))
    audience: Mapped[Audience] = mapped_column(Text)
    """What was said to someone who could see costs is hidden from them once they cannot."""


def audience_of(person: Person) -> Audience:
    return "costs" if person.sees_costs else "staff"


def turns_of(db: Session, person: Person, thread_id: str, limit: int) -> list[Turn]:
    """The newest ones, oldest first."""
    query = select(Turn).where(
        Turn.user_id == person.id,
        Turn.thread_id == thread_id,
        Turn.audience.in_(person.reader.audiences),
        Turn.created_at > now() - KEPT_FOR,
    )
    return list(db.scalars(query.order_by(Turn.created_at.desc()).limit(limit)))[::-1]


def keep_turn(
    db: Session, person: Person, thread_id: str, said: Said, reply: list[Part], memory: Memory
) -> None:
    this_turn = {"user_id": person.id, "thread_id": thread_id, "key": said.key}
    db.execute(delete(Turn).where(Turn.created_at < now() - KEPT_FOR))
    outcome = {"reply": reply, "memory": memory, "audience": audience_of(person)}
    row = insert(Turn).values(said=said, **this_turn, **outcome)
    db.execute(row.on_conflict_do_update(index_elements=list(this_turn), set_=outcome))
