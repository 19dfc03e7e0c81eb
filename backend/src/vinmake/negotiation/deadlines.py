"""The card for an RFQ whose quotation is due soon, and has not gone."""

from datetime import date
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import Message
from vinmake.cutmake.pipeline import sent_at, stage_name, standings
from vinmake.cutmake.records import Rfq
from vinmake.mail.outbox import mails_carrying


class WaitingStyle(Contract):
    label: str
    stage: Message


class DeadlineDraft(Contract):
    rfq_id: UUID
    due: date
    styles: list[WaitingStyle]


def is_unanswered(db: Session, rfq: Rfq) -> bool:
    replies = mails_carrying(db, [revision.id for revision in rfq.revisions])
    return not rfq.is_closed and not any(sent_at(each, replies.get(each.id)) for each in rfq.revisions)


def draft_deadline(db: Session, rfq: Rfq) -> DeadlineDraft:
    assert rfq.request.terms.quote_by is not None
    styles = [
        WaitingStyle(label=each.title, stage=stage_name(each.stage))
        for each in standings(db, Rfq.id == rfq.id)
    ]
    return DeadlineDraft(rfq_id=rfq.id, due=rfq.request.terms.quote_by, styles=styles)
