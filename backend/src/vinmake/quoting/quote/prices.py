"""Prices each tier of a quotation draft, and compares it with the client's past twelve months."""

from decimal import Decimal
from statistics import median
from uuid import UUID

from brain_contracts.messages import BrainError
from vinmake.costing.freight import ship
from vinmake.costing.history import check_against_median
from vinmake.costing.money import Rates, exchange
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import FreightRate, Pricing, Terms
from vinmake.cutmake.rates import FreightZone
from vinmake.cutmake.specs import CostedTier
from vinmake.quoting.exchange import worth
from vinmake.quoting.figures import Sourced
from vinmake.quoting.quote.draft import Driver, PastQuote, QuoteDraft, QuoteItem, QuoteTier
from vinmake.quoting.quote.facts import price_facts
from vinmake.quoting.quote.route import from_zone

_MOST_DRIVERS = 3


def recalculate(draft: QuoteDraft) -> None:
    rates, currency = worth(draft.cost_currency, draft.rates), draft.cost_currency
    for item in draft.items:
        for tier in item.tiers:
            tier.price = tier.fob_price = tier.problem = tier.comparison = None
            tier.drivers = []
            try:
                _propose_charges(draft, item, tier, rates)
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


def _propose_charges(draft: QuoteDraft, item: QuoteItem, tier: QuoteTier, rates: Rates) -> None:
    tier.shipment = None
    tier.freight, tier.destination = (
        figure if figure.settled_by else Sourced() for figure in (tier.freight, tier.destination)
    )
    if (zone := draft.zone) is None:
        return
    if draft.terms.needs("destination") and not tier.destination.settled_by and zone.destination is not None:
        charges = exchange(zone.destination, zone.currency, draft.cost_currency, rates)
        tier.destination = Sourced(value=charges, source=from_zone(zone))
    if not tier.freight.settled_by and (carton := item.packing.carton):
        tier.shipment = ship(tier.id, carton, _tariff(zone), draft.cost_currency, rates)
        tier.freight = Sourced(value=tier.shipment.freight, source=from_zone(zone))


def _tariff(zone: FreightZone) -> FreightRate:
    return FreightRate(**zone.model_dump(include=set(FreightRate.model_fields)))


def terms_for(draft: QuoteDraft, item: QuoteItem, tier: QuoteTier) -> Terms:
    """Right for any quantity: the zone's rate is applied afresh, and a typed freight grows in proportion."""
    terms, row = draft.terms, item.duty_rate
    return Terms(
        incoterm=terms.incoterm,
        fob_charges=tier.cost.fob_charges,
        fob_charges_for=tier.cost.quantity if tier.cost.fob_charges_vary else None,
        freight=None if tier.shipment else tier.freight.value,
        freight_for=tier.id,
        freight_rate=_tariff(draft.zone) if draft.zone else None,
        carton=item.packing.carton,
        destination=tier.destination.value,
        duty=item.duty.value,
        insurance=terms.insurance,
        duty_base=terms.duty_base or (row.base if row else None),
        import_tax=row.import_tax if row and terms.import_tax is None else terms.import_tax,
    )


def pricing_for(draft: QuoteDraft, item: QuoteItem, tier: QuoteTier) -> Pricing:
    return Pricing(
        quote_currency=draft.terms.currency,
        margin=item.margin.value,
        commission=item.commission.value or Decimal(0),
        charges=item.charges,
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
    costed = [(past.fob_price, past.tier) for past in priors if isinstance(past.tier, CostedTier)]
    if not costed:
        return []
    drivers = [
        Driver(part=part, difference=amount - median(past.parts.get(part, Decimal(0)) for _, past in costed))
        for part, amount in tier.cost.parts.items()
    ]
    usual_markup = median(price - past.unit_cost for price, past in costed)
    drivers.append(Driver(part="margin", difference=fob_price - tier.cost.unit_cost - usual_markup))
    largest = sorted(drivers, key=lambda driver: abs(driver.difference), reverse=True)
    return [driver for driver in largest[:_MOST_DRIVERS] if driver.difference]
