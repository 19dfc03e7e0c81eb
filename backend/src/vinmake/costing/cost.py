"""The true cost of one garment, FOB. Nothing here is rounded, except that packs are bought whole."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from brain_contracts.base import Contract, CurrencyCode, Number
from brain_contracts.messages import BrainError, say
from brain_contracts.units import PurchaseUnit
from vinmake.costing.arithmetic import LARGEST_PER_GARMENT, add_up, precise
from vinmake.costing.extras import cost_extra, cost_finance
from vinmake.costing.money import Rates, exchange
from vinmake.costing.purchases import Purchase, buy
from vinmake.costing.sheet import CostSheet, Labour, MaterialLine
from vinmake.costing.units import to_purchase_unit

Colours = Mapping[str, int]

_FINANCE = "Finance"
_OFFER = {"price", "currency", "per", "breaks", "per_colour", "buyer_supplied"}
_MINIMUMS = {"moq", "order_moq", "moq_policy", "moq_fee"}


class MaterialCost(Contract):
    name: str
    per: PurchaseUnit
    purchases: list[Purchase]
    need: Number
    bought: Number
    shortfall: Number
    per_garment: Number
    """Without the MOQ surcharge."""
    moq_surcharge: Number
    """For the order."""
    share: Number | None = None
    """Of the unit cost, so None until the whole sheet is costed."""


class Part(Contract):
    per_garment: Number
    share: Number


class ExtraCost(Part):
    name: str
    of_price: Number | None = None
    """A share of the price, which pricing takes. It adds nothing to the unit cost."""


class TrueCost(Contract):
    """`materials`, `moq`, `defect`, `labour` and `extras` add up to `unit_cost`."""

    currency: CurrencyCode
    quantity: int
    lines: list[MaterialCost]
    materials: Part
    moq: Part
    defect: Part
    labour: Part
    extras: list[ExtraCost]
    """The sheet's, in order, and then its finance if it has any."""
    moq_surcharge: Number
    """For the order."""
    unit_cost: Number


@precise
def true_cost(sheet: CostSheet) -> TrueCost:
    quantity = _count_garments(sheet.colours)
    if not sheet.materials:
        raise BrainError(say("costing.no_materials"))
    lines = cost_materials(sheet.materials, sheet.colours, sheet.currency, sheet.rates)
    labour = cost_labour(sheet.labour, sheet.currency, sheet.rates, quantity)
    materials = add_up(line.per_garment for line in lines)
    surcharge = add_up(line.moq_surcharge for line in lines)
    defect = materials * sheet.defect
    extras = [
        (
            extra.name,
            cost_extra(extra, sheet.colours, sheet.currency, sheet.rates, materials),
            extra.amount if extra.basis == "price" else None,
        )
        for extra in sheet.extras
    ]
    if sheet.finance:
        extras.append((_FINANCE, cost_finance(sheet.finance, materials, surcharge / quantity), None))
    unit_cost = materials + surcharge / quantity + defect + labour + add_up(amount for _, amount, _ in extras)
    if unit_cost > LARGEST_PER_GARMENT:
        raise BrainError(say("costing.too_dear", currency=sheet.currency))

    def part(amount: Decimal) -> Part:
        return Part(per_garment=amount, share=amount / unit_cost)

    return TrueCost(
        currency=sheet.currency,
        quantity=quantity,
        lines=[line.model_copy(update={"share": line.per_garment / unit_cost}) for line in lines],
        materials=part(materials),
        moq=part(surcharge / quantity),
        defect=part(defect),
        labour=part(labour),
        extras=[
            ExtraCost(name=name, per_garment=amount, share=amount / unit_cost, of_price=of_price)
            for name, amount, of_price in extras
        ],
        moq_surcharge=surcharge,
        unit_cost=unit_cost,
    )


