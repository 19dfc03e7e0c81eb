"""Styles and clients over all their RFQs, and an item's earlier versions."""

from datetime import datetime
from uuid import UUID

from fastapi import APIRouter

from brain_contracts.base import Contract, CurrencyCode
from brain_contracts.bom_agent import BomLine
from brain_contracts.mail import Address
from brain_contracts.quotation import QuotedTier
from vinmake.api.dependencies import Brain, Db, Me, Quoter, SeesCosts
from vinmake.api.rfq_views import RfqSummary, rfq_summaries
from vinmake.cutmake import styles
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.records import Item, Outcome
from vinmake.cutmake.rfqs import get_item
from vinmake.cutmake.specs import CostedTier, ItemSpec
from vinmake.cutmake.stages import ItemStage, RfqStage, item_stage
from vinmake.engine.arrivals import Arrival
from vinmake.engine.repeats import Repeat, quote_again
from vinmake.wording.formats import format_delivery

router = APIRouter()

_MOST_STYLES = 200


class SpecVersion(Contract):
    number: int
    spec: ItemSpec


class BomVersionView(Contract):
    number: int
    lines: list[BomLine]


class ItemVersions(Contract):
    specs: list[SpecVersion]
    boms: list[BomVersionView]


class CostVersionView(Contract):
    number: int
    currency: CurrencyCode
    tiers: list[CostedTier]


class StyleQuote(Contract):
    number: str
    revision: int
    delivery: str
    currency: CurrencyCode
    tiers: list[QuotedTier]


class StyleAsking(Contract):
    item_id: UUID
    rfq_id: UUID
    rfq_number: int
    asked_at: datetime
    stage: ItemStage | RfqStage
    """Once the item is costed, its RFQ's."""
    has_bom: bool
    outcome: Outcome | None
    spec: ItemSpec
    quotes: list[StyleQuote]


class StyleView(Contract):
    client_id: UUID
    client: str
    askings: list[StyleAsking]
    """Newest first."""


class ClientPage(Contract):
    name: str
    address: str
    domains: list[str]
    domestic: bool
    confirmed_by: str | None
    contacts: list[Address]
    outcomes: dict[Outcome, int]
    """Of its styles."""
    styles: list[styles.StyleSummary]


@router.get("/styles/{style_id}")
def get_style(style_id: UUID, db: Db, me: Me) -> StyleView:
    style = styles.get_style(db, style_id)
    items = styles.items_of(db, style)
    rfqs = rfq_summaries(db, [item.rfq for item in items])
    return StyleView(
        client_id=style.client_id,
        client=get_client(db, style.client_id).name,
        askings=list(map(_asking, items, rfqs)),
    )


@router.get("/clients/{client_id}")
def get_client_page(client_id: UUID, db: Db, me: Me) -> ClientPage:
    client = get_client(db, client_id)
    return ClientPage(
        name=client.name,
        address=client.address,
        domains=client.domains,
        domestic=client.domestic,
        confirmed_by=client.confirmed_by,
        contacts=[Address(address=each.address, name=each.name) for each in client.contacts],
        outcomes=styles.outcomes_with(db, client_id),
        styles=styles.find_styles(db, "", client_id, _MOST_STYLES),
    )


@router.get("/items/{item_id}/versions")
def list_item_versions(item_id: UUID, db: Db, me: Me) -> ItemVersions:
    item = get_item(db, item_id)
    return ItemVersions(
        specs=[SpecVersion(number=each.number, spec=each.spec) for each in item.versions],
        boms=[BomVersionView(number=each.number, lines=each.content.lines) for each in item.boms],
    )


@router.get("/items/{item_id}/cost-versions")
def list_cost_versions(item_id: UUID, db: Db, me: SeesCosts) -> list[CostVersionView]:
    return [
        CostVersionView(number=each.number, currency=each.content.sheet.currency, tiers=each.content.tiers)
        for each in get_item(db, item_id).costs
    ]


@router.post("/items/{item_id}/repeats")
def repeat_item(item_id: UUID, body: Repeat, brain: Brain, me: Quoter) -> Arrival:
    return quote_again(brain, me, item_id, body)


def _asking(item: Item, rfq: RfqSummary) -> StyleAsking:
    quotes = [
        StyleQuote(
            number=each.quotation.number,
            revision=each.number,
            delivery=format_delivery(each.quotation),
            currency=each.quotation.currency,
            tiers=each.quoted(item).tiers,
        )
        for each in item.revisions
    ]
    return StyleAsking(
        item_id=item.id,
        rfq_id=item.rfq_id,
        rfq_number=item.rfq.number,
        asked_at=item.rfq.created_at,
        stage=rfq.stage if (stage := item_stage(item)) == "costed" else stage,
        has_bom=item.bom is not None,
        outcome=item.outcome,
        spec=item.spec,
        quotes=quotes,
    )
