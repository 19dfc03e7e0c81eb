"""The revision card's draft. It holds each style's cost sheet, so its figures depend on nothing else."""

from datetime import date
from typing import Literal
from uuid import UUID

from brain_contracts.base import Contract, Number
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from brain_contracts.questions import Question
from vinmake.costing.money import Rates
from vinmake.costing.sheet import CostSheet, MaterialLine, Pricing
from vinmake.cutmake.plans import PlannedTerms
from vinmake.cutmake.specs import Order

Rework = Literal["bom", "cost"]


class Swap(Contract):
    """Another supplier's equivalent, for all the lines that are bought as one article."""

    id: str
    material_id: UUID
    line_ids: list[str]
    lines: dict[int, MaterialLine]
    """By their place in the sheet."""
    rates: Rates
    label: Message


class AsQuoted(Contract):
    price: Number
    unit_cost: Number | None = None
    pricing: Pricing | None = None


class CostBasis(Contract):
    sheet: CostSheet
    rates: Rates
    margin: Number
    """The one that the last revision was priced on."""
    swaps: list[Swap]
    has_newer_prices: bool


class CounterOffer(Contract):
    """All that a lever can move."""

    order: Order
    quantity: int
    """The tier that is being argued over."""
    swaps: list[str] = []
    prices: dict[int, Number] = {}


class Forecast(Contract):
    unit_cost: Number
    price: Number
    margin: Number
    break_even: Number
    margin_at_target: Number | None
    cost_to_cut: Number | None
    """For the target to keep the usual margin."""


class Lever(Contract):
    id: str
    label: Message
    offer: CounterOffer
    forecast: Forecast
    saving: Number
    """Off the unit price at the usual margin or, where the margin gives way, off the price as it stands."""


class StyleChange(Contract):
    id: UUID
    label: str
    quoted: dict[int, AsQuoted]
    approved_order: Order
    approved_files: list[FileRef]
    basis: CostBasis | None
    """None while the style has no approved cost."""
    offer: CounterOffer
    targets: dict[int, Number] = {}
    files: list[FileRef]
    rework: Rework | None = None
    alternative: str | None = None
    """Its name, where the changes are offered beside the style as it was."""
    notes: str = ""
    target: Number | None = None
    is_changed: bool = False
    forecast: Forecast | None = None
    levers: list[Lever] = []
    problem: Message | None = None

    @property
    def needs_a_bom(self) -> bool:
        return self.rework == "bom" or self.files != self.approved_files

    @property
    def needs_a_cost(self) -> bool:
        return (
            bool(self.needs_a_bom or self.rework or self.offer.swaps)
            or self.offer.order != self.approved_order
        )

    def bring_up_to_date(self) -> None:
        # A buyer who names a price for one quantity would take it for a larger one.
        named = [quantity for quantity in self.targets if quantity <= self.offer.quantity]
        self.target = self.targets[max(named)] if named else None
        self.is_changed = self.needs_a_cost or bool(self.offer.prices) or self.alternative is not None


class RevisionDraft(Contract):
    rfq_id: UUID
    number: str
    revision: int
    """The one that is being answered."""
    valid_until: date
    is_imported: bool
    quoted_terms: PlannedTerms
    terms: PlannedTerms
    margin_floor: Number
    styles: list[StyleChange]
    mail_ids: list[UUID] = []
    questions: list[Question] = []
    changes: list[Message] = []
    stages: list[str] = []
    """The cards that will follow."""

    @property
    def has_new_basis(self) -> bool:
        """A price for one term, place or currency says nothing of the price for another."""
        now, before = (
            (each.incoterm, each.named_place.casefold().split(), each.currency)
            for each in (self.terms, self.quoted_terms)
        )
        return now != before