@precise
def cost_materials(
    lines: Sequence[MaterialLine], colours: Colours, currency: str, rates: Rates
) -> list[MaterialCost]:
    """Lines of one article are bought together, and share its minimums and price breaks."""
    quantity, needs = _count_garments(colours), [_needs(line, colours) for line in lines]
    places: dict[str | int, list[int]] = {}
    for place, line in enumerate(lines):
        places.setdefault(line.article or place, []).append(place)
    costs: dict[int, MaterialCost] = {}
    for together in places.values():
        _check_alike([lines[place] for place in together])
        whole = {lot: add_up(needs[place][1][lot] for place in together) for lot in needs[together[0]][1]}
        for place in together:
            per, own = needs[place]
            bought = buy(lines[place], whole, currency, rates)
            purchases = [_share_of(lot, own[lot.colour] / whole[lot.colour]) for lot in bought]
            costs[place] = _added_up(lines[place], per, purchases, quantity)
    return [costs[place] for place in range(len(lines))]


def cost_material(line: MaterialLine, colours: Colours, currency: str, rates: Rates) -> MaterialCost:
    return cost_materials([line], colours, currency, rates)[0]


def _added_up(
    line: MaterialLine, per: PurchaseUnit, purchases: list[Purchase], quantity: int
) -> MaterialCost:
    return MaterialCost(
        name=line.name,
        per=per,
        purchases=purchases,
        need=add_up(lot.need for lot in purchases),
        bought=add_up(lot.bought for lot in purchases),
        shortfall=add_up(lot.shortfall for lot in purchases),
        per_garment=add_up(lot.cost for lot in purchases) / quantity,
        moq_surcharge=add_up(lot.surcharge for lot in purchases),
    )


@precise
def cost_labour(labour: Labour, currency: str, rates: Rates, quantity: int = 0) -> Decimal:
    """Per garment. The quantity chooses the band of efficiency."""
    if labour.flat:
        return exchange(labour.flat, labour.currency or currency, currency, rates)
    if not labour.sam:
        raise BrainError(say("costing.no_sam"))
    if not labour.cost_per_minute:
        raise BrainError(say("costing.no_minute_cost"))
    if len({band.from_quantity for band in labour.bands}) < len(labour.bands):
        raise BrainError(say("costing.repeated_band"))
    if not (efficiency := labour.efficiency_at(quantity)):
        raise BrainError(say("costing.no_efficiency"))
    cut_and_make = labour.sam * labour.cost_per_minute / efficiency
    return exchange(cut_and_make, labour.currency or currency, currency, rates)


def _count_garments(colours: Colours) -> int:
    if not colours or min(colours.values()) <= 0:
        raise BrainError(say("costing.no_garments"))
    return sum(colours.values())


def _needs(line: MaterialLine, colours: Colours) -> tuple[PurchaseUnit, dict[str | None, Decimal]]:
    """The purchase unit, and how many of it each lot takes."""
    if not line.consumption:
        raise BrainError(say("costing.no_consumption", material=line.name))
    if line.unit is None:
        raise BrainError(say("costing.no_unit", material=line.name))
    if not line.price and not line.buyer_supplied:
        raise BrainError(say("costing.no_price", material=line.name))
    if line.per is None and not line.buyer_supplied:
        raise BrainError(say("costing.no_purchase_unit", material=line.name))
    per = line.per or line.unit
    gross = line.consumption * (1 + line.waste) / (1 - line.shrink_length) / (1 - line.shrink_width)
    lots: dict[str | None, int] = (
        dict(colours.items()) if line.per_colour else {None: _count_garments(colours)}
    )
    return per, {
        lot: to_purchase_unit(gross * garments, line.unit, per, line) for lot, garments in lots.items()
    }


def _check_alike(twins: list[MaterialLine]) -> None:
    first, *others = twins
    for other in others:
        if any(getattr(other, name) != getattr(first, name) for name in _OFFER | _MINIMUMS):
            raise BrainError(say("costing.article_differs", material=first.name, other=other.name))


def _share_of(lot: Purchase, share: Decimal) -> Purchase:
    amounts = ("need", "bought", "shortfall", "cost", "surcharge")
    return lot.model_copy(update={name: getattr(lot, name) * share for name in amounts})
