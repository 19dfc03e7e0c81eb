"""What people do to an RFQ from its page, outside any card."""

from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, say
from vinmake.cutmake import rfqs
from vinmake.cutmake.records import Item, Revision
from vinmake.db.database import lock
from vinmake.engine.post.deliveries import record_sent
from vinmake.engine.registry import Registry
from vinmake.engine.runs import reach
from vinmake.replies.sending import approved_reply


def decline(db: Session, registry: Registry, item: Item, reason: str, by: str) -> None:
    lock(db, item.rfq.trace_id)
    rfqs.decline(item, reason, by)
    reach(db, registry, item.rfq.trace_id, "ITEM_DECLINED", item.id)


def mark_sent(db: Session, registry: Registry, revision: Revision, by: str) -> None:
    lock(db, revision.rfq.trace_id)
    reply = approved_reply(db, revision)
    if reply.delivery not in ("not_sent", "sent"):
        raise ConflictError(say("delivery.not_by_hand"))
    record_sent(db, registry, reply, by)
