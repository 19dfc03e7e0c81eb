"""Reading and writing cards. Callers that write hold the lock on the run's trace."""

from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, contains_eager, defer, selectinload

from brain_contracts.access import Reader, Role
from brain_contracts.findings import Findings
from brain_contracts.messages import Message, NotFoundError, say
from vinmake.db.base import now
from vinmake.engine.card_type import CardType, DraftT, Json
from vinmake.engine.registry import Registry
from vinmake.engine.tables import WAITING, Card, CardStatus, Run
from vinmake.engine.workflow import Subject, Workflow
from vinmake.runtime.events import publish
from vinmake.runtime.jobs import enqueue

BY_DEADLINE = (Card.due.asc().nulls_last(), Card.party, Run.trace_id, Card.title)
"""With the cards of one RFQ together."""

FOR_A_LIST = (
    defer(Card.draft),
    defer(Card.blockers),
    defer(Card.preview),
    contains_eager(Card.run).load_only(Run.workflow, Run.subject_id, Run.rfq_id, Run.trace_id, Run.status),
)


class Shown(NamedTuple):
    draft: Any
    as_json: Json
    findings: Findings


def visible_cards(reader: Reader) -> Select[Card]:
    return select(Card).join(Run).where(Card.audience.in_(reader.audiences)).options(contains_eager(Card.run))


def visible_card(db: Session, reader: Reader, card_id: UUID) -> Card:
    card = db.scalar(visible_cards(reader).where(Card.id == card_id))
    if card is None:
        raise NotFoundError(say("engine.no_such_card"))
    return card


def waiting_cards(db: Session, reader: Reader, limit: int) -> list[Card]:
    query = visible_cards(reader).where(Card.status.in_(WAITING)).order_by(*BY_DEADLINE)
    return list(db.scalars(query.options(defer(Card.draft)).limit(limit)))


def decided_cards(db: Session, reader: Reader, limit: int) -> list[Card]:
    query = visible_cards(reader).where(Card.status == "decided").order_by(Card.updated_at.desc())
    return list(db.scalars(query.options(defer(Card.draft), selectinload(Card.decisions)).limit(limit)))


def cards_of_trace(db: Session, reader: Reader, trace_id: UUID) -> list[Card]:
    query = visible_cards(reader).where(Run.trace_id == trace_id).order_by(Card.created_at)
    return list(db.scalars(query.options(defer(Card.draft), selectinload(Card.decisions))))


def successor(db: Session, reader: Reader, card: Card) -> Card | None:
    """The card that took a withdrawn one's place."""
    same_job = (Run.workflow == card.run.workflow) & (Run.subject_id == card.run.subject_id)
    return db.scalar(
        visible_cards(reader).where(same_job, Run.status == "live", Card.status.in_(WAITING)).limit(1)
    )


def last_drafted(subject_id: UUID, kind: str) -> Select[Card]:
    drafted = select(Card).join(Run).where(Run.subject_id == subject_id, Card.kind == kind)
    return drafted.where(Card.draft.is_not(None)).order_by(Card.created_at.desc()).limit(1)


def approver(workflow: Workflow[Any], card_type: CardType[Any], bears_costs: bool) -> Role:
    """A card that turns out to bear costs is the manager's, whatever its type."""
    return "manager" if bears_costs else card_type.role or workflow.permission


def new_card(run: Run, workflow: Workflow[Any], card_type: CardType[Any], subject: Subject) -> Card:
    return Card(
        run=run,
        kind=card_type.kind,
        role=approver(workflow, card_type, subject.bears_costs),
        audience="costs" if subject.bears_costs else card_type.audience,
        title=subject.title,
        party=subject.party,
        due=subject.due,
    )


def load_draft(card_type: CardType[DraftT], card: Card) -> DraftT:
    assert card.draft is not None
    return card_type.load(card.draft, card.schema_version)


def draft_on(registry: Registry, card: Card) -> Any:
    """For a card of another workflow, whose type is not at hand."""
    return load_draft(registry.gate(card).card, card)


def save_draft(db: Session, card_type: CardType[DraftT], card: Card, draft: DraftT) -> None:
    card_type.recalculate(draft)
    card.draft = draft.model_dump(mode="json")
    card.schema_version = card_type.schema_version
    card.version += 1
    found = card_type.check(db, draft)
    card.blockers = list(found.blockers)
    db.info[card.id, card.version] = Shown(draft, card.draft, found)
    card.preview = card.problem = None
    announce(db, card)
    if card_type.preview:
        enqueue(db, "render_preview", card.id, "rendering")


def findings(db: Session, card_type: CardType[DraftT], card: Card, draft: DraftT | None = None) -> Findings:
    """Worked out afresh, since the price book or the client may have changed under an open card."""
    return _with_preview(card_type, card, card_type.check(db, draft or load_draft(card_type, card)))


def shown(db: Session, card_type: CardType[Any], card: Card) -> Shown:
    """The answer to an edit reuses what saving it worked out, which on a long cost is a third of the time."""
    if saved := db.info.pop((card.id, card.version), None):
        return Shown(saved.draft, saved.as_json, _with_preview(card_type, card, saved.findings))
    draft = load_draft(card_type, card)
    found = findings(db, card_type, card, draft) if card.status in ("open", "working") else Findings()
    return Shown(draft, draft.model_dump(mode="json"), found)


def _with_preview(card_type: CardType[Any], card: Card, found: Findings) -> Findings:
    if card_type.preview and card.preview is None and not found.blockers:
        found.block(card.problem or say("engine.preview_pending"), "preview")
    return found


def set_status(db: Session, card: Card, status: CardStatus, problem: Message | None = None) -> None:
    card.status, card.problem, card.progress = status, problem, None
    announce(db, card)
    # Staff may not see this card, but they do see which stage its RFQ has reached.
    if card.run.rfq_id:
        publish(db, "rfq", card.run.rfq_id)


def announce(db: Session, card: Card) -> None:
    card.updated_at = now()
    db.flush()
    publish(db, "card", card.id, card.version, card.audience)
