from datetime import date, datetime
from typing import Any
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Audience, Person, Role
from brain_contracts.base import Contract
from brain_contracts.findings import Findings
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from vinmake.db.base import now
from vinmake.engine import cards
from vinmake.engine.card_type import SetFields
from vinmake.engine.flow import NoPayload
from vinmake.engine.gate import can_be_put_away
from vinmake.engine.inbox.shelves import Marked, marks_on
from vinmake.engine.inbox.undo import can_be_undone
from vinmake.engine.registry import Registry
from vinmake.engine.tables import Card, CardStatus, Decision
from vinmake.llm.ledger import notes_on
from vinmake.runtime.corrections import last_correction_by_another


class DecisionView(Contract):
    action: str
    by: str
    at: datetime


class CardSummary(Contract):
    id: UUID
    kind: str
    workflow: str
    run_id: UUID
    subject_id: UUID
    rfq_id: UUID | None
    trace_id: UUID
    """The same on every card of one RFQ, from its mail onward."""
    title: str
    party: str
    due: date | None
    tag: str | None
    role: Role
    audience: Audience
    mine: bool
    """This person has the role that may edit and decide."""
    status: CardStatus
    version: int
    blocker_count: int
    progress: Message | None
    problem: Message | None
    decision: DecisionView | None
    can_be_undone: bool
    created_at: datetime
    updated_at: datetime


class ActionView(Contract):
    name: str
    approves: bool
    payload_schema: dict[str, Any] | None


class Assignee(Contract):
    id: UUID
    name: str


class InboxCard(CardSummary):
    assignee: Assignee | None
    snoozed_until: datetime | None
    """By this person."""
    comments: int
    """On all the cards of its RFQ."""


class OthersEdit(Contract):
    by: str
    version: int


class CardView(InboxCard):
    draft: dict[str, Any] | None
    """Its type goes by `kind`. None until there is a first draft."""
    draft_schema: dict[str, Any] | None
    """For a card that has no view of its own, and is edited field by field."""
    findings: Findings
    actions: list[ActionView]
    preview: FileRef | None
    others_edit: OthersEdit | None
    """The newest that someone else made."""
    carried_out: bool
    """Its decision has taken effect, so the card that follows from it exists."""
    replaced_by: UUID | None
    can_be_put_away: bool
    models: list[Message]
    """Which model helped with this draft, or why it was made without one. Empty where none was asked."""


_OWN_FIELDS = [name for name in CardSummary.model_fields if hasattr(Card, name)]


def card_summary(card: Card, me: Person) -> CardSummary:
    return CardSummary(**_summary_fields(card, me))


def inbox_card(marked: Marked, me: Person) -> InboxCard:
    return InboxCard(
        **_summary_fields(marked.card, me),
        assignee=marked.assignee_id and Assignee(id=marked.assignee_id, name=marked.assignee_name or ""),
        snoozed_until=marked.snoozed_until,
        comments=marked.comments,
    )


def _summary_fields(card: Card, me: Person) -> dict[str, Any]:
    run, decided = card.run, card.decisions[-1] if card.status == "decided" and card.decisions else None
    return {name: getattr(card, name) for name in _OWN_FIELDS} | {
        "workflow": run.workflow,
        "subject_id": run.subject_id,
        "rfq_id": run.rfq_id,
        "trace_id": run.trace_id,
        "mine": card.role in me.roles,
        "decision": decided
        and DecisionView(action=decided.action, by=decided.user_name or "", at=decided.created_at),
        "can_be_undone": can_be_undone(card),
    }


def card_view(db: Session, registry: Registry, card: Card, me: Person) -> CardView:
    gate = registry.gate(card)
    draft, as_json, found = (
        cards.shown(db, gate.card, card) if card.draft is not None else (None, None, Findings())
    )
    others = last_correction_by_another(db, me, card.id)
    successor = cards.successor(db, me.reader, card) if card.status == "withdrawn" else None
    return CardView(
        **dict(inbox_card(marks_on(db, me, card), me)),
        draft=as_json,
        draft_schema=gate.card.draft.model_json_schema() if gate.card.edits is SetFields else None,
        findings=found,
        actions=[
            ActionView(
                name=name,
                approves=action.approves,
                payload_schema=None if action.payload is NoPayload else action.payload.model_json_schema(),
            )
            for name, action in gate.offered(draft).items()
        ],
        preview=card.preview,
        others_edit=others and OthersEdit(by=others.user_name, version=others.version or 0),
        carried_out=card.status == "decided" and (card.run.status != "live" or card.run.card is not card),
        replaced_by=successor.id if successor else None,
        can_be_put_away=can_be_put_away(card),
        models=_model_notes(db, card),
    )


def _model_notes(db: Session, card: Card) -> list[Message]:
    """A draft is made after the run's previous card was decided, and again each time that it is sent back."""
    of_run = select(Decision.card_id, Decision.created_at).join(Card).where(Card.run_id == card.run_id)
    decided = db.execute(of_run.order_by(Decision.created_at)).all()
    own = [at for card_id, at in decided if card_id == card.id]
    others = [at for card_id, at in decided if card_id != card.id]
    end = own[-1] if card.status == "decided" and own else now()
    start = max((at for at in others if at < end), default=card.run.created_at)
    return notes_on(db, card.run_id, [start, *(at for at in own if start < at < end), end])
