"""An RFQ as all staff see it. Its costs are a separate type, on a separate route."""

from datetime import date, datetime
from typing import Literal
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.bom_agent import BomLine
from brain_contracts.mail import Address
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from brain_contracts.quotation import BuyerQuotation
from vinmake.api.card_views import CardSummary, card_summary
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.records import Item, Outcome, Revision, Rfq, Version
from vinmake.cutmake.specs import ItemSpec, RequestedTerms
from vinmake.cutmake.stages import ItemStage, RfqStage, has_expired, item_stage, rfq_stage
from vinmake.engine.cards import cards_of_trace
from vinmake.engine.post.deliveries import problem_of
from vinmake.mail.outbox import Delivery, OutgoingMail, mails_carrying

Approved = Literal["style", "bom", "cost"]


class RfqSummary(Contract):
    id: UUID
    number: int
    title: str
    party: str
    stage: RfqStage
    styles: list[str]
    quote_by: date | None
    quotation_number: str | None
    created_at: datetime


class Approval(Contract):
    of: Approved
    number: int
    by: str
    at: datetime


class ItemView(Contract):
    id: UUID
    style_id: UUID | None
    stage: ItemStage
    spec: ItemSpec
    bom: list[BomLine]
    approvals: list[Approval]
    outcome: Outcome | None
    outcome_reason: str
    outcome_by: str | None
    outcome_revision_id: UUID | None
    outcome_quantity: int | None
    is_declined: bool
    """By the factory, where `dropped` is otherwise the buyer's doing."""


class ReplyView(Contract):
    delivery: Delivery
    problem: Message | None
    to: list[Address]
    subject: str
    body: str
    approved_by: str
    sent_by: str | None
    sent_at: datetime | None


class RevisionView(Contract):
    id: UUID
    approved_by: str
    created_at: datetime
    current: bool
    """False once a later revision, or a change to what it was made from, has overtaken it."""
    quotation: BuyerQuotation
    pdf: FileRef | None
    """None for a quotation from before Brain."""
    has_expired: bool
    reply: ReplyView | None


class BuyerAnswer(Contract):
    mail_id: UUID
    came_at: datetime
    kind: str
    settled: bool


class RfqView(RfqSummary):
    client_id: UUID | None
    mail_id: UUID
    is_imported: bool
    """Then `mail_id` names no mail."""
    answers: list[BuyerAnswer]
    """To its quotation."""
    owner: Address
    terms: RequestedTerms
    items: list[ItemView]
    revisions: list[RevisionView]
    cards: list[CardSummary]


def rfq_summaries(db: Session, rfqs: list[Rfq]) -> list[RfqSummary]:
    replies = mails_carrying(db, [rfq.revision.id for rfq in rfqs if rfq.revision])
    return [_summary(rfq, replies) for rfq in rfqs]


def rfq_view(db: Session, rfq: Rfq, me: Person) -> RfqView:
    replies = mails_carrying(db, [revision.id for revision in rfq.revisions])
    return RfqView(
        **dict(_summary(rfq, replies)),
        client_id=rfq.client_id,
        mail_id=rfq.mail_id,
        is_imported=rfq.is_imported,
        answers=[
            BuyerAnswer(mail_id=each.mail_id, came_at=each.created_at, kind=each.kind, settled=each.settled)
            for each in answers(db, subject_id=rfq.id)
        ],
        owner=rfq.owner,
        terms=rfq.request.terms,
        items=[_item(item) for item in rfq.items],
        revisions=[_revision(db, revision, replies.get(revision.id)) for revision in rfq.revisions],
        cards=[card_summary(card, me) for card in cards_of_trace(db, me.reader, rfq.trace_id)],
    )


def _summary(rfq: Rfq, replies: dict[UUID, OutgoingMail]) -> RfqSummary:
    reply = replies.get(rfq.revision.id) if rfq.revision else None
    return RfqSummary(
        id=rfq.id,
        number=rfq.number,
        title=rfq.title,
        party=rfq.party,
        stage=rfq_stage(rfq, reply.delivery if reply else None),
        styles=[item.spec.label for item in rfq.items],
        quote_by=rfq.request.terms.quote_by,
        quotation_number=rfq.quotation_number,
        created_at=rfq.created_at,
    )


def _item(item: Item) -> ItemView:
    versions: dict[Approved, list[Version]] = {
        "style": [*item.versions],
        "bom": [*item.boms],
        "cost": [*item.costs],
    }
    approvals = [
        Approval(of=of, number=version.number, by=version.approved_by, at=version.created_at)
        for of, approved in versions.items()
        for version in approved
    ]
    return ItemView(
        id=item.id,
        style_id=item.style_id,
        stage=item_stage(item),
        spec=item.spec,
        bom=item.bom.content.lines if item.bom else [],
        approvals=sorted(approvals, key=lambda approval: approval.at),
        outcome=item.outcome,
        outcome_reason=item.outcome_reason,
        outcome_by=item.outcome_by,
        outcome_revision_id=item.outcome_revision_id,
        outcome_quantity=item.outcome_quantity,
        is_declined=item.declined,
    )


def _revision(db: Session, revision: Revision, reply: OutgoingMail | None) -> RevisionView:
    return RevisionView(
        id=revision.id,
        approved_by=revision.approved_by,
        created_at=revision.created_at,
        current=revision.rfq.revision is revision,
        quotation=revision.quotation,
        pdf=revision.pdf,
        has_expired=has_expired(revision),
        reply=_reply(db, reply) if reply else None,
    )


def _reply(db: Session, reply: OutgoingMail) -> ReplyView:
    view = ReplyView.model_validate(reply, from_attributes=True)
    view.problem = problem_of(db, reply)
    return view
