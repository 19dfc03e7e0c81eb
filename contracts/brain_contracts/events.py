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
    "QUOTE_QUESTIONED",
    "QUOTE_ANSWERED",
    "REVISION_WANTED",
    "OUTCOME_RECORDED",
    "DEADLINE_NEAR",
    "PRICES_OFFERED",
]
"""What workflows follow. docs/workflows.md says what each one names."""

EventKind = Literal[Milestone, "card", "rfq", "task"]


class Event(Contract):
    """Says only that something changed. The client fetches the rest, through the same checks as ever."""

    number: int
    kind: EventKind
    id: UUID
    version: int | None = None
