"""The quotation card's draft. It bears costs; `buyer_view` makes from it the only part that a buyer sees."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from brain_contracts.base import Contract, CurrencyCode, Line, Number, Prose
from brain_contracts.garments import Category
from brain_contracts.messages import Language, Message
from brain_contracts.quotation import Letterhead, Party, UnquotedItem
from brain_contracts.units import Incoterm
from vinmake.costing.freight import Shipment
from vinmake.costing.history import Comparison
from vinmake.costing.incoterms import NEEDED_FIGURES
from vinmake.costing.money import Currency
from vinmake.costing.price import Price
from vinmake.costing.sheet import Allowance, Carton, DutyBase, Portion, Premium
from vinmake.cutmake.rates import Country, DutyRate, FreightZone, HsCode
from vinmake.cutmake.specs import CostedTier, CostPart
from vinmake.quoting.exchange import NeededRate
from vinmake.quoting.explanations import Explanation
from vinmake.quoting.figures import Sourced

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

    def needs(self, figure: str) -> bool:
        return figure in NEEDED_FIGURES[self.incoterm]

    def same_route_as(self, earlier: "QuoteTerms") -> bool:
        """Naming a place for the first time, or respacing or recasing it, moves nothing."""
        place, before = (terms.named_place.casefold().split() for terms in (self, earlier))
        return self.incoterm == earlier.incoterm and (not before or place == before)

    def same_price_basis_as(self, earlier: "QuoteTerms") -> bool:
        return self.currency == earlier.currency and self.same_route_as(earlier)


class ImportedTier(Contract):
    quantity: int
    unit_cost: Number | None


class PastQuote(Contract):
    rfq_id: UUID
    cost_id: UUID
    """For a quotation from before Brain, the item's."""
    number: str
    label: str
    quoted_on: date
    tier: CostedTier | ImportedTier
    fob_price: Number
    margin: Number | None


class Driver(Contract):
    """How much of the gap from the usual FOB price one part accounts for, per garment."""

    part: CostPart | Literal["margin"]
    difference: Number


class Packing(Contract):
    """One export carton."""

    garments: Sourced = Sourced()
    length_cm: Sourced = Sourced()
    width_cm: Sourced = Sourced()
    height_cm: Sourced = Sourced()
    gross_kg: Sourced = Sourced()

    @property
    def carton(self) -> Carton | None:
        figures = {name: figure.value for name, figure in self}
        return None if None in figures.values() else Carton(**figures)


class Classification(Contract):
    code: HsCode | None = None
    source: Message | None = None
    confirmed_by: str | None = None
    """Until then it is a proposal, and no duty is looked up."""


class QuoteTier(Contract):
    id: int
    """The quantity."""
    cost: CostedTier
    override: Sourced = Sourced()
    """A final unit price in the quotation's currency. It stays, and the margin is derived from it."""
    freight: Sourced = Sourced()
    """With `destination`, for the whole order and in the cost's currency."""
    destination: Sourced = Sourced()
    shipment: Shipment | None = None
    """Where the freight is worked out from the zone's rate, and not typed."""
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
    charges: Number = Decimal(0)
    """The share of the price that the cost's percentage extras take."""
    duty: Sourced = Sourced()
    hs: Classification = Classification()
    duty_rate: DutyRate | None = None
    """Its base and import tax hold where the terms give none."""
    packing: Packing = Packing()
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
    letterhead: Letterhead = Letterhead()
    buyer: Party
    cost_currency: CurrencyCode
    terms: QuoteTerms
    sources: dict[str, Message]
    """Where each field of `terms` came from."""
    ship_by: date | None
    material_lead_days: int | None
    rates: list[NeededRate] = []
    zones: list[FreightZone] = []
    """Those to choose from, while the incoterm holds freight."""
    zone: FreightZone | None = None
    zone_chosen_by: str | None = None
    country: Country | None = None
    """Of import, where there is no zone to tell."""
    margin_floor: Number
    keep_margins: bool = False
    """Whether typed margins become this client's rule for each category."""
    items: list[QuoteItem]
    unquoted: list[UnquotedItem]
    can_ask_model: bool = False
    """Whether the card offers to have it explained."""
    plans_taken: int = 0
    """How many of the RFQ's plans for a revision have been carried onto it."""

    @property
    def import_country(self) -> str | None:
        return self.zone.country if self.zone else self.country

    @property
    def currencies(self) -> set[str]:
        charges = [name for name in ("freight", "destination") if self.terms.needs(name)]
        tiers = [tier for item in self.items for tier in item.tiers]
        all_typed = all(getattr(tier, name).settled_by for tier in tiers for name in charges)
        return {self.terms.currency, *([self.zone.currency] if self.zone and not all_typed else [])}

    def is_persons(self, field: str) -> bool:
        return field in self.sources and self.sources[field].code == "source.person"
