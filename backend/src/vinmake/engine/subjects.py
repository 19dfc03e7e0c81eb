"""The things that the six stages run on: a mail, an item, an RFQ and a revision."""

from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.records import Item, Rfq
from vinmake.cutmake.rfqs import decline, get_item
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


def undeclined_item(db: Session, item_id: UUID) -> Item:
    item = get_item(db, item_id)
    if item.declined:
        raise ConflictError(say("records.item_declined", style=item.spec.label))
    return item


def decline_item(ctx: StepContext[ItemParameters]) -> None:
    """The step behind "Decline" on each of an item's cards."""
    decline(get_item(ctx.db, ctx.params.item_id), ctx.payload(Reason).reason, ctx.person.name)
    ctx.reach("ITEM_DECLINED", ctx.params.item_id)
