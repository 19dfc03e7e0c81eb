"""The shapes of the files in `data/`, which say everything that there is to say about the sample factory."""

from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from brain_contracts.access import Role
from brain_contracts.base import Contract
from brain_contracts.garments import Category, MaterialKind, ProcessKind
from brain_contracts.mail import Address
from brain_contracts.messages import Language
from brain_contracts.units import Incoterm, Unit
from vinmake.costing.sheet import Basis
from vinmake.cutmake.price_book import Article, Offer
from vinmake.cutmake.rates import QuotingRates
from vinmake.runtime.settings import Company

Stage = Literal["intake", "style", "bom", "cost", "quotation", "reply"]
PackFormat = Literal["pdf", "xlsx"]


class Buyer(Contract):
    name: str
    address: str
    contacts: list[Address]
    domestic: bool = False
    language: Language = "en"
    currency: str = "USD"
    incoterm: Incoterm = "FOB"


class Charge(Contract):
    amount: Decimal
    currency: str
    basis: Basis


class NamedCharge(Charge):
    name: str


class Costing(Contract):
    cost_per_minute: Decimal
    labour_currency: str
    efficiency: Decimal
    defect: Decimal
    waste: dict[MaterialKind, Decimal]
    overheads: dict[str, NamedCharge]


class Margin(Contract):
    client: str | None = None
    category: Category | None = None
    margin: Decimal
    commission: Decimal = Decimal(0)


class Factory(Contract):
    company: Company
    staff: dict[Role, Address]
    clients: dict[str, Buyer]
    exchange_rates: dict[int, dict[str, Decimal]]
    costing: Costing
    processes: dict[ProcessKind, Charge]
    quoting: QuotingRates
    margins: list[Margin]


class ListedArticle(Article, Offer):
    was: Decimal | None = None

    @property
    def article(self) -> Article:
        return Article(**self.model_dump(include=set(Article.model_fields)))

    @property
    def offer(self) -> Offer:
        return Offer(**self.model_dump(include=set(Offer.model_fields)))


class PriceList(Contract):
    name: str
    domain: str
    days_ago: int
    articles: list[ListedArticle]


class Block(Contract):
    sewing_minutes: Decimal
    construction: list[str]
    materials: list[tuple[str, str | None, str, Decimal, Unit]]
    measurements: list[tuple[str, Decimal, Decimal, Decimal]]
    outline: str
    seams: str
    buttons: list[int] = []


class Design(Contract):
    ref: str
    name: str
    block: Category
    cloth: str
    colours: dict[str, int]
    finish: str = ""


class Words(Contract):
    subject: str
    body: str


class Letter(Words):
    sender: Address
    cc: list[Address] = []
    language: Language = "en"
    days_ago: int = 0
    brand: str = ""
    styles: list[Design] = []
    """Those that come with a tech pack."""
    packs_as: PackFormat = "pdf"
    answers: dict[str, str] = {}
    """The merchandiser's answer to the question that holds these words."""
    waits_at: Stage | None = None
    """None goes through every stage."""


class Mails(Contract):
    tour: Letter
    waiting: dict[str, Letter]


class PastRfq(Contract):
    days_ago: int
    client: str
    style: Design
    outcome: Literal["won", "lost", "dropped"] | None = None
    reason: str = ""


class History(Contract):
    letters: dict[Language, Words]
    rfqs: list[PastRfq]


@cache
def factory() -> Factory:
    return Factory.model_validate(_read("factory"))


@cache
def price_lists() -> list[PriceList]:
    lists = _read("price_book")
    for listed in lists:
        terms = listed.pop("terms")
        listed["articles"] = [terms | article for article in listed["articles"]]
    return [PriceList.model_validate(listed) for listed in lists]


@cache
def blocks() -> dict[Category, Block]:
    return {category: Block.model_validate(block) for category, block in _read("blocks").items()}


@cache
def mails() -> Mails:
    return Mails.model_validate(_read("mails"))


@cache
def history() -> History:
    return History.model_validate(_read("history"))


def _read(name: str) -> Any:
    return yaml.load((Path(__file__).parent / "data" / f"{name}.yaml").read_bytes(), Loader=yaml.CSafeLoader)
