"""Every approved mail is recorded here, as exact bytes, before anything can send it."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, exists, select, text
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from brain_contracts.access import Audience
from brain_contracts.events import Milestone
from brain_contracts.mail import Address
from brain_contracts.messages import Message, NotFoundError, say
from brain_contracts.provenance import FileRef
from vinmake.db.base import Record, Typed, now
from vinmake.mail.boxes.tables import Mailbox

Delivery = Literal["not_sent", "queued", "sending", "sent", "unknown", "refused", "bounced", "cancelled"]
"""`not_sent`: a person is to send it. `sending`: the server may have it. `cancelled`: it is written anew."""

_CLOCKS_DIFFER = timedelta(minutes=10)


class OutgoingMail(Record):
    __tablename__ = "outbox"
    __table_args__ = (
        Index(
            "outbox_one_for_a_record",
            "carries",
            unique=True,
            postgresql_where=text("delivery <> 'cancelled'"),
        ),
        Index("outbox_sent", "sent_at", "carries", postgresql_where=text("delivery = 'sent'")),
        Index(None, "message_ids", postgresql_using="gin"),
    )

    carries: Mapped[UUID]
    """The record that the mail delivers. It is unique, so nothing can be sent twice."""
    client_id: Mapped[UUID | None] = mapped_column(index=True)
    answers: Mapped[UUID | None]
    """The stored mail in whose thread it goes."""
    run_id: Mapped[UUID | None] = mapped_column(index=True)
    """The run that it was approved in, whose pins must hold until it leaves."""
    audience: Mapped[Audience] = mapped_column(Text, default="staff", server_default="staff")
    """That of the card that it was approved on."""
    milestone: Mapped[Milestone | None] = mapped_column(Text)
    """Reached when it has gone."""
    mailbox_id: Mapped[UUID | None] = mapped_column(ForeignKey("mailboxes.id"))
    to: Mapped[list[Address]] = mapped_column(Typed(list[Address]))
    subject: Mapped[str]
    body: Mapped[str]
    eml: Mapped[FileRef] = mapped_column(Typed(FileRef))
    message_ids: Mapped[list[str]] = mapped_column(default=list)
    """Brain's own, then any that a server put in its place."""
    digest: Mapped[str] = mapped_column(index=True, default="")
    approved_by: Mapped[str]
    delivery: Mapped[Delivery] = mapped_column(Text, default="not_sent")
    attempt: Mapped[int] = mapped_column(default=1)
    """Raised only by a person."""
    remote: Mapped[dict[str, str]] = mapped_column(default=dict)
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    """When to look again, if its job has not finished by then."""
    problem: Mapped[Message | None] = mapped_column(Typed(Message))
    sent_by: Mapped[str | None]
    """Who said that it went. None where its server did."""
    sent_at: Mapped[datetime | None]

    mailbox: Mapped[Mailbox | None] = relationship()

    def mark_sent(self, by: str | None) -> None:
        self.delivery, self.problem, self.sent_by, self.sent_at = "sent", None, by, self.sent_at or now()


def get_outgoing(db: Session, outgoing_id: UUID) -> OutgoingMail:
    outgoing = db.get(OutgoingMail, outgoing_id)
    if outgoing is None:
        raise NotFoundError(say("knowledge.no_such_mail"))
    return outgoing


def mail_carrying(db: Session, record_id: UUID) -> OutgoingMail | None:
    return mails_carrying(db, [record_id]).get(record_id)


def mails_carrying(db: Session, record_ids: Collection[UUID]) -> dict[UUID, OutgoingMail]:
    standing = select(OutgoingMail).where(
        OutgoingMail.carries.in_(record_ids), OutgoingMail.delivery != "cancelled"
    )
    return {mail.carries: mail for mail in db.scalars(standing)}


def last_answer_to(db: Session, mail_id: UUID) -> OutgoingMail | None:
    standing = select(OutgoingMail).where(
        OutgoingMail.answers == mail_id, OutgoingMail.delivery != "cancelled"
    )
    return db.scalar(standing.order_by(OutgoingMail.created_at.desc()).limit(1))


def known_by(db: Session, message_ids: list[str]) -> OutgoingMail | None:
    named = select(OutgoingMail).where(OutgoingMail.message_ids.overlap(message_ids))
    return db.scalar(named.order_by(OutgoingMail.created_at.desc()).limit(1))


def with_content(db: Session, digest: str, sent_at: datetime) -> OutgoingMail | None:
    """The one that a copy with another Message-ID was made from."""
    alike = select(OutgoingMail).filter_by(digest=digest).order_by(OutgoingMail.created_at.desc())
    return next((each for each in db.scalars(alike).all() if not_before(db, each) <= sent_at), None)


def not_before(db: Session, outgoing: OutgoingMail) -> datetime:
    """Its earliest time by a server's clock. No leeway after a twin, as when a bounce is written again."""
    twin = exists().where(
        OutgoingMail.digest == outgoing.digest, OutgoingMail.created_at < outgoing.created_at
    )
    return outgoing.created_at if db.scalar(select(twin)) else outgoing.created_at - _CLOCKS_DIFFER


def quotations_sent_to(db: Session, client_id: UUID, most: int) -> list[OutgoingMail]:
    """Newest first by approval, since `sent_at` may be only when a person said so."""
    sent = select(OutgoingMail).filter_by(client_id=client_id, delivery="sent", milestone="QUOTE_SENT")
    return list(db.scalars(sent.order_by(OutgoingMail.created_at.desc()).limit(most)))
