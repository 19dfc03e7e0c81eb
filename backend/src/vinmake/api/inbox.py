from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query
from pydantic import AwareDatetime, Field

from brain_contracts.access import Audience
from brain_contracts.base import Contract, Line
from vinmake.api.card_views import InboxCard, inbox_card
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.engine.cards import visible_card
from vinmake.engine.inbox import handling, shelves
from vinmake.engine.inbox.undo import undo

router = APIRouter()


class Inbox(Contract):
    cards: list[InboxCard]
    has_more: bool
    counts: dict[shelves.Shelf, dict[str, int]]
    """Of all the waiting cards, by kind."""


class Assigning(Contract):
    user_id: UUID | None


class Snoozing(Contract):
    until: AwareDatetime | None


class NewComment(Contract):
    id: UUID
    text: Annotated[str, Field(max_length=5000, pattern=r"^[^\x00]*$")]


class CommentView(Contract):
    id: UUID
    by: str
    at: datetime
    text: str
    kind: str
    """Of the card that it was written on."""
    audience: Audience


class Undone(Contract):
    card_id: UUID


@router.get("/inbox")
def get_inbox(
    db: Db,
    me: Me,
    shelf: shelves.Shelf = "mine",
    q: Line = "",
    kind: Line | None = None,
    trace_id: UUID | None = None,
    limit: Annotated[int, Query(ge=1, le=2000)] = 100,
) -> Inbox:
    found = shelves.shelved(db, me, shelf, shelves.Narrowing(q, kind, trace_id), limit + 1)
    return Inbox(
        cards=[inbox_card(each, me) for each in found[:limit]],
        has_more=len(found) > limit,
        counts=shelves.counts(db, me),
    )


@router.put("/cards/{card_id}/assignee", status_code=204)
def assign_card(card_id: UUID, body: Assigning, db: Db, me: Me) -> None:
    handling.assign(db, me, visible_card(db, me.reader, card_id), body.user_id)


@router.put("/cards/{card_id}/snooze", status_code=204)
def snooze_card(card_id: UUID, body: Snoozing, db: Db, me: Me) -> None:
    handling.snooze(db, me, visible_card(db, me.reader, card_id), body.until)


@router.post("/cards/{card_id}/comments", status_code=204)
def add_comment(card_id: UUID, body: NewComment, db: Db, me: Me) -> None:
    handling.comment(db, me, visible_card(db, me.reader, card_id), body.id, body.text)


@router.get("/cards/{card_id}/comments")
def list_comments(card_id: UUID, db: Db, me: Me) -> list[CommentView]:
    """Those on every card of its RFQ."""
    return [
        CommentView(
            id=each.id,
            by=each.user_name,
            at=each.created_at,
            text=each.text,
            kind=each.card.kind,
            audience=each.audience,
        )
        for each in handling.comments_on(db, me.reader, visible_card(db, me.reader, card_id).run.trace_id)
    ]


@router.post("/cards/{card_id}/undo")
def undo_card(card_id: UUID, brain: Brain, me: Me) -> Undone:
    return Undone(card_id=undo(brain, me, card_id))
