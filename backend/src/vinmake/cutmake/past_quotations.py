"""Quotations from before Brain. They have prices and no BOM, cost or PDF."""

from datetime import date
from typing import Literal

from brain_contracts.base import Contract, Garments, Line, Name, PositiveAmount
from brain_contracts.garments import Category
from brain_contracts.units import Incoterm
from vinmake.costing.money import Currency


class PastLine(Contract):
    style_ref: Line | None
    description: Line
    category: Category
    prices: dict[Garments, PositiveAmount]
    """The unit price at each quantity."""
    unit_cost: PositiveAmount | None = None
    """In the quotation's currency."""
    outcome: Literal["won", "lost", "dropped"] | None = None
    reason: Line = ""


class PastQuotation(Contract):
    number: Name | None
    quoted_on: date
    valid_until: date | None
    currency: Currency
    incoterm: Incoterm
    named_place: Line = ""
    lines: list[PastLine]
