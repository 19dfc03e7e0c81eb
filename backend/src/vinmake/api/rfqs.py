from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Response

from brain_contracts.base import Contract, CurrencyCode
from vinmake.api.dependencies import Brain, Db, Me, Quoter, SeesCosts
from vinmake.api.files import download
from vinmake.api.rfq_views import RfqSummary, RfqView, rfq_summaries, rfq_view
from vinmake.cutmake import rfqs
from vinmake.cutmake.price_book import has_newer_prices
from vinmake.cutmake.specs import CostedTier
from vinmake.engine import by_hand
from vinmake.engine.subjects import Reason
from vinmake.replies.sending import saved_copy, sendable_reply

router = APIRouter()


class ItemCost(Contract):
    item_id: UUID
    currency: CurrencyCode
    tiers: list[CostedTier]
    has_newer_prices: bool


@router.get("/rfqs")
def list_rfqs(
    db: Db,
    me: Me,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[RfqSummary]:
    return rfq_summaries(db, rfqs.newest_rfqs(db, limit, offset))


@router.get("/rfqs/{rfq_id}")
def get_rfq(rfq_id: UUID, db: Db, me: Me) -> RfqView:
    return rfq_view(db, rfqs.get_rfq(db, rfq_id), me)


@router.get("/rfqs/{rfq_id}/costs")
def get_rfq_costs(rfq_id: UUID, db: Db, me: SeesCosts) -> list[ItemCost]:
    costs = {item.id: item.cost.content for item in rfqs.get_rfq(db, rfq_id).items if item.cost}
    return [
        ItemCost(
            item_id=item_id,
            currency=cost.sheet.currency,
            tiers=cost.tiers,
            has_newer_prices=has_newer_prices(db, cost.price_ids),
        )
        for item_id, cost in costs.items()
    ]


@router.post("/items/{item_id}/decline")
def decline_item(item_id: UUID, body: Reason, brain: Brain, db: Db, me: Quoter) -> RfqView:
    item = rfqs.get_item(db, item_id)
    by_hand.decline(db, brain.registry, item, body.reason, me.name)
    return rfq_view(db, item.rfq, me)


@router.get("/revisions/{revision_id}/reply.eml")
def download_reply(revision_id: UUID, brain: Brain, db: Db, me: Me) -> Response:
    reply = sendable_reply(db, rfqs.get_revision(db, revision_id))
    return download(saved_copy(brain.blobs, reply), reply.eml.name)


@router.post("/revisions/{revision_id}/sent")
def mark_reply_sent(revision_id: UUID, brain: Brain, db: Db, me: Me) -> RfqView:
    """For a reply that a person has sent from their own mail program, even if it has been overtaken since."""
    me.require("merchandiser")
    revision = rfqs.get_revision(db, revision_id)
    by_hand.mark_sent(db, brain.registry, revision, me.name)
    return rfq_view(db, revision.rfq, me)
