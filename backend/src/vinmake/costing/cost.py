"""The true cost of one garment, FOB. Nothing here is rounded, except that packs are bought whole."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from brain_contracts.base import Contract, CurrencyCode, Number
from brain_contracts.messages import BrainError, say
from brain_contracts.units import PurchaseUnit
from vinmake.costing.arithmetic import LARGEST_PER_GARMENT, add_up, precise, whole_packs
from vinmake.costing.money import Rates, exchange
from vinmake.costing.sheet import CostSheet, Extra, Labour, MaterialLine
from vinmake.costing.units import to_purchase_unit

Colours = Mapping[str, int]


class Purchase(Contract):
    """One lot of a material. Quantities are in the purchase unit; money is for the whole lot."""

    colour: str | None
    """None where one lot serves every colour."""
    need: Number
    """With waste, and in whole packs."""
    bought: Number
    shortfall: Number
    """What is bought only to reach the MOQ."""
    price: Number
    """At the break for the quantity bought, in the sheet's currency."""
    cost: Number
    surcharge: Number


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
    moq_surcharge: Number
    """For the order."""
    unit_cost: Number


@precise
def true_cost(sheet: CostSheet) -> TrueCost:
    quantity = _count_garments(sheet.colours)
    if not sheet.materials:
        raise BrainError(say("costing.no_materials"))
    lines = [
        cost_material(line, sheet.colours, sheet.currency, sheet.rates, sheet.materials)
        for line in sheet.materials
    ]
    labour = cost_labour(sheet.labour, sheet.currency, sheet.rates)
    extras = [cost_extra(extra, sheet.colours, sheet.currency, sheet.rates) for extra in sheet.extras]

    materials = add_up(line.per_garment for line in lines)
    surcharge = add_up(line.moq_surcharge for line in lines)
    defect = materials * sheet.defect
    unit_cost = materials + surcharge / quantity + defect + labour + add_up(extras)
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
            ExtraCost(name=extra.name, per_garment=amount, share=amount / unit_cost)
            for extra, amount in zip(sheet.extras, extras, strict=True)
        ],
        moq_surcharge=surcharge,
        unit_cost=unit_cost,
    )


@precise
def cost_material(
    line: MaterialLine, colours: Colours, currency: str, rates: Rates, beside: Sequence[MaterialLine] = ()
) -> MaterialCost:
    """`beside` is the sheet's lines, this one included, of which some may be the same article."""
    quantity = _count_garments(colours)
    per, needs = _needs(line, colours)
    together = [_needs(twin, colours)[1] for twin in _bought_with(line, beside)] or [needs]
    purchases = []
    for colour, need in needs.items():
        whole = add_up(lot[colour] for lot in together)
        purchases.append(_share_of(_buy(line, colour, whole, currency, rates), need / whole))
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
def cost_labour(labour: Labour, currency: str, rates: Rates) -> Decimal:
    """Per garment."""
    if not labour.sam:
        raise BrainError(say("costing.no_sam"))
    if not labour.cost_per_minute:
        raise BrainError(say("costing.no_minute_cost"))
    if not labour.efficiency:
        raise BrainError(say("costing.no_efficiency"))
    cut_and_make = labour.sam * labour.cost_per_minute / labour.efficiency
    return exchange(cut_and_make, labour.currency or currency, currency, rates)


@precise
def cost_extra(extra: Extra, colours: Colours, currency: str, rates: Rates) -> Decimal:
    """Per garment."""
    quantity = _count_garments(colours)
    if extra.amount is None:
        raise BrainError(say("costing.no_amount", extra=extra.name))
    amount = exchange(extra.amount, extra.currency or currency, currency, rates)
    match extra.basis:
        case "piece":
            return amount
        case "dozen":
            return amount / 12
        case "colour":
            return amount * len(colours) / quantity
        case _:
            return amount / quantity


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
    per, with_waste = line.per or line.unit, line.consumption * (1 + line.waste)
    lots: dict[str | None, int] = (
        dict(colours.items()) if line.per_colour else {None: _count_garments(colours)}
    )
    return per, {
        lot: to_purchase_unit(with_waste * garments, line.unit, per, line) for lot, garments in lots.items()
    }


def _bought_with(line: MaterialLine, beside: Sequence[MaterialLine]) -> list[MaterialLine]:
    twins = [other for other in beside if line.article and other.article == line.article]
    offer = {"price", "currency", "per", "breaks", "moq", "per_colour", "buyer_supplied"}
    for twin in twins:
        if twin.model_dump(include=offer) != line.model_dump(include=offer):
            raise BrainError(say("costing.article_differs", material=line.name, other=twin.name))
    return twins


def _share_of(lot: Purchase, share: Decimal) -> Purchase:
    amounts = ("need", "bought", "shortfall", "cost", "surcharge")
    return lot.model_copy(update={name: getattr(lot, name) * share for name in amounts})


def _buy(line: MaterialLine, colour: str | None, need: Decimal, currency: str, rates: Rates) -> Purchase:
    bought = max(need, line.moq) if line.moq and not line.buyer_supplied else need
    if line.pack:
        need, bought = whole_packs(need), whole_packs(bought)
    price = _price_for(line, bought, currency, rates)
    return Purchase(
        colour=colour,
        need=need,
        bought=bought,
        shortfall=bought - need,
        price=price,
        cost=need * price,
        surcharge=(bought - need) * price,
    )


def _price_for(line: MaterialLine, bought: Decimal, currency: str, rates: Rates) -> Decimal:
    if line.buyer_supplied or line.price is None:
        return Decimal(0)
    breaks = {step.minimum: step.price for step in line.breaks}
    if len(breaks) < len(line.breaks):
        raise BrainError(say("costing.repeated_break", material=line.name))
    reached = [minimum for minimum in breaks if minimum <= bought]
    price = breaks[max(reached)] if reached else line.price
    return exchange(price, line.currency or currency, currency, rates)
