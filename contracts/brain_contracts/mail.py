from datetime import date, datetime
from typing import Literal

from brain_contracts.base import Contract, CurrencyCode, Garments, PositiveAmount
from brain_contracts.messages import Message
from brain_contracts.provenance import FileRef
from brain_contracts.units import Incoterm

MailKind = Literal["rfq", "followup", "supplier", "internal", "spam"]

BUYER_MATERIALS = "mail.buyer_materials"
PAYMENT_TERMS = "mail.payment_terms"
DELIVERY_PLACE = "mail.delivery_place"
STATED_TERMS = frozenset({BUYER_MATERIALS, PAYMENT_TERMS, DELIVERY_PLACE})
"""The codes of questions that quote a buyer's own term as `written`. They stay with each style."""


class Address(Contract):
    address: str
    """Bare and in lower case."""
    name: str = ""

    @property
    def domain(self) -> str:
        return self.address.rpartition("@")[2]


class Mail(Contract):
    """A mail's headers, words and documents, with nothing inferred from them."""

    message_id: str | None = None
    """With its angle brackets, as are those in `references`."""
    references: list[str] = []
    """The thread so far, oldest first."""
    sender: Address | None = None
    """The person asking: for a forwarded mail, its original sender."""
    forwarded_by: Address | None = None
    reply_to: list[Address] = []
    to: list[Address] = []
    cc: list[Address] = []
    subject: str = ""
    sent_at: datetime | None = None
    text: str = ""
    """The new words, without quoted history."""
    full_text: str = ""
    attachments: list[FileRef] = []
    excerpts: dict[str, str] = {}
    """How each document begins, by its hash, with ` | ` between the cells of a row."""
    automatic: bool = False
    """The headers mark it as a list mail, a bounce or an automatic answer."""
    authentication_failed: bool = False
    """The receiving server found that the sender's domain did not send it."""
    problems: list[Message] = []
    """Each part that could not be opened, with the cause."""


class StyleRequest(Contract):
    style_ref: str | None = None
    quantities: list[Garments] = []
    """Ascending; each is an alternative to be priced."""
    colours: dict[str, int | None] = {}
    """Garments of each colour, for the smallest quantity."""
    target_price: PositiveAmount | None = None
    currency: CurrencyCode | None = None
    description: str = ""
    """A short name for the garment, in the buyer's words."""
    size_ratio: dict[str, int] = {}
    text: str = ""
    """All that the mail says of this style alone, followed by what it says of every style."""


class MailReading(Contract):
    kind: MailKind
    confidence: float
    reasons: list[Message] = []
    language: str = "en"
    company: str | None = None
    """The sender's company, as the signature gives it."""
    styles: list[StyleRequest] = []
    season: str | None = None
    incoterm: Incoterm | None = None
    named_place: str | None = None
    currency: CurrencyCode | None = None
    """The currency that the buyer wants the quotation in."""
    quote_by: date | None = None
    ship_by: date | None = None
    questions: list[Message] = []
    """What a person must settle: each ambiguity and missing fact."""
