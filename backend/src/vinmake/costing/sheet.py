"""What a cost and a price are worked out from.

A figure that nobody has given yet is None, so that a card can hold an unfinished line. Costing refuses it.
"""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from brain_contracts.base import Amount, Contract, CurrencyCode, Garments, Name, PositiveAmount, Share
from brain_contracts.units import Incoterm, PurchaseUnit, Unit
from vinmake.costing.arithmetic import add_up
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
ExtraBasis = Literal[Basis, "kg", "stitches"]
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
    shrink_length: Allowance = Decimal(0)
    shrink_width: Allowance = Decimal(0)
    price: Figure | None = None
    """For one `per`."""
    currency: CurrencyCode | None = None
    """None is the sheet's currency, here and on labour and extras."""
    per: PurchaseUnit | None = None
    breaks: Annotated[list[PriceBreak], Field(max_length=50)] = []
    moq: Figure | None = None
    """In the purchase unit; for each colour where the material is bought `per_colour`."""
    order_moq: Figure | None = None
    """For all colours together."""
    moq_policy: MoqPolicy = "buy_up"
    moq_fee: Figure | None = None
    """For a lot under the MOQ: an amount where the policy is `flat`, a share of its cost for `percent`."""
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


class EfficiencyStep(Contract):
    from_quantity: Garments
    efficiency: Portion


class Labour(Contract):
    sam: Figure | None = None
    cost_per_minute: Figure | None = None
    efficiency: Portion | None = None
    """For an order that reaches no band."""
    bands: Annotated[list[EfficiencyStep], Field(max_length=50)] = []
    flat: PositiveFigure | None = None
    """A subcontractor's CM for one garment, in place of all the above."""
    currency: CurrencyCode | None = None

    def efficiency_at(self, quantity: int) -> Decimal | None:
        reached = [band for band in self.bands if band.from_quantity <= quantity]
        return max(reached, key=lambda band: band.from_quantity).efficiency if reached else self.efficiency


class ProcessMeasures(Contract):
    """What a wash, a print or an embroidery is charged by."""

    weight_kg: PositiveFigure | None = None
    """Of one garment."""
    stitches: PositiveFigure | None = None
    stitch_unit: PositiveFigure = Decimal(1000)
    """How many stitches the amount pays for."""
    screens: Annotated[int, Field(ge=1, le=1000)] | None = None
    screen_fee: Figure | None = None
    """For each screen, once in the order."""


class Extra(ProcessMeasures):
    name: Name
    amount: Figure | None = None
    basis: ExtraBasis
    currency: CurrencyCode | None = None


class Finance(Contract):
    annual_rate: Allowance | None = None
    days: Figure | None = None
    """For which the materials, with their MOQ surcharges, are paid before the buyer pays."""
    bank_charges: Allowance | None = None
    """A share of the materials."""


class CostSheet(Contract):
    currency: CurrencyCode
    rates: Rates = {}
    colours: Annotated[dict[Name, Garments], Field(max_length=200)]
    materials: Annotated[list[MaterialLine], Field(max_length=1000)]
    defect: Allowance = Decimal(0)
    """A share of the materials, without their MOQ surcharges."""
    labour: Labour
    extras: Annotated[list[Extra], Field(max_length=200)] = []
    finance: Finance | None = None

    @property
    def share_of_price(self) -> Decimal:
        """What the extras on the price take of it. The unit cost cannot hold them, so pricing must."""
        return add_up(extra.amount for extra in self.extras if extra.basis == "price" and extra.amount)


class Carton(Contract):
    garments: Garments
    length_cm: PositiveFigure
    width_cm: PositiveFigure
    height_cm: PositiveFigure
    gross_kg: PositiveFigure


class FreightRate(Contract):
    mode: FreightMode
    rate: PositiveFigure
    """By air for a chargeable kg, by LCL for a m³ or tonne, by FCL for a container."""
    currency: CurrencyCode | None = None
    minimum: Figure | None = None
    container_m3: PositiveFigure | None = None


class Terms(Contract):
    """Amounts are for the whole order, in the cost's currency. What the incoterm does not hold is unused."""

    incoterm: Incoterm = "FOB"
    fob_charges: Figure | None = None
    """The trucking, export clearance and loading in the cost, which EXW takes out again."""
    fob_charges_for: Garments | None = None
    """The quantity that the amount was given for, where another pays in proportion. Likewise for freight."""
    freight: Figure | None = None
    freight_for: Garments | None = None
    freight_rate: FreightRate | None = None
    """With `carton`, it gives the freight where no amount does."""
    carton: Carton | None = None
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
    charges: Figure = Decimal(0)
    """The cost's `share_of_price`."""
    unit_price: PositiveFigure | None = None
    """Overrides the final price, in the quote currency and before VAT. The margin is then derived."""
    terms: Terms = Terms()
    vat: Allowance | None = None
    deposit: Portion = Decimal(0)

    @property
    def paid_away(self) -> Decimal:
        """The share of the price that goes to others."""
        return self.commission + self.charges


class PricedSheet(Pricing, CostSheet):
    """The file that `brain cost` reads."""

    @property
    def paid_away(self) -> Decimal:
        return super().paid_away + self.share_of_price
