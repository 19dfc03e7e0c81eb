"""How far an RFQ has come, worked out from its records."""

from typing import Literal
from uuid import UUID

from vinmake.cutmake.records import Item, Revision, Rfq
from vinmake.db.base import today
from vinmake.mail.outbox import Delivery

ItemStage = Literal["style", "bom", "cost", "costed", "declined"]
RfqStage = Literal[
    "style",
    "bom",
    "cost",
    "quotation",
    "reply",
    "to_send",
    "quoted",
    "declined",
    "won",
    "lost",
    "dropped",
    "expired",
]


def item_stage(item: Item) -> ItemStage:
    if item.declined:
        return "declined"
    if not item.versions:
        return "style"
    if item.outcome or item.rfq.is_as_imported:
        return "costed"
    if not item.bom:
        return "bom"
    return "costed" if item.cost else "cost"


def rfq_stage(rfq: Rfq, delivery: Delivery | None) -> RfqStage:
    """`delivery` is that of the reply that carries the current revision."""
    stages = {item_stage(item) for item in rfq.items}
    for earliest in ("style", "bom", "cost"):
        if earliest in stages:
            return earliest
    if stages == {"declined"}:
        return "declined"
    for outcome in ("won", "lost", "expired", "dropped"):
        if rfq.is_closed and any(item.outcome == outcome for item in rfq.items):
            return outcome
    if not is_fully_quoted(rfq):
        return "quotation"
    if delivery == "sent" or rfq.is_as_imported:
        return "expired" if has_expired(rfq.revisions[-1]) else "quoted"
    return "reply" if delivery is None else "to_send"


def has_expired(revision: Revision) -> bool:
    """It is worked out and never stored, so a late order or counter-offer finds the quotation as it was."""
    return revision.quotation.valid_until < today()


def is_fully_quoted(rfq: Rfq) -> bool:
    return rfq.revision is not None and rfq.revision.pins == rfq.quotation_inputs


def is_due_a_quotation(rfq: Rfq) -> bool:
    """Once a manager has asked for a quotation early, each item that is costed later joins it."""
    if is_being_reworked(rfq) or rfq.is_closed:
        return False
    may_be_drafted = not _unsettled(rfq) or rfq.quotation_number is not None
    return any(item.cost for item in rfq.items) and may_be_drafted and not is_fully_quoted(rfq)


def is_being_reworked(rfq: Rfq) -> bool:
    """A style that is being revised must not drop out of the revision."""
    return any(_unsettled(rfq) & plan.content.items.keys() for plan in rfq.open_plans)


def _unsettled(rfq: Rfq) -> set[UUID]:
    return {item.id for item in rfq.items if item_stage(item) not in ("costed", "declined")}
