"""What each approved version holds."""

import hashlib
import json
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from brain_contracts.base import Contract, CurrencyCode, Garments, Line, Name, Number, PositiveAmount, Prose
from brain_contracts.bom_agent import BomLine, Material, PackSummary, SewingMinutes
from brain_contracts.garments import Category, Process
from brain_contracts.mail import Address, StyleRequest
from brain_contracts.messages import Language, Message
from brain_contracts.provenance import FileRef
from brain_contracts.units import Incoterm
from vinmake.costing.history import split
from vinmake.costing.money import Currency
from vinmake.costing.sheet import CostSheet
from vinmake.cutmake.exchange_rates import ExchangeRate

UNNAMED_COLOUR = "-"
"""The one lot that an order is costed as, where the buyer named no colour."""

CostPart = Literal["main_fabric", "other_fabrics", "trims", "packaging", "moq", "defect", "labour", "extras"]


class RequestedTerms(Contract):
    season: Line | None = None
    incoterm: Incoterm | None = None
    named_place: Line | None = None
    currency: Currency | None = None
    quote_by: date | None = None
    ship_by: date | None = None


class Request(Contract):
    """An RFQ as it was confirmed."""

    sender: Address | None
    sender_verified: bool = True
    company: str | None
    language: Language
    terms: RequestedTerms
    packs: list[PackSummary]


class RequestedItem(Contract):
    style: StyleRequest
    packs: list[PackSummary] = []
    questions: list[Message] = []
    edited_by: str | None = None
    repeats: UUID | None = None
    """The item that a person chose to start from."""


class Colourway(Contract):
    name: Name
    quantity: Garments | None = None
    """In the smallest tier. Larger tiers keep the same proportions."""


class Order(Contract):
    tiers: Annotated[list[Garments], Field(max_length=12)] = []
    """Alternative quantities, ascending."""
    colourways: Annotated[list[Colourway], Field(max_length=100)] = []

    def colours_at(self, quantity: int) -> dict[str, int]:
        weights = {colourway.name: colourway.quantity or 1 for colourway in self.colourways}
        return split(quantity, weights or {UNNAMED_COLOUR: 1})


class ItemSpec(Contract):
    style_ref: Line | None = None
    description: Line = ""
    season: Line | None = None
    category: Category | None = None
    order: Order = Order()
    quantity_assumed: bool = False
    """The buyer gave none, so the quotation is indicative."""
    size_ratio: dict[Name, Garments] = {}
    target_price: PositiveAmount | None = None
    target_currency: CurrencyCode | None = None
    notes: Prose = ""
    files: list[FileRef] = []

    @property
    def label(self) -> str:
        return " · ".join(filter(None, [self.style_ref, self.description]))

    @property
    def bom_basis(self) -> str:
        """Changes exactly when an approved BOM stops being valid."""
        return _digest([self.category, sorted(file.sha256 for file in self.files)])

    @property
    def order_basis(self) -> str:
        """Changes exactly when the colours or quantities make an approved cost invalid."""
        return _digest(self.order.model_dump(mode="json"))


class Bom(Contract):
    category: Category
    template_version: str | None
    lines: list[BomLine]
    dropped: list[BomLine] = []
    as_drafted: dict[str, Material] = {}
    """Each line that a person settled, as it was before. It tells whether a new reading undoes their edit."""
    processes: list[Process] = []
    sewing_minutes: SewingMinutes | None = None


class CostedTier(Contract):
    quantity: int
    colours: dict[str, int]
    unit_cost: Number
    parts: dict[CostPart, Number]
    fob_charges: Number = Decimal(0)
    """For the order: the trucking and export papers within the cost, which EXW leaves out."""
    fob_charges_vary: bool = False
    """They grow with the quantity."""


class ApprovedCost(Contract):
    sheet: CostSheet
    """For the smallest tier. The others differ only in `colours`."""
    tiers: list[CostedTier]
    price_ids: list[UUID]
    rates: list[ExchangeRate]
    commission: Number | None = None
    material_lead_days: int | None = None
    prices_valid_until: date | None = None
    """When the first of its material prices runs out."""
    includes: list[str] = []
    buyer_supplies: list[str] = []


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]
