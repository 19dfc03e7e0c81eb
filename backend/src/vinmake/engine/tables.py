from datetime import date, datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint, func, text
from sqlalchemy.orm import Mapped, column_property, mapped_column, relationship

from brain_contracts.access import Audience, Role
from brain_contracts.events import Milestone
from brain_contracts.findings import Finding
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from vinmake.db.base import Record, Typed, now

RunStatus = Literal["live", "finished", "withdrawn"]
CardStatus = Literal["open", "working", "decided", "withdrawn", "failed"]
WAITING: tuple[CardStatus, ...] = ("open", "working", "failed")

Heard = list[tuple[Milestone, UUID]]


class Run(Record):
    __tablename__ = "runs"
    __table_args__ = (
        Index(
            "runs_one_live", "workflow", "subject_id", unique=True, postgresql_where=text("status = 'live'")
        ),
    )

    workflow: Mapped[str]
    graph_version: Mapped[int]
    parameters: Mapped[dict[str, Any]]
    subject_id: Mapped[UUID] = mapped_column(index=True)
    rfq_id: Mapped[UUID | None] = mapped_column(index=True)
    trace_id: Mapped[UUID] = mapped_column(index=True)
    """Shared by all the runs of one RFQ. Every change to any of them is made under a lock on it."""
    status: Mapped[RunStatus] = mapped_column(Text, default="live")
    pins: Mapped[dict[str, str]]
    """The versions that the draft is made from."""
    lease: Mapped[int] = mapped_column(default=0)
    """Raised by each worker that takes the run, which shuts out the one before."""
    heard: Mapped[Heard] = mapped_column(Typed(Heard), default=list)
    """Milestones that came while the run was busy, and are looked at again when it pauses or ends."""
    started_by: Mapped[str | None]
    starter_id: Mapped[UUID | None]
    in_studio: Mapped[bool] = mapped_column(default=False, server_default=text("false"))
    """LangGraph Studio holds its checkpoint, so no worker can advance it."""

    cards: Mapped[list["Card"]] = relationship(back_populates="run", order_by="Card.updated_at")

    @property
    def card(self) -> "Card":
        """The card that the run last worked on."""
        return max(self.cards, key=lambda card: card.updated_at)


class Card(Record):
    __tablename__ = "cards"
    __table_args__ = (UniqueConstraint("run_id", "kind"), Index(None, "status", "updated_at"))

    run_id: Mapped[UUID] = mapped_column(ForeignKey("runs.id"))
    kind: Mapped[str]
    role: Mapped[Role] = mapped_column(Text)
    audience: Mapped[Audience] = mapped_column(Text)
    title: Mapped[str]
    party: Mapped[str]
    due: Mapped[date | None]
    tag: Mapped[str | None]
    status: Mapped[CardStatus] = mapped_column(Text, default="working")
    version: Mapped[int] = mapped_column(default=0)
    schema_version: Mapped[int] = mapped_column(default=1)
    draft: Mapped[dict[str, Any] | None]
    blockers: Mapped[list[Finding]] = mapped_column(Typed(list[Finding]), default=list)
    blocker_count: Mapped[int] = column_property(func.json_array_length(blockers))
    interrupt_id: Mapped[str | None]
    progress: Mapped[Message | None] = mapped_column(Typed(Message))
    problem: Mapped[Message | None] = mapped_column(Typed(Message))
    """Why the card failed or was withdrawn, or why its preview could not be made."""
    preview: Mapped[FileRef | None] = mapped_column(Typed(FileRef))
    """Always of the current version: a new version clears it."""
    updated_at: Mapped[datetime] = mapped_column(default=now)

    run: Mapped[Run] = relationship(back_populates="cards")
    decisions: Mapped[list["Decision"]] = relationship(back_populates="card", order_by="Decision.version")


class Decision(Record):
    __tablename__ = "decisions"
    __table_args__ = (UniqueConstraint("card_id", "version"),)

    card_id: Mapped[UUID] = mapped_column(ForeignKey("cards.id"))
    version: Mapped[int]
    interrupt_id: Mapped[str] = mapped_column(unique=True)
    action: Mapped[str]
    payload: Mapped[dict[str, Any]]
    preview: Mapped[FileRef | None] = mapped_column(Typed(FileRef))
    user_id: Mapped[UUID | None] = mapped_column(ForeignKey("users.id"))
    """None where Brain itself sent the card back to be drafted again."""
    user_name: Mapped[str | None]

    card: Mapped[Card] = relationship(back_populates="decisions")
