"""What a manager decided should change in a quotation. The cost and quotation cards start from it."""

from uuid import UUID

from brain_contracts.base import Contract, CurrencyCode, Number
from brain_contracts.units import Incoterm


class PlannedTerms(Contract):
    incoterm: Incoterm
    named_place: str
    currency: CurrencyCode
    valid_days: int

    @property
    def basis(self) -> object:
        """A price for one term, place or currency says nothing of the price for another."""
        return self.incoterm, self.named_place.casefold().split(), self.currency


class PlannedItem(Contract):
    swaps: dict[str, UUID] = {}
    """For a line of the BOM, the material of the price book to buy instead."""
    note: str = ""
    """What is to change in the BOM. All staff see it."""
    prices: dict[int, Number] = {}
    """Final unit prices, by quantity."""


class Plan(Contract):
    terms: PlannedTerms
    items: dict[UUID, PlannedItem]
    """Those that change. For prices, the newest plan holds all that is still wanted."""
