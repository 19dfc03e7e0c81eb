"""What is bought of one article, and at what price: packs, minimum orders and price breaks."""

from collections.abc import Mapping
from decimal import Decimal

from brain_contracts.base import Contract, Number
from brain_contracts.messages import BrainError, say
from vinmake.costing.arithmetic import add_up, precise, whole_packs, without_residue
from vinmake.costing.money import Rates, exchange
from vinmake.costing.sheet import MaterialLine, PriceBreak

Lots = Mapping[str | None, Decimal]
"""Quantities in the purchase unit, by colour. None is one lot for every colour."""


class Purchase(Contract):
    """One lot of a material. Quantities are in the purchase unit; money is for the whole lot."""

    colour: str | None
    """None where one lot serves every colour."""
    need: Number
    """With waste and shrinkage, and in whole packs."""
    bought: Number
    shortfall: Number
    """What is bought only to reach the MOQ."""
    price: Number
    """At the break for the quantity bought, in the sheet's currency."""
    break_from: Number | None = None
    cost: Number
    surcharge: Number
    """For the shortfall, or the supplier's fee for a small lot."""


@precise
def buy(line: MaterialLine, needs: Lots, currency: str, rates: Rates) -> list[Purchase]:
    largest = max(needs, key=lambda colour: needs[colour])
    needs = {colour: _in_packs(line, need) for colour, need in needs.items()}
    buys_up = line.moq_policy == "buy_up" and not line.buyer_supplied
    bought = _bought_up(line, needs, largest) if buys_up else needs
    charged = _charged_lots(line, needs, largest)

    def converted(amount: Decimal) -> Decimal:
        return exchange(amount, line.currency or currency, currency, rates)

    purchases = []
    for colour, need in needs.items():
        step, price = None, Decimal(0)
        if line.price is not None and not line.buyer_supplied:
            step = _break_reached(line, bought[colour])
            price = converted(step.price if step else line.price)
        surcharge = (bought[colour] - need) * price
        if colour in charged:
            surcharge = converted(_fee(line)) if line.moq_policy == "flat" else need * price * _fee(line)
        purchases.append(
            Purchase(
                colour=colour,
                need=need,
                bought=bought[colour],
                shortfall=bought[colour] - need,
                price=price,
                break_from=step.minimum if step else None,
                cost=need * price,
                surcharge=surcharge,
            )
        )
    return purchases


def _in_packs(line: MaterialLine, quantity: Decimal) -> Decimal:
    return whole_packs(quantity) if line.pack else quantity


def _is_under(quantity: Decimal, minimum: Decimal | None) -> bool:
    return minimum is not None and without_residue(quantity) < minimum


def _bought_up(line: MaterialLine, needs: Lots, largest: str | None) -> Lots:
    """What the order still lacks is bought in the main colour, which is the likeliest to be used."""
    bought = {colour: _in_packs(line, max(need, line.moq or need)) for colour, need in needs.items()}
    if line.order_moq and _is_under(whole := add_up(bought.values()), line.order_moq):
        bought[largest] += _in_packs(line, line.order_moq - whole)
    return bought


def _charged_lots(line: MaterialLine, needs: Lots, largest: str | None) -> set[str | None]:
    if line.buyer_supplied or line.moq_policy not in ("flat", "percent"):
        return set()
    small = {colour for colour, need in needs.items() if _is_under(need, line.moq)}
    if not _is_under(add_up(needs.values()), line.order_moq):
        return small
    return set(needs) if line.moq_policy == "percent" else small or {largest}


def _fee(line: MaterialLine) -> Decimal:
    if line.moq_fee is None:
        raise BrainError(say("costing.no_moq_fee", material=line.name))
    if line.moq_policy == "percent" and line.moq_fee >= 1:
        raise BrainError(say("costing.share_too_large", name=line.name))
    return line.moq_fee


def _break_reached(line: MaterialLine, bought: Decimal) -> PriceBreak | None:
    if len({step.minimum for step in line.breaks}) < len(line.breaks):
        raise BrainError(say("costing.repeated_break", material=line.name))
    reached = [step for step in line.breaks if not _is_under(bought, step.minimum)]
    return max(reached, key=lambda step: step.minimum, default=None)
