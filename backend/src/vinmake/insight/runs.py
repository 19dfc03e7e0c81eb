"""One run as its page shows it."""

from datetime import datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

from sqlalchemy import Select, exists, select
from sqlalchemy.orm import Session, selectinload

from brain_contracts.access import Reader
from brain_contracts.base import Contract, Number
from brain_contracts.messages import Message, NotFoundError, say
from vinmake.engine.tables import Card, CardStatus, Run, RunStatus
from vinmake.llm.ledger import ModelCall, Outcome
from vinmake.runtime.steps import StepRow, steps_of


class RunSummary(Contract):
    id: UUID
    workflow: str
    title: str
    party: str
    status: RunStatus
    card_id: UUID
    card_status: CardStatus
    problem: Message | None
    rfq_id: UUID | None
    trace_id: UUID
    """The `X-Session-Id` of its spans."""
    started_by: str | None
    created_at: datetime


class CallDetail(Contract):
    prompt: str
    prompt_version: int
    model: str
    outcome: Outcome
    input_tokens: int | None
    output_tokens: int | None
    cost: Number
    milliseconds: int | None
    problem: Message | None


class StepDetail(Contract):
    node: str
    created_at: datetime
    """When it ended."""
    milliseconds: int
    given: dict[str, Any] | None
    made: dict[str, Any] | None
    error: Message | None
    calls: list[CallDetail]


class RunDecision(Contract):
    card_id: UUID
    kind: str
    action: str
    by: str | None
    at: datetime


class RunDetail(RunSummary):
    steps: list[StepDetail]
    decisions: list[RunDecision]
    card_ids: list[UUID]
    cost: Number
    """US dollars."""


def recent_runs(
    db: Session, reader: Reader, trace_id: UUID | None, failed: bool, limit: int
) -> list[RunSummary]:
    query = _visible(reader).filter_by(trace_id=trace_id) if trace_id else _visible(reader)
    if failed:
        query = query.where(exists().where(StepRow.run_id == Run.id, StepRow.error.is_not(None)))
    return [_summary(run) for run in db.scalars(query.order_by(Run.created_at.desc()).limit(limit))]


def run_detail(db: Session, reader: Reader, run_id: UUID) -> RunDetail:
    run = db.scalar(_visible(reader).filter_by(id=run_id))
    if run is None:
        raise NotFoundError(say("insight.no_such_run"))
    asked = select(ModelCall).where(ModelCall.run_id == run.id, ModelCall.audience.in_(reader.audiences))
    calls = list(db.scalars(asked.order_by(ModelCall.created_at)))
    steps, since = [], run.created_at
    for step in steps_of(db, reader, run.id):
        own = [call for call in calls if since <= call.created_at < step.created_at]
        known = {name: getattr(step, name) for name in StepDetail.model_fields if name != "calls"}
        steps.append(
            StepDetail(**known, calls=[CallDetail.model_validate(c, from_attributes=True) for c in own])
        )
        since = step.created_at
    decisions = [
        RunDecision(
            card_id=card.id, kind=card.kind, action=each.action, by=each.user_name, at=each.created_at
        )
        for card in run.cards
        for each in card.decisions
    ]
    return RunDetail(
        **dict(_summary(run)),
        steps=steps,
        decisions=sorted(decisions, key=lambda each: each.at),
        card_ids=[card.id for card in run.cards],
        cost=sum((call.cost for call in calls), Decimal(0)),
    )


def _visible(reader: Reader) -> Select[Run]:
    hidden = Run.cards.any(Card.audience.not_in(reader.audiences))
    return select(Run).where(~hidden).options(selectinload(Run.cards).defer(Card.draft))


def _summary(run: Run) -> RunSummary:
    card = run.card
    own = {name: getattr(run, name) for name in RunSummary.model_fields if hasattr(Run, name)}
    return RunSummary(
        **own,
        title=card.title,
        party=card.party,
        card_id=card.id,
        card_status=card.status,
        problem=card.problem,
    )
