"""What a manager decided should change in a quotation. The cost and quotation cards start from it."""

from uuid import UUID

from brain_contracts.base import Contract, CurrencyCode, Number
from brain_contracts.units import Incoterm


class PlannedTerms(Contract):
    incoterm: Incoterm
    named_place: str
    currency: CurrencyCode
    valid_days: int


class PlannedItem(Contract):
    swaps: dict[str, UUID] = {}
    """For a line of the BOM, the material of the price book to buy instead."""
    margin: Number | None = None
    """For the quantities whose cost changes."""
    prices: dict[int, Number] = {}
    """Final unit prices, by quantity."""


class Plan(Contract):
    terms: PlannedTerms
    items: dict[UUID, PlannedItem]
    """Only those that change."""
