"""Processes, fixed costs and finance, for one garment."""

from collections.abc import Mapping
from decimal import Decimal

from brain_contracts.messages import BrainError, say
from vinmake.costing.arithmetic import precise
from vinmake.costing.money import Rates, exchange
from vinmake.costing.sheet import SHARE_BASES, Extra, Finance

BANK_YEAR_DAYS = 360


@precise
def cost_extra(
    extra: Extra, colours: Mapping[str, int], currency: str, rates: Rates, materials: Decimal | None = None
) -> Decimal:
    """`materials` is their cost for one garment, without MOQ surcharges."""
    quantity = sum(colours.values())
    if quantity <= 0:
        raise BrainError(say("costing.no_garments"))
    check_extra(extra)
    assert extra.amount is not None
    if extra.basis == "price":
        return Decimal(0)
    if extra.basis == "materials":
        if materials is None:
            raise BrainError(say("costing.no_materials"))
        return materials * extra.amount
    screens = (extra.screens or 0) * (extra.screen_fee or Decimal(0))
    amount = _run_rate(extra, extra.amount, len(colours), quantity) + screens / quantity
    return exchange(amount, extra.currency or currency, currency, rates)


def check_extra(extra: Extra) -> None:
    if extra.amount is None:
        raise BrainError(say("costing.no_amount", extra=extra.name))
    if extra.basis in SHARE_BASES and extra.amount >= 1:
        raise BrainError(say("costing.share_too_large", name=extra.name))
    if extra.basis in SHARE_BASES and extra.screens:
        raise BrainError(say("costing.screens_on_share", extra=extra.name))
    if extra.basis == "kg" and extra.weight_kg is None:
        raise BrainError(say("costing.no_weight", extra=extra.name))
    if extra.basis == "stitches" and extra.stitches is None:
        raise BrainError(say("costing.no_stitches", extra=extra.name))
    if (extra.screens is None) != (extra.screen_fee is None):
        raise BrainError(say("costing.half_of_screens", extra=extra.name))


@precise
def cost_finance(finance: Finance, materials: Decimal, surcharge: Decimal) -> Decimal:
    if (finance.annual_rate is None) != (finance.days is None):
        raise BrainError(say("costing.half_of_finance"))
    interest = (materials + surcharge) * (finance.annual_rate or 0) * (finance.days or 0) / BANK_YEAR_DAYS
    return interest + materials * (finance.bank_charges or 0)


def _run_rate(extra: Extra, amount: Decimal, colours: int, quantity: int) -> Decimal:
    match extra.basis:
        case "dozen":
            return amount / 12
        case "colour":
            return amount * colours / quantity
        case "order":
            return amount / quantity
        case "kg":
            return amount * (extra.weight_kg or 0)
        case "stitches":
            return amount * (extra.stitches or 0) / extra.stitch_unit
        case _:
            return amount
