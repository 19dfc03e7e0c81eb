"""What a cost and a price are worked out from.

A figure that nobody has given yet is None, so that a card can hold an unfinished line. Costing refuses it.
"""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from brain_contracts.base import Amount, Contract, CurrencyCode, Garments, Name, PositiveAmount, Share
from brain_contracts.units import Incoterm, PurchaseUnit, Unit
from vinmake.costing.money import Rates

SMALLEST_FIGURE = Decimal("1e-12")


def _not_vanishing(value: Decimal) -> Decimal:
    if 0 < value < SMALLEST_FIGURE:
        raise ValueError(f"must not be below {SMALLEST_FIGURE:f}")
    return value or Decimal(0)


Figure = Annotated[Amount, AfterValidator(_not_vanishing)]
PositiveFigure = Annotated[PositiveAmount, AfterValidator(_not_vanishing)]
Portion = Annotated[Share, AfterValidator(_not_vanishing)]
Allowance = Annotated[Share, Field(lt=1), AfterValidator(_not_vanishing)]
"""Stops short of 1, which as a waste or a tax is always a slip for 1%."""
Premium = Annotated[Share, Field(lt=Decimal("0.1")), AfterValidator(_not_vanishing)]
"""Cargo premiums are fractions of one per cent, so 0.3 is a slip for 0.3%."""

Basis = Literal["piece", "dozen", "colour", "order", "materials", "price"]
SHARE_BASES: frozenset[Basis] = frozenset({"materials", "price"})
"""On these the amount is a share, such as 0.03, and has no currency."""
FreightMode = Literal["air", "lcl", "fcl"]
MoqPolicy = Literal["buy_up", "flat", "percent", "waived"]
DutyBase = Literal["CIF", "FOB"]


class PriceBreak(Contract):
    minimum: PositiveFigure
    """In the purchase unit."""
    price: PositiveFigure


class MaterialLine(Contract):
    name: Name
    consumption: Figure | None = None
    """Per garment, before waste, in `unit`."""
    unit: Unit | None = None
    waste: Allowance = Decimal(0)
    price: Figure | None = None
    """For one `per`."""
    currency: CurrencyCode | None = None
    """None is the sheet's currency, here and on labour and extras."""
    per: PurchaseUnit | None = None
    breaks: Annotated[list[PriceBreak], Field(max_length=50)] = []
    moq: Figure | None = None
    """In the purchase unit; for each colour where the material is bought `per_colour`."""
    per_colour: bool = False
    pack: PositiveFigure | None = None
    """How many of `unit` one `per` holds. Packs are bought whole."""
    gsm: PositiveFigure | None = None
    width_cm: PositiveFigure | None = None
    """The full width, which is what the mill weighs."""
    article: Name | None = None
    """Lines that name the same article are bought together, so its MOQ, packs and breaks count once."""
    buyer_supplied: bool = False
    """The only way for a material to cost nothing."""


class Labour(Contract):
    sam: Figure | None = None
    cost_per_minute: Figure | None = None
    efficiency: Portion | None = None
    currency: CurrencyCode | None = None


class Extra(Contract):
    name: Name
    amount: Figure | None = None
    basis: Basis
    currency: CurrencyCode | None = None


class CostSheet(Contract):
    currency: CurrencyCode
    rates: Rates = {}
    colours: Annotated[dict[Name, Garments], Field(max_length=200)]
    materials: Annotated[list[MaterialLine], Field(max_length=1000)]
    defect: Allowance = Decimal(0)
    """A share of the materials, without their MOQ surcharges."""
    labour: Labour
    extras: Annotated[list[Extra], Field(max_length=200)] = []


class Terms(Contract):
    """Amounts are for the whole order, in the cost's currency. What the incoterm does not hold is unused."""

    incoterm: Incoterm = "FOB"
    fob_charges: Figure | None = None
    """The trucking, export clearance and loading in the cost, which EXW takes out again."""
    freight: Figure | None = None
    insurance: Premium | None = None
    """On 110% of the CIF value."""
    destination: Figure | None = None
    duty: Allowance | None = None
    duty_base: DutyBase | None = None
    import_tax: Allowance | None = None
    """On the customs value plus duty."""


class Pricing(Contract):
    """How a cost becomes a price. Margin and commission are shares of the price, not of the cost."""

    quote_currency: CurrencyCode | None = None
    """None is the cost's currency."""
    margin: Portion | None = None
    commission: Portion = Decimal(0)
    unit_price: PositiveFigure | None = None
    """Overrides the final price, in the quote currency and before VAT. The margin is then derived."""
    terms: Terms = Terms()
    vat: Allowance | None = None
    deposit: Portion = Decimal(0)


class PricedSheet(Pricing, CostSheet):
    """The file that `brain cost` reads."""
