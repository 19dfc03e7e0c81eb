from typing import Literal
from uuid import UUID

from brain_contracts.base import Contract

Milestone = Literal[
    "RFQ_CONFIRMED",
    "STYLE_APPROVED",
    "BOM_APPROVED",
    "COST_APPROVED",
    "ITEM_DECLINED",
    "QUOTE_APPROVED",
    "REPLY_APPROVED",
    "QUOTE_SENT",
    "MAIL_SHARED",
    "LETTER_WANTED",
    "BUYER_ANSWERED",
    "DELIVERY_CHANGED",
]
"""What workflows follow. In order: one names an RFQ, four an item, three a revision, three a stored mail,
and the last an outgoing mail."""

EventKind = Literal[Milestone, "card", "rfq"]


class Event(Contract):
    """Says only that something changed. The client fetches the rest, through the same checks as ever."""

    number: int
    kind: EventKind
    id: UUID
    version: int | None = None
