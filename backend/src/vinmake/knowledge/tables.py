from uuid import UUID

from sqlalchemy import ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from brain_contracts.access import Audience
from brain_contracts.knowledge import ThreadState
from brain_contracts.mail import Mail
from brain_contracts.provenance import FileRef
from vinmake.db.base import Base, Record, Typed


class Thread(Record):
    __tablename__ = "threads"

    state: Mapped[ThreadState] = mapped_column(Text, default="open")


class MailRow(Record):
    __tablename__ = "mails"

    thread_id: Mapped[UUID] = mapped_column(ForeignKey("threads.id"), index=True)
    fingerprint: Mapped[str] = mapped_column(unique=True)
    message_id: Mapped[str | None] = mapped_column(index=True)
    mail: Mapped[Mail] = mapped_column(Typed(Mail))
    original: Mapped[FileRef | None] = mapped_column(Typed(FileRef))
    recipients: Mapped[list[str]]
    audience: Mapped[Audience] = mapped_column(Text)

    thread: Mapped[Thread] = relationship(lazy="joined")


class Edge(Base):
    __tablename__ = "edges"

    source_id: Mapped[UUID] = mapped_column(primary_key=True)
    relation: Mapped[str] = mapped_column(primary_key=True)
    target_id: Mapped[UUID] = mapped_column(primary_key=True)
