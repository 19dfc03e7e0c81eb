"""The quotation as a buyer may see it.

The PDF and the reply are built from these types alone. They have no field for a cost, a margin, a supplier
or another client, and must never gain one.
"""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from brain_contracts.base import Amount, Contract, CurrencyCode, Garments, PositiveAmount, Share
from brain_contracts.messages import Language, Message
from brain_contracts.units import Incoterm


class Party(Contract):
    name: str
    address: str = ""
    contact: str = ""


class Letterhead(Contract):
    logo: (
        Annotated[str, Field(max_length=300_000, pattern=r"^data:image/png;base64,[A-Za-z0-9+/=]+$")] | None
    ) = None
    colour: Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")] = "#17455c"
    details: Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*$")] = ""
    """Under the address: a telephone, website or tax number."""
    conditions: dict[Language, Annotated[str, Field(max_length=5000, pattern=r"^[^\x00]*$")]] = {}
    """Printed on every quotation."""

    def conditions_in(self, language: Language) -> str:
        """A condition in another language still binds, where one that is left out does not."""
        written = [self.conditions.get(language), self.conditions.get("en"), *self.conditions.values()]
        return next((text.strip() for text in written if text and text.strip()), "")


class QuotedTier(Contract):
    quantity: Garments
    colours: dict[str, int] = {}
    """Empty where no colour was named."""
    unit_price: PositiveAmount
    total: PositiveAmount
    """Before VAT."""
    vat: Amount | None = None
    total_with_vat: PositiveAmount | None = None


class QuotedItem(Contract):
    style_ref: str | None
    description: str
    fabric: str = ""
    includes: list[str] = []
    """Washes, prints, embroidery and tests that the price holds."""
    size_ratio: dict[str, int] = {}
    tiers: list[QuotedTier]
    """Alternatives, which are never added together."""
    assumptions: list[Message] = []


class UnquotedItem(Contract):
    style_ref: str | None
    description: str
    reason: Literal["declined", "to_follow"]


class BuyerQuotation(Contract):
    number: str
    revision: int
    language: Language
    issued_on: date
    valid_until: date
    seller: Party
    buyer: Party
    currency: CurrencyCode
    incoterm: Incoterm
    named_place: str
    deposit: Share
    payment_terms: str | None = None
    """Replaces the usual sentence, which asks for the deposit and then the balance against shipment."""
    lead_time_days: int
    vat_rate: Share | None = None
    items: list[QuotedItem]
    unquoted: list[UnquotedItem] = []
    notes: str = ""

    @property
    def indicative(self) -> bool:
        return any(item.assumptions for item in self.items)
