from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, select, text
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience, Reader
from brain_contracts.messages import Message
from vinmake.db.base import Record, Typed


class StepRow(Record):
    """One attempt at a node. A success commits with the node's own writes, so a second attempt can see it."""

    __tablename__ = "steps"
    __table_args__ = (
        Index("steps_one_success", "run_id", "turn", unique=True, postgresql_where=text("error IS NULL")),
        Index("steps_failed", "created_at", postgresql_where=text("error IS NOT NULL")),
    )

    run_id: Mapped[UUID] = mapped_column(ForeignKey("runs.id"), index=True)
    turn: Mapped[int]
    node: Mapped[str]
    milliseconds: Mapped[int]
    output: Mapped[dict[str, Any] | None]
    """The graph's state after it."""
    given: Mapped[dict[str, Any] | None]
    made: Mapped[dict[str, Any] | None]
    error: Mapped[Message | None] = mapped_column(Typed(Message))
    audience: Mapped[Audience] = mapped_column(Text)


def finished_step(db: Session, run_id: UUID, turn: int) -> StepRow | None:
    return db.scalar(
        select(StepRow).where(StepRow.run_id == run_id, StepRow.turn == turn, StepRow.error.is_(None))
    )


def steps_of(db: Session, reader: Reader, run_id: UUID) -> list[StepRow]:
    visible = select(StepRow).where(StepRow.run_id == run_id, StepRow.audience.in_(reader.audiences))
    return list(db.scalars(visible.order_by(StepRow.created_at)))
