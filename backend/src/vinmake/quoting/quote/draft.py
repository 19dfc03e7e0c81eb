"""The quotation card's draft. It bears costs; `buyer_view` makes from it the only part that a buyer sees."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from brain_contracts.base import Contract, CurrencyCode, Line, Number, Prose
from brain_contracts.garments import Category
from brain_contracts.messages import Language, Message
from brain_contracts.quotation import Party, UnquotedItem
from brain_contracts.units import Incoterm
from vinmake.costing.history import Comparison
from vinmake.costing.price import Price
from vinmake.costing.sheet import Allowance, DutyBase, Portion, Premium
from vinmake.cutmake.specs import CostedTier, CostPart
from vinmake.quoting.exchange import NeededRate
from vinmake.quoting.explanations import Explanation
from vinmake.quoting.figures import Sourced
from vinmake.runtime.settings import Currency

Days = Annotated[int, Field(ge=1, le=730)]

HANDED_OVER_HERE: frozenset[Incoterm] = frozenset({"EXW", "FCA", "FOB"})
"""Under these the named place is on the factory's side. Under the others it is the buyer's."""

ROUTE_TERMS = frozenset({"insurance", "duty_base", "import_tax"})
"""The terms that hold for one route only, as freight, destination charges and duty do."""


class QuoteTerms(Contract):
    incoterm: Incoterm = "FOB"
    named_place: Line = ""
    currency: Currency = "USD"
    language: Language = "en"
    deposit: Portion = Decimal("0.30")
    payment_terms: Line | None = None
    lead_time_days: Days | None = None
    valid_days: Days = 30
    domestic: bool = False
    vat: Allowance | None = None
    insurance: Premium | None = None
    duty_base: DutyBase | None = None
    import_tax: Allowance | None = None
    notes: Prose = ""

    def same_route_as(self, earlier: "QuoteTerms") -> bool:
        """Naming a place for the first time, or respacing or recasing it, moves nothing."""
        place, before = (terms.named_place.casefold().split() for terms in (self, earlier))
        return self.incoterm == earlier.incoterm and (not before or place == before)

    def same_price_basis_as(self, earlier: "QuoteTerms") -> bool:
        return self.currency == earlier.currency and self.same_route_as(earlier)


class PastQuote(Contract):
    rfq_id: UUID
    cost_id: UUID
    number: str
    label: str
    quoted_on: date
    tier: CostedTier
    fob_price: Number
    margin: Number


class Driver(Contract):
    """How much of the gap from the usual FOB price one part accounts for, per garment."""

    part: CostPart | Literal["margin"]
    difference: Number


class QuoteTier(Contract):
    id: int
    """The quantity."""
    cost: CostedTier
    override: Sourced = Sourced()
    """A final unit price in the quotation's currency. It stays, and the margin is derived from it."""
    freight: Sourced = Sourced()
    """With `destination`, for the whole order and in the cost's currency."""
    destination: Sourced = Sourced()
    price: Price | None = None
    fob_price: Number | None = None
    """In the cost's currency, for comparing with the past."""
    problem: Message | None = None
    comparison: Comparison | None = None
    drivers: list[Driver] = []


class QuoteItem(Contract):
    id: UUID
    cost_id: UUID
    style_ref: str | None
    description: str
    category: Category
    fabric: str
    includes: list[str]
    buyer_supplies: list[str]
    size_ratio: dict[str, int]
    assumptions: list[Message]
    target_price: Number | None
    target_currency: CurrencyCode | None
    margin: Sourced
    commission: Sourced
    duty: Sourced = Sourced()
    tiers: list[QuoteTier]
    history: list[PastQuote]
    explanation: Explanation | None = None

    @property
    def label(self) -> str:
        return self.style_ref or self.description


class QuoteDraft(Contract):
    rfq_id: UUID
    number: str
    revision: int
    issued_on: date
    seller: Party
    buyer: Party
    cost_currency: CurrencyCode
    terms: QuoteTerms
    sources: dict[str, Message]
    """Where each field of `terms` came from."""
    ship_by: date | None
    material_lead_days: int | None
    rates: list[NeededRate] = []
    margin_floor: Number
    keep_margins: bool = False
    """Whether typed margins become this client's rule for each category."""
    items: list[QuoteItem]
    unquoted: list[UnquotedItem]
    can_ask_model: bool = False
    """Whether the card offers to have it explained."""

    def is_persons(self, field: str) -> bool:
        return field in self.sources and self.sources[field].code == "source.person"
