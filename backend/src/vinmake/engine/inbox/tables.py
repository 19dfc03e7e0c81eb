from datetime import datetime
from uuid import UUID

from sqlalchemy import ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from brain_contracts.access import Audience, Role
from vinmake.db.base import Base, Record
from vinmake.engine.tables import Card


class Assignment(Base):
    """Of a whole RFQ, so that its later cards for that role go to the same person."""

    __tablename__ = "assignments"

    trace_id: Mapped[UUID] = mapped_column(primary_key=True)
    role: Mapped[Role] = mapped_column(Text, primary_key=True)
    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"))


class Snooze(Base):
    __tablename__ = "snoozes"

    card_id: Mapped[UUID] = mapped_column(ForeignKey("cards.id"), primary_key=True)
    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"), primary_key=True)
    interrupt_id: Mapped[str]
    """A card that is drafted again, as when the buyer answers, gets another, and so wakes."""
    until: Mapped[datetime]


class Comment(Record):
    __tablename__ = "comments"

    card_id: Mapped[UUID] = mapped_column(ForeignKey("cards.id"))
    trace_id: Mapped[UUID] = mapped_column(index=True)
    user_name: Mapped[str]
    text: Mapped[str]
    audience: Mapped[Audience] = mapped_column(Text)
    """That of its card when it was written."""

    card: Mapped[Card] = relationship()


class Notice(Base):
    """A person was mailed about a card."""

    __tablename__ = "notices"

    card_id: Mapped[UUID] = mapped_column(ForeignKey("cards.id"), primary_key=True)
    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"), primary_key=True)
    mail_id: Mapped[UUID] = mapped_column(index=True)
