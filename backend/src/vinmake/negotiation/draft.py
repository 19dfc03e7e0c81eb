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
    """With the margin that this quantity keeps when its cost changes."""


class CostBasis(Contract):
    sheet: CostSheet
    rates: Rates
    has_newer_rates: bool = False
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
    """What is to change in the BOM. All staff will see it."""
    is_won: bool = False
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
    is_closed: bool
    quoted_terms: PlannedTerms
    terms: PlannedTerms
    margin_floor: Number
    styles: list[StyleChange]
    mail_ids: list[UUID] = []
    questions: list[Question] = []
    changes: list[Message] = []
    stages: list[str] = []
    """The cards that will follow."""

    def set_terms(self, **changed: object) -> None:
        before, self.terms = self.terms, self.terms.model_copy(update=changed)
        for style in self.styles if before.basis != self.terms.basis else []:
            style.offer.prices, style.targets = {}, {}

    def reopens(self, style: StyleChange) -> bool:
        """Where everything is decided and only the terms change, they change for every style."""
        return style.is_changed or (self.is_closed and not any(each.is_changed for each in self.styles))

    @property
    def has_new_basis(self) -> bool:
        return self.terms.basis != self.quoted_terms.basis
