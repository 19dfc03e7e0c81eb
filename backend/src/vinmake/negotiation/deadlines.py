"""The card for an RFQ whose quotation is due soon, and has not gone."""

from datetime import date
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.messages import Message
from vinmake.cutmake.pipeline import sent_revision_ids, stage_name, standings
from vinmake.cutmake.records import Rfq


class WaitingStyle(Contract):
    label: str
    stage: Message


class DeadlineDraft(Contract):
    rfq_id: UUID
    due: date
    styles: list[WaitingStyle]


def is_unanswered(db: Session, rfq: Rfq) -> bool:
    return not rfq.is_closed and not sent_revision_ids(db, rfq)


def draft_deadline(db: Session, rfq: Rfq) -> DeadlineDraft:
    assert rfq.request.terms.quote_by is not None
    styles = [
        WaitingStyle(label=each.title, stage=stage_name(each.stage))
        for each in standings(db, Rfq.id == rfq.id)
    ]
    return DeadlineDraft(rfq_id=rfq.id, due=rfq.request.terms.quote_by, styles=styles)
