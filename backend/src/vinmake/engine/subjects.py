"""The things that the six stages run on: a mail, an item, an RFQ and a revision."""

from typing import Any
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.base import Contract, Line
from brain_contracts.chat import verbatim
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address
from brain_contracts.messages import ConflictError, Message, say
from vinmake.cutmake.correspondence import BuyerNote, Purpose, answers
from vinmake.cutmake.records import Item, Rfq
from vinmake.cutmake.rfqs import decline, get_item, get_rfq
from vinmake.cutmake.stages import ItemStage, item_stage
from vinmake.engine.context import StepContext
from vinmake.engine.workflow import Subject


class MailParameters(Contract):
    mail_id: UUID


class ItemParameters(Contract):
    item_id: UUID


class RfqParameters(Contract):
    rfq_id: UUID


class RevisionParameters(Contract):
    revision_id: UUID


class Reason(Contract):
    reason: Line = ""


def about_rfq(rfq: Rfq, subject_id: UUID, title: str) -> Subject:
    due = rfq.request.terms.quote_by
    return Subject(
        subject_id, rfq.trace_id, title=title or rfq.title, party=rfq.party, due=due, rfq_id=rfq.id
    )


def about_item(item: Item) -> Subject:
    return about_rfq(item.rfq, item.id, item.spec.label)


def its_mail(ctx: StepContext[Any]) -> StoredMail:
    """Of a run on a mail, whoever may see it."""
    return ctx.services.knowledge.mail(ctx.params.mail_id, EVERYTHING)


def undeclined_item(db: Session, item_id: UUID) -> Item:
    item = get_item(db, item_id)
    if item.declined:
        raise ConflictError(say("records.item_declined", style=item.spec.label))
    return item


def decline_item(ctx: StepContext[ItemParameters]) -> None:
    """The step behind "Decline" on each of an item's cards."""
    decline_items(ctx, [get_item(ctx.db, ctx.params.item_id)])


def decline_items(ctx: StepContext[Any], items: list[Item]) -> None:
    for item in items:
        decline(item, ctx.payload(Reason).reason, ctx.person.name)
        ctx.reach("ITEM_DECLINED", item.id)
        if item.rfq.request.sender:
            name = item.spec.label or item.rfq.title
            note_for_buyer(ctx, item.rfq.mail_id, "decline", [verbatim(name)], item.id)


def note_for_buyer(
    ctx: StepContext[Any],
    request_id: UUID,
    purpose: Purpose,
    points: list[Message],
    item_id: UUID | None = None,
) -> None:
    """It joins the request's letter, which has a card of its own."""
    by = Address(address=ctx.person.email, name=ctx.person.name)
    ctx.db.add(BuyerNote(request_id=request_id, item_id=item_id, purpose=purpose, points=points, by=by))
    if ("LETTER_WANTED", request_id) not in ctx.milestones:
        ctx.reach("LETTER_WANTED", request_id)


def items_at(db: Session, rfq_id: UUID, stage: ItemStage) -> list[ItemParameters]:
    return [
        ItemParameters(item_id=item.id) for item in get_rfq(db, rfq_id).items if item_stage(item) == stage
    ]


def items_answered(db: Session, mail_id: UUID, kind: str) -> list[ItemParameters]:
    joined = answers(db, mail_id=mail_id, kind=kind)
    return [
        ItemParameters(item_id=each.subject_id)
        for each in joined
        if not get_item(db, each.subject_id).declined
    ]
