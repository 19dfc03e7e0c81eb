"""What is to be said to a buyer in a letter, and the answers that come back."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Text, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from brain_contracts.findings import Findings
from brain_contracts.mail import Address
from brain_contracts.messages import Message, say
from vinmake.db.base import Base, Record, Typed, day_of
from vinmake.mail.outbox import OutgoingMail

Purpose = Literal["ask", "decline", "follow_up", "hold"]


class BuyerNote(Record):
    """One card's part of a letter. The notes of a request that wait together go in one mail."""

    __tablename__ = "buyer_notes"

    request_id: Mapped[UUID] = mapped_column(index=True)
    """The mail that asked for the quotation."""
    item_id: Mapped[UUID | None]
    purpose: Mapped[Purpose] = mapped_column(Text)
    points: Mapped[list[Message]] = mapped_column(Typed(list[Message]))
    by: Mapped[Address] = mapped_column(Typed(Address))
    outgoing_id: Mapped[UUID | None] = mapped_column(ForeignKey("outbox.id"))
    answered: Mapped[bool] = mapped_column(default=False)

    outgoing: Mapped[OutgoingMail | None] = relationship(lazy="joined")

    @property
    def waits(self) -> bool:
        return self.outgoing is None or self.outgoing.delivery == "cancelled"


class Answer(Record):
    """A buyer's later mail, for a card that was waiting or for the quotation that it is about."""

    __tablename__ = "answers"

    mail_id: Mapped[UUID] = mapped_column(index=True)
    request_id: Mapped[UUID] = mapped_column(index=True)
    subject_id: Mapped[UUID] = mapped_column(index=True)
    kind: Mapped[str]
    settled: Mapped[bool] = mapped_column(default=False)
    """About a quotation, and its card has been decided."""


class Reminder(Base):
    """A deadline or a silence that a card has been raised for, so that it is raised once."""

    __tablename__ = "reminders"

    subject_id: Mapped[UUID] = mapped_column(primary_key=True)
    about: Mapped[str] = mapped_column(primary_key=True)


def notes_of(db: Session, request_id: UUID, purpose: Purpose) -> list[BuyerNote]:
    notes = select(BuyerNote).filter_by(request_id=request_id, purpose=purpose)
    return list(db.scalars(notes.order_by(BuyerNote.created_at)))


def drop_follow_ups(db: Session, request_id: UUID) -> None:
    """A buyer who has answered is not chased."""
    for note in notes_of(db, request_id, "follow_up"):
        if note.waits or (note.outgoing and note.outgoing.delivery == "not_sent"):
            db.delete(note)
    db.flush()


def requests_put_to(db: Session, address: str) -> list[UUID]:
    """Those with a question to this person that has had no answer."""
    asked = (
        select(BuyerNote).filter_by(purpose="ask", answered=False).where(BuyerNote.outgoing_id.is_not(None))
    )
    notes = db.scalars(asked)
    return [
        note.request_id
        for note in notes
        if note.outgoing and any(each.address == address for each in note.outgoing.to)
    ]


def answers(db: Session, **which: object) -> list[Answer]:
    return list(db.scalars(select(Answer).filter_by(**which).order_by(Answer.created_at)))


def answers_before(db: Session, subject_id: UUID, moment: datetime) -> list[UUID]:
    return [each.mail_id for each in answers(db, subject_id=subject_id) if each.created_at < moment]


def warn_while_asking(db: Session, request_id: UUID, found: Findings) -> None:
    note = next((note for note in reversed(notes_of(db, request_id, "ask")) if not note.answered), None)
    if note and note.outgoing and note.outgoing.delivery == "sent" and note.outgoing.sent_at:
        found.warn(say("letter.awaiting_answer", date=day_of(note.outgoing.sent_at)))
    elif note:
        found.warn(say("letter.not_gone_yet"))
