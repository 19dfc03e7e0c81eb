"""Every approved mail is recorded here, as exact bytes, before anything can send it."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal
from uuid import UUID

from sqlalchemy import Text, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.mail import Address
from brain_contracts.provenance import FileRef
from vinmake.db.base import Record, Typed, now

Delivery = Literal["not_sent", "sent"]
"""With no mailbox connected, a mail stays `not_sent` until a person says that they have sent it."""


class OutgoingMail(Record):
    __tablename__ = "outbox"

    carries: Mapped[UUID] = mapped_column(unique=True)
    """The record that the mail delivers. It is unique, so nothing can be sent twice."""
    client_id: Mapped[UUID] = mapped_column(index=True)
    to: Mapped[list[Address]] = mapped_column(Typed(list[Address]))
    subject: Mapped[str]
    body: Mapped[str]
    eml: Mapped[FileRef] = mapped_column(Typed(FileRef))
    approved_by: Mapped[str]
    delivery: Mapped[Delivery] = mapped_column(Text, default="not_sent")
    sent_by: Mapped[str | None]
    sent_at: Mapped[datetime | None]

    def mark_sent(self, by: str) -> None:
        self.delivery, self.sent_by, self.sent_at = "sent", by, now()


def mail_carrying(db: Session, record_id: UUID) -> OutgoingMail | None:
    return mails_carrying(db, [record_id]).get(record_id)


def mails_carrying(db: Session, record_ids: Collection[UUID]) -> dict[UUID, OutgoingMail]:
    return {
        mail.carries: mail
        for mail in db.scalars(select(OutgoingMail).where(OutgoingMail.carries.in_(record_ids)))
    }


def last_sent_to(db: Session, client_id: UUID) -> OutgoingMail | None:
    """By approval, since `sent_at` is only when a person said so, which may be after a later reply went."""
    sent = select(OutgoingMail).filter_by(client_id=client_id, delivery="sent")
    return db.scalar(sent.order_by(OutgoingMail.created_at.desc()).limit(1))
