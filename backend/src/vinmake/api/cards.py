from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from fastapi import APIRouter, Query, Response

from brain_contracts.base import Contract, Sha256
from brain_contracts.messages import Message
from vinmake.api.card_views import CardSummary, CardView, card_summary, card_view
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.api.errors import problem_response
from vinmake.engine import gate
from vinmake.engine.cards import decided_cards, visible_card, waiting_cards
from vinmake.engine.tables import Card
from vinmake.runtime.corrections import Change, corrections_of
from vinmake.runtime.steps import steps_of

router = APIRouter()


class EditRequest(Contract):
    version: int
    edit: dict[str, Any]


class DecisionRequest(Contract):
    version: int
    """The one that the person saw."""
    action: str
    payload: dict[str, Any] = {}
    preview_sha256: Sha256 | None = None


class RetryRequest(Contract):
    from_start: bool = False


class CorrectionView(Contract):
    version: int
    user_name: str
    created_at: datetime
    edit: dict[str, Any]
    changes: list[Change]


class StepView(Contract):
    node: str
    created_at: datetime
    milliseconds: int
    error: Message | None


class CardHistory(Contract):
    corrections: list[CorrectionView]
    steps: list[StepView]


@router.get("/cards")
def list_cards(
    db: Db,
    me: Me,
    show: Literal["waiting", "decided"] = "waiting",
    limit: Annotated[int, Query(ge=1, le=2000)] = 500,
) -> list[CardSummary]:
    find = waiting_cards if show == "waiting" else decided_cards
    return [card_summary(card, me) for card in find(db, me.reader, limit)]


@router.get("/cards/{card_id}")
def get_card(card_id: UUID, brain: Brain, db: Db, me: Me) -> CardView:
    return card_view(db, brain.registry, visible_card(db, me.reader, card_id), me)


@router.get("/cards/{card_id}/history")
def get_card_history(card_id: UUID, db: Db, me: Me) -> CardHistory:
    card = visible_card(db, me.reader, card_id)
    rows = {
        "corrections": corrections_of(db, me.reader, card.id),
        "steps": steps_of(db, me.reader, card.run_id),
    }
    return CardHistory.model_validate(rows, from_attributes=True)


@router.post("/cards/{card_id}/edits", response_model=CardView)
def edit_card(card_id: UUID, body: EditRequest, brain: Brain, db: Db, me: Me) -> CardView | Response:
    return _act(brain, db, me, lambda: gate.edit(db, brain.registry, me, card_id, body.version, body.edit))


@router.post("/cards/{card_id}/decisions", response_model=CardView)
def decide_card(card_id: UUID, body: DecisionRequest, brain: Brain, db: Db, me: Me) -> CardView | Response:
    return _act(brain, db, me, lambda: gate.decide(db, brain.registry, me, card_id, **dict(body)))


@router.post("/cards/{card_id}/retry", response_model=CardView)
def retry_card(card_id: UUID, body: RetryRequest, brain: Brain, db: Db, me: Me) -> CardView | Response:
    return _act(brain, db, me, lambda: gate.retry(db, brain.registry, me, card_id, body.from_start))


@router.post("/cards/{card_id}/put-away", response_model=CardView)
def put_card_away(card_id: UUID, brain: Brain, db: Db, me: Me) -> CardView | Response:
    return _act(brain, db, me, lambda: gate.put_away(db, me, card_id))


def _act(brain: Brain, db: Db, me: Me, action: Callable[[], Card]) -> CardView | Response:
    try:
        return card_view(db, brain.registry, action(), me)
    except gate.CardConflictError as conflict:
        current = card_view(db, brain.registry, visible_card(db, me.reader, conflict.card_id), me)
        return problem_response(conflict, card=current)
