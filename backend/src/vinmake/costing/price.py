"""From a true cost to the price that a buyer is quoted."""

from decimal import Decimal

from brain_contracts.base import Contract, CurrencyCode, Number
from brain_contracts.messages import BrainError, say
from brain_contracts.units import Incoterm
from vinmake.costing.arithmetic import LARGEST_PER_GARMENT, precise, without_residue
from vinmake.costing.incoterms import Delivery, Step, held_terms
from vinmake.costing.money import Rates, decimals, exchange, round_amount, round_price
from vinmake.costing.sheet import Pricing


class Price(Contract):
    """Money is in the quote currency, `cost_to_cut` aside. It bears the margin, so no buyer may see it."""

    currency: CurrencyCode
    incoterm: Incoterm
    quantity: int
    fob_price: Number
    """Under an override, the unrounded FOB price that earns the same margin."""
    steps: list[Step]
    unit_price: Number
    total: Number
    """Before VAT."""
    vat: Number | None
    total_with_vat: Number | None
    deposit: Number
    balance: Number
    """With the deposit, all that the buyer pays, VAT included."""
    achieved_margin: Number
    """After commission and charges on the price. Negative where the price makes a loss."""
    break_even: Number
    """The unrounded unit price, on the same terms, at which the margin is zero."""
    cost_to_cut: Number
    """What must come off the unit cost, in its own currency, for an override to keep the asked margin."""


@precise
def selling_price(unit_cost: Decimal, quantity: int, currency: str, rates: Rates, pricing: Pricing) -> Price:
    """`currency` is that of the cost and of the amounts in the terms."""
    _check(unit_cost, quantity, pricing)
    quoted_in = pricing.quote_currency or currency
    rate = exchange(Decimal(1), currency, quoted_in, rates)
    terms = held_terms(pricing.terms, quantity, currency, rates)
    delivery = Delivery(terms, spread=rate / quantity)
    fob_cost = unit_cost * rate
    cost = fob_cost - (terms.fob_charges or 0) * delivery.spread
    if without_residue(unit_cost * quantity) <= (terms.fob_charges or 0):
        raise BrainError(say("costing.fob_charges_too_high"))
    cost_share = 1 - (pricing.margin or 0) - pricing.paid_away

    if pricing.unit_price is None:
        fob_price = _quotable(fob_cost / cost_share, quoted_in)
        unit_price = _quotable(delivery.delivered(_quotable(cost / cost_share, quoted_in)), quoted_in)
        earned = delivery.undelivered(unit_price)
    else:
        unit_price = _checked_override(pricing.unit_price, quoted_in, delivery)
        earned = delivery.undelivered(unit_price)
        fob_price = without_residue(earned * fob_cost / cost)

    if terms.incoterm == "EXW":
        steps = [Step(kind="fob_charges", amount=unit_price - fob_price, price=unit_price)]
    else:
        steps = delivery.steps(fob_price)

    total = unit_price * quantity
    vat = None if pricing.vat is None else round_amount(total * pricing.vat, quoted_in)
    payable = total + (vat or 0)
    deposit = round_amount(payable * pricing.deposit, quoted_in)
    # Without the residue, a price that earns exactly the margin is never found to be below a floor.
    achieved_cost_share = without_residue(cost / earned)
    return Price(
        currency=quoted_in,
        incoterm=terms.incoterm,
        quantity=quantity,
        fob_price=fob_price,
        steps=steps,
        unit_price=unit_price,
        total=total,
        vat=vat,
        total_with_vat=None if vat is None else payable,
        deposit=deposit,
        balance=payable - deposit,
        achieved_margin=1 - pricing.paid_away - achieved_cost_share,
        break_even=delivery.delivered(cost / (1 - pricing.paid_away)),
        cost_to_cut=max(Decimal(0), achieved_cost_share - cost_share) * earned / rate,
    )


def _check(unit_cost: Decimal, quantity: int, pricing: Pricing) -> None:
    if quantity <= 0:
        raise BrainError(say("costing.no_garments"))
    if unit_cost <= 0:
        raise BrainError(say("costing.no_cost"))
    if pricing.margin is None and pricing.unit_price is None:
        raise BrainError(say("costing.no_margin"))
    taken = (pricing.margin or 0) + pricing.paid_away
    if taken >= 1:
        raise BrainError(say("costing.margin_too_high", percent=f"{(taken * 100).normalize():f}"))


def _quotable(price: Decimal, currency: str) -> Decimal:
    if price > LARGEST_PER_GARMENT:
        raise BrainError(say("costing.too_dear", currency=currency))
    return round_price(price, currency)


def _checked_override(price: Decimal, currency: str, delivery: Delivery) -> Decimal:
    names = {"price": f"{price:f}", "currency": currency}
    rounded = round_price(price, currency)
    if rounded != price:
        raise BrainError(say("costing.too_many_decimals", decimals=decimals(currency), **names))
    if price <= without_residue(delivery.delivered(Decimal(0))):
        raise BrainError(say("costing.price_below_delivery", incoterm=delivery.terms.incoterm, **names))
    return rounded
