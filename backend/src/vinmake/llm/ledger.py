"""Every attempt to ask a model. The same rows are the record, the budget and the cache."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Literal
from uuid import UUID

from sqlalchemy import ColumnElement, Text, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience
from brain_contracts.messages import BrainError, Message, say
from vinmake.db.base import Record, Typed, now, today
from vinmake.db.database import lock
from vinmake.llm.settings import ModelChoice

Outcome = Literal["reserved", "answered", "cached", "failed", "not_sent"]

_REST = timedelta(minutes=3)


class ModelCall(Record):
    __tablename__ = "model_calls"

    prompt: Mapped[str]
    prompt_version: Mapped[int]
    model: Mapped[str]
    question_hash: Mapped[str] = mapped_column(index=True)
    trace_id: Mapped[UUID] = mapped_column(index=True)
    run_id: Mapped[UUID | None] = mapped_column(index=True)
    """No foreign key: a caller may hold its run's row locked, or not have committed it."""
    audience: Mapped[Audience] = mapped_column(Text)
    day: Mapped[date] = mapped_column(default=today, index=True)
    outcome: Mapped[Outcome] = mapped_column(Text)
    cost: Mapped[Decimal] = mapped_column(default=0)
    """US dollars: the most that the attempt can cost, until the provider has said what it used."""
    input_tokens: Mapped[int | None]
    output_tokens: Mapped[int | None]
    milliseconds: Mapped[int | None]
    answer: Mapped[str | None]
    problem: Mapped[Message | None] = mapped_column(Typed(Message))


def spent_today(db: Session) -> Decimal:
    return _spent(db, ModelCall.day == today())


def _spent(db: Session, among: ColumnElement[bool]) -> Decimal:
    return db.scalar(select(func.sum(ModelCall.cost)).where(among)) or Decimal(0)


def reserve(db: Session, limits: ModelChoice, call: ModelCall, most: Decimal) -> None:
    """Counts the attempt at its highest possible cost, or refuses it. Commit before sending it."""
    lock(db, "model budget")
    if most and spent_today(db) + most > limits.day_budget:
        raise BrainError(say("models.day_budget", budget=f"{limits.day_budget:f}"))
    if most and _spent(db, ModelCall.trace_id == call.trace_id) + most > limits.request_budget:
        raise BrainError(say("models.request_budget", budget=f"{limits.request_budget:f}"))
    call.outcome, call.cost = "reserved", most
    db.add(call)


def is_hanging(db: Session, model: str) -> bool:
    """Its last two attempts timed out, and lately. Waiting for it again would hold up every other card."""
    lately = select(ModelCall.problem).where(
        ModelCall.day >= today() - timedelta(days=1),
        ModelCall.created_at > now() - _REST,
        ModelCall.model == model,
        ModelCall.outcome.in_(("answered", "failed")),
    )
    last = db.scalars(lately.order_by(ModelCall.created_at.desc()).limit(2))
    return list(last) == [say("models.failed", fault="timeout")] * 2


def cached_answer(db: Session, question_hash: str) -> str | None:
    """The first, so that two answers which raced still leave one for every later day."""
    answered = select(ModelCall.answer).where(
        ModelCall.question_hash == question_hash, ModelCall.outcome == "answered"
    )
    return db.scalar(answered.order_by(ModelCall.created_at).limit(1))


def notes_on(db: Session, run_id: UUID, marks: list[datetime]) -> list[Message]:
    """Which models answered a run, and why any question went unanswered. It quotes neither side.

    `marks` are times, in order. Only the last stretch between two of them in which a model was asked counts.
    """
    asked = select(ModelCall).where(ModelCall.run_id == run_id, ModelCall.outcome != "reserved")
    calls = db.scalars(
        asked.where(ModelCall.created_at.between(marks[0], marks[-1])).order_by("created_at")
    ).all()
    since = max((mark for mark in marks if calls and mark <= calls[-1].created_at), default=marks[0])
    last_attempts = {call.question_hash: call for call in calls if call.created_at >= since}
    notes = [call.problem or say("models.helped", model=call.model) for call in last_attempts.values()]
    return list({note.model_dump_json(): note for note in notes}.values())
