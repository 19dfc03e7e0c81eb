"""A price as a supplier wrote it. What was not certain is left empty, or has a doubt."""

from datetime import date
from typing import Literal

from brain_contracts.base import Contract, Number
from brain_contracts.messages import Message
from brain_contracts.units import PurchaseUnit, Unit
from vinmake.cutmake.price_book import Article, Offer


class OfferedTerms(Contract):
    moq: Number | None = None
    moq_unit: PurchaseUnit | None = None
    per_colour: bool | None = None
    pack: Number | None = None
    pack_unit: Unit | None = None
    lead_time_days: int | None = None
    valid_until: date | None = None


class Doubt(Contract):
    about: Literal["amount", "valid_until", "moq", "target"]
    """Setting this field settles it. So does confirming the proposal."""
    message: Message


class Quote(Contract):
    words: str
    """The sentence or row, as it was written."""
    source: Message
    subject: str
    """The words that say what is priced."""
    number: int | None = None
    """The figure that its line starts with."""
    beside: int | None = None
    """The number of our own line, where it was typed after or under that."""
    amount: Number | None = None
    currency: str | None = None
    sign: str | None = None
    """A sign such as $, where nothing in the mail says which currency it is."""
    per: PurchaseUnit | None = None
    terms: OfferedTerms = OfferedTerms()
    article: Article | None = None
    """With `offer`, the whole of a table's row."""
    offer: Offer | None = None
    doubts: list[Doubt] = []
