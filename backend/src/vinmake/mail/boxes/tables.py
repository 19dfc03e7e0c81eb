from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field, StringConstraints
from sqlalchemy import BigInteger, ForeignKey, Identity, Index, Text, UniqueConstraint, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from brain_contracts.base import Contract, Name, Prose
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from vinmake.db.base import Record, Typed

CopyState = Literal["listed", "stored", "taken", "gone", "failed", "dismissed"]
UNFINISHED: tuple[CopyState, ...] = ("listed", "stored")


class Endpoint(Contract):
    host: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=253, pattern=r"^[A-Za-z0-9.:-]+$")
    ]
    port: Annotated[int, Field(ge=1, le=65535)]
    security: Literal["tls", "starttls"]


class Account(Contract):
    """How a mailbox is reached through IMAP and SMTP."""

    imap: Endpoint
    smtp: Endpoint
    username: Name
    certificate: Prose = ""
    """In PEM, of an authority to trust besides the system's, for a server of the factory's own."""
    copy_to_sent: bool = True
    """Off for a provider that keeps a copy by itself."""


class Mailbox(Record):
    __tablename__ = "mailboxes"

    address: Mapped[str] = mapped_column(unique=True)
    account: Mapped[Account | None] = mapped_column(Typed(Account))
    """None for Gmail."""
    sealed_secret: Mapped[str | None]
    """The password, or Google's refresh token. None once the mailbox is disconnected."""
    for_managers: Mapped[bool] = mapped_column(default=False)
    connected_at: Mapped[datetime]
    cursor: Mapped[dict[str, Any] | None]
    listed_at: Mapped[datetime | None]
    """All that had come by then has been listed."""
    due_at: Mapped[datetime | None]
    failures: Mapped[int] = mapped_column(default=0)
    problem: Mapped[Message | None] = mapped_column(Typed(Message))
    needs_reconnect: Mapped[bool] = mapped_column(default=False)


class Copy(Record):
    """One message in one mailbox. The same mail may have several."""

    __tablename__ = "mail_copies"
    __table_args__ = (UniqueConstraint("mailbox_id", "remote_id"), Index(None, "mailbox_id", "state"))

    place: Mapped[int] = mapped_column(BigInteger, Identity())
    mailbox_id: Mapped[UUID] = mapped_column(ForeignKey("mailboxes.id"))
    remote_id: Mapped[str]
    in_first_sync: Mapped[bool]
    state: Mapped[CopyState] = mapped_column(Text, default="listed")
    attempts: Mapped[int] = mapped_column(default=0)
    raw: Mapped[FileRef | None] = mapped_column(Typed(FileRef))
    received_at: Mapped[datetime | None]
    is_sent: Mapped[bool] = mapped_column(default=False)
    remote_thread_id: Mapped[str | None]
    mail_id: Mapped[UUID | None] = mapped_column(index=True)
    problem: Mapped[Message | None] = mapped_column(Typed(Message))

    mailbox: Mapped[Mailbox] = relationship(lazy="joined", innerjoin=True)


def connected(db: Session) -> list[Mailbox]:
    return list(
        db.scalars(select(Mailbox).where(Mailbox.sealed_secret.is_not(None)).order_by(Mailbox.address))
    )


def copies_of(db: Session, mail_id: UUID) -> list[Copy]:
    return list(db.scalars(select(Copy).filter_by(mail_id=mail_id).order_by(Copy.place)))
