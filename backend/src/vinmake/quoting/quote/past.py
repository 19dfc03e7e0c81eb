"""The client's past FOB prices for the same kind of garment, in the cost's currency."""

from collections.abc import Iterator

from sqlalchemy.orm import Session

from vinmake.cutmake.history import imported_quotes, past_quotes
from vinmake.cutmake.records import CostVersion, Item, Rfq
from vinmake.db.base import day_of
from vinmake.quoting.quote.draft import ImportedTier, PastQuote


def past_prices(db: Session, rfq: Rfq, cost: CostVersion) -> list[PastQuote]:
    currency = cost.content.sheet.currency
    own = [
        PastQuote(
            rfq_id=line.revision.rfq_id,
            cost_id=line.cost_id,
            number=line.revision.rfq.quotation_number or "",
            label=line.cost.item.label,
            quoted_on=day_of(line.revision.created_at),
            tier=line.tier,
            fob_price=line.fob_price,
            margin=line.margin,
        )
        for line in past_quotes(db, rfq, cost.category)
        if line.currency == currency
    ]
    return own + [
        past for item in imported_quotes(db, rfq, cost.category) for past in _imported(item, currency)
    ]


def _imported(item: Item, currency: str) -> Iterator[PastQuote]:
    """On other terms, or in another currency, nothing says what its FOB price was."""
    [revision], cost = item.revisions, item.imported_cost
    quotation = revision.quotation
    if quotation.currency == currency and quotation.incoterm in ("FOB", "FCA"):
        for tier in revision.quoted(item).tiers:
            yield PastQuote(
                rfq_id=item.rfq_id,
                cost_id=item.id,
                number=quotation.number,
                label=item.spec.label,
                quoted_on=quotation.issued_on,
                tier=ImportedTier(quantity=tier.quantity, unit_cost=cost),
                fob_price=tier.unit_price,
                margin=None if cost is None else 1 - cost / tier.unit_price,
            )
