"""What a quoted price was made from, so that a revision can carry it on."""

from decimal import ROUND_FLOOR, Decimal

from vinmake.costing.price import selling_price
from vinmake.costing.sheet import Pricing
from vinmake.cutmake.exchange_rates import equal_worth
from vinmake.cutmake.records import QuotationLine


def is_same_cost(one: Decimal, other: Decimal | None) -> bool:
    return other is not None and round(one, 6) == round(other, 6)


def margin_kept(line: QuotationLine) -> Decimal:
    """The one that was asked for or, where another price was typed, what that left. Never a loss."""
    pricing = line.pricing
    if pricing and pricing.margin is not None:
        rates, by_margin = (
            equal_worth(line.currency, line.revision.rates),
            pricing.model_copy(update={"unit_price": None}),
        )
        usual = selling_price(line.tier.unit_cost, line.tier.quantity, line.currency, rates, by_margin)
        if pricing.unit_price in (None, usual.unit_price):
            return pricing.margin
    return max(line.margin, Decimal(0)).quantize(Decimal("0.0001"), ROUND_FLOOR)


def pricing_kept(line: QuotationLine) -> Pricing | None:
    """A line that was stored without its pricing can be retraced only where nothing was added to FOB."""
    quotation = line.revision.quotation
    if line.pricing is None and quotation.incoterm not in ("FOB", "FCA"):
        return None
    pricing = line.pricing or Pricing(quote_currency=quotation.currency, commission=line.commission)
    return pricing.model_copy(update={"margin": margin_kept(line), "unit_price": None})
