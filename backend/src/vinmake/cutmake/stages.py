"""How far an RFQ has come, worked out from its records."""

from typing import Literal

from vinmake.cutmake.records import Item, Rfq
from vinmake.mail.outbox import Delivery

ItemStage = Literal["style", "bom", "cost", "costed", "declined"]
RfqStage = Literal["style", "bom", "cost", "quotation", "reply", "to_send", "quoted", "declined"]


def item_stage(item: Item) -> ItemStage:
    if item.declined:
        return "declined"
    if not item.versions:
        return "style"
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
    if not is_fully_quoted(rfq):
        return "quotation"
    if delivery is None:
        return "reply"
    return "quoted" if delivery == "sent" else "to_send"


def is_fully_quoted(rfq: Rfq) -> bool:
    return rfq.revision is not None and rfq.revision.pins == rfq.quotation_inputs


def is_due_a_quotation(rfq: Rfq) -> bool:
    """Once a manager has asked for a quotation early, each item that is costed later joins it."""
    stages = {item_stage(item) for item in rfq.items}
    all_settled = stages <= {"costed", "declined"}
    return (
        "costed" in stages and (all_settled or rfq.quotation_number is not None) and not is_fully_quoted(rfq)
    )
