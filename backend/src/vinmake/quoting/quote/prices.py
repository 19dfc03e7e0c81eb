"""Prices each tier of a quotation draft, and compares it with the client's past twelve months."""

from decimal import Decimal
from statistics import median
from uuid import UUID

from brain_contracts.messages import BrainError
from vinmake.costing.history import check_against_median
from vinmake.costing.money import exchange
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import Pricing, Terms
from vinmake.quoting.exchange import worth
from vinmake.quoting.quote.draft import Driver, PastQuote, QuoteDraft, QuoteItem, QuoteTier
from vinmake.quoting.quote.facts import price_facts

_MOST_DRIVERS = 3


def recalculate(draft: QuoteDraft) -> None:
    rates, currency = worth(draft.cost_currency, draft.rates), draft.cost_currency
    for item in draft.items:
        for tier in item.tiers:
            tier.price = tier.fob_price = tier.problem = tier.comparison = None
            tier.drivers = []
            try:
                tier.price = selling_price(
                    tier.cost.unit_cost, tier.id, currency, rates, pricing_for(draft, item, tier)
                )
            except BrainError as error:
                tier.problem = error.message
                continue
            tier.fob_price = exchange(tier.price.fob_price, tier.price.currency, currency, rates)
            priors = _nearest_tiers(item.history, tier.id)
            tier.comparison = check_against_median(tier.fob_price, [past.fob_price for past in priors])
            if tier.comparison.flagged:
                tier.drivers = _drivers(tier, tier.fob_price, priors)
        item.explanation = item.explanation and item.explanation.if_still_about(price_facts(draft, item))


def terms_for(draft: QuoteDraft, item: QuoteItem, tier: QuoteTier) -> Terms:
    return Terms(
        incoterm=draft.terms.incoterm,
        fob_charges=tier.cost.fob_charges,
        freight=tier.freight.value,
        destination=tier.destination.value,
        duty=item.duty.value,
        insurance=draft.terms.insurance,
        duty_base=draft.terms.duty_base,
        import_tax=draft.terms.import_tax,
    )


def pricing_for(draft: QuoteDraft, item: QuoteItem, tier: QuoteTier) -> Pricing:
    return Pricing(
        quote_currency=draft.terms.currency,
        margin=item.margin.value,
        commission=item.commission.value or Decimal(0),
        unit_price=tier.override.value,
        terms=terms_for(draft, item, tier),
        vat=draft.terms.vat if draft.terms.domestic else None,
        deposit=draft.terms.deposit,
    )


def _nearest_tiers(history: list[PastQuote], quantity: int) -> list[PastQuote]:
    """One price for each past style, so that a style with many tiers does not outweigh the others."""
    nearest: dict[UUID, PastQuote] = {}
    for past in sorted(history, key=lambda past: abs(past.tier.quantity - quantity)):
        nearest.setdefault(past.cost_id, past)
    return list(nearest.values())


def _drivers(tier: QuoteTier, fob_price: Decimal, priors: list[PastQuote]) -> list[Driver]:
    drivers = [
        Driver(
            part=part, difference=amount - median(past.tier.parts.get(part, Decimal(0)) for past in priors)
        )
        for part, amount in tier.cost.parts.items()
    ]
    usual_markup = median(past.fob_price - past.tier.unit_cost for past in priors)
    drivers.append(Driver(part="margin", difference=fob_price - tier.cost.unit_cost - usual_markup))
    largest = sorted(drivers, key=lambda driver: abs(driver.difference), reverse=True)
    return [driver for driver in largest[:_MOST_DRIVERS] if driver.difference]
