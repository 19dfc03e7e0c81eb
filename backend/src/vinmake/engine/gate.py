"""What people do at a gate: edit, decide, retry and put away."""

from typing import Any
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.messages import BrainError, ConflictError, Message, say
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.cards import announce, findings, load_draft, save_draft, set_status, visible_card
from vinmake.engine.registry import Registry
from vinmake.engine.tables import WAITING, Card, Run
from vinmake.runtime.corrections import Correction, changes_between
from vinmake.runtime.jobs import enqueue


class CardConflictError(ConflictError):
    """The card is not as the person saw it. The answer carries the card as it is now."""

    def __init__(self, message: Message, card: Card) -> None:
        super().__init__(message)
        self.card_id = card.id


def edit(
    db: Session, registry: Registry, person: Person, card_id: UUID, version: int, change: dict[str, Any]
) -> Card:
    card = _open_card(db, registry, person, card_id, version)
    card_type = registry.gate(card).card
    if card_type.edits is None:
        raise BrainError(say("engine.no_such_action"))
    parsed = card_type.edit_adapter.validate_python(change)
    draft = load_draft(card_type, card)
    before = draft.model_dump(mode="json")
    card_type.apply(db, draft, parsed, person)
    after = draft.model_dump(mode="json")
    if changes := list(changes_between(before, after)):
        # Validated again, so that nothing is stored that could not be opened.
        save_draft(db, card_type, card, card_type.draft.model_validate(after))
        correction = Correction(
            card_id=card.id,
            version=card.version,
            user_id=person.id,
            user_name=person.name,
            edit=parsed.model_dump(mode="json"),
            changes=changes,
            audience=card.audience,
        )
        db.add(correction)
    return card


def decide(
    db: Session,
    registry: Registry,
    person: Person,
    card_id: UUID,
    version: int,
    action: str,
    payload: dict[str, Any] | None = None,
    preview_sha256: str | None = None,
    in_studio: bool = False,
) -> Card:
    card = _open_card(db, registry, person, card_id, version)
    if card.run.in_studio and not in_studio:
        raise CardConflictError(say("studio.decide_there"), card)
    gate = registry.gate(card)
    draft = load_draft(gate.card, card)
    if action not in gate.offered(draft):
        raise BrainError(say("engine.no_such_action"))
    chosen = gate.actions[action]
    parsed = chosen.payload.model_validate(payload or {})
    if chosen.approves:
        if blockers := findings(db, gate.card, card, draft).blockers:
            raise CardConflictError(blockers[0].message, card)
        if card.preview and card.preview.sha256 != preview_sha256:
            raise CardConflictError(say("engine.other_preview"), card)
    runs.record_decision(db, registry, card, action, parsed.model_dump(mode="json"), person, card.preview)
    return card


def retry(db: Session, registry: Registry, person: Person, card_id: UUID, from_start: bool = False) -> Card:
    """Runs the failed step again or, where it would only fail again, drafts anew and keeps the edits."""
    card = _locked_card(db, person, card_id)
    if card.status == "open" and card.problem:
        card.problem = None
        announce(db, card)
        enqueue(db, "render_preview", card.id, "rendering")
        return card
    if card.status != "failed":
        raise CardConflictError(say("engine.nothing_to_retry"), card)
    if from_start or card.run.in_studio:
        return runs.start_over(db, registry, card.run, say("engine.started_again", name=person.name)).card
    set_status(db, card, "working")
    flow = registry.flow(card.run.workflow)
    runs.queue_advance(db, card.run, flow, flow.first.name)
    return card


def put_away(db: Session, person: Person, card_id: UUID) -> Card:
    """Withdraws a card with its edits. The workflow can be started again."""
    card = _locked_card(db, person, card_id)
    if not can_be_put_away(card):
        raise CardConflictError(say("engine.needs_a_decision"), card)
    card.draft = None
    runs.withdraw(db, card.run, say("engine.put_away", name=person.name))
    return card


def can_be_put_away(card: Card) -> bool:
    """A card that Brain raised needs a decision, or its RFQ would drop out of sight."""
    if card.run.in_studio and card.status in WAITING:
        # Its thread may have been abandoned.
        return True
    return card.status == "failed" or (card.status == "open" and card.run.started_by is not None)


def _locked_card(db: Session, person: Person, card_id: UUID) -> Card:
    if trace_id := db.scalar(select(Run.trace_id).join(Card).where(Card.id == card_id)):
        lock(db, trace_id)
    card = visible_card(db, person.reader, card_id)
    person.require(card.role)
    return card


def _open_card(db: Session, registry: Registry, person: Person, card_id: UUID, version: int) -> Card:
    card = _locked_card(db, person, card_id)
    if card.status == "open" and runs.withdraw_if_stale(db, registry, card.run):
        db.commit()
    if card.status != "open":
        raise CardConflictError(say("engine.not_open", status=card.status), card)
    if card.version != version:
        raise CardConflictError(say("engine.changed_meanwhile"), card)
    return card
