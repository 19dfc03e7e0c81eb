"""A price list as it was read, and what a person can settle about it."""

from typing import Annotated, Literal

from pydantic import Field

from brain_contracts.base import Contract, Line
from brain_contracts.messages import Message
from brain_contracts.units import PurchaseUnit
from vinmake.costing.money import Currency
from vinmake.cutmake.offers import Article, Offer
from vinmake.imports.dates import DateOrder
from vinmake.imports.figures import DecimalMark

ColumnRole = Literal[
    "code",
    "name",
    "description",
    "category",
    "colour",
    "composition",
    "gsm",
    "width",
    "price",
    "currency",
    "unit",
    "per",
    "quantity",
    "moq",
    "colour_moq",
    "moq_unit",
    "pack",
    "lead_time",
    "valid_until",
    "remarks",
    "ignore",
]
Topic = Literal["currency", "unit", "price_column", "decimal_mark", "date_order"]


class Choices(Contract):
    """The answers fill only what the list leaves open."""

    columns: Annotated[dict[Line, ColumnRole], Field(max_length=500)] = {}
    """By `ListColumn.key`."""
    currency: Currency | None = None
    unit: PurchaseUnit | None = None
    price_columns: Annotated[list[Line], Field(max_length=100)] = []
    """A `ListOption.value` for each question of this topic. Its last word is the same for one question."""
    decimal_mark: DecimalMark | None = None
    date_order: DateOrder | None = None

    def answered(self, topic: Topic, value: str) -> "Choices":
        if topic != "price_column":
            return Choices.model_validate(self.model_dump() | {topic: value})
        among = value.rpartition(" ")[2]
        others = [earlier for earlier in self.price_columns if not earlier.endswith(among)]
        return Choices.model_validate(self.model_dump() | {"price_columns": [*others[-50:], value]})


class ListColumn(Contract):
    key: str
    """Made from the heading, so that it finds the column again in the supplier's next list."""
    heading: str
    role: ColumnRole
    samples: list[str]


class ListOption(Contract):
    value: str
    label: str


class ListQuestion(Contract):
    topic: Topic
    message: Message
    options: list[ListOption] = []
    """Only for `price_column`."""
    answer: str | None = None


class PricedRow(Contract):
    sheet: str
    row: int
    article: Article
    offer: Offer


class RowProblem(Contract):
    sheet: str
    row: int
    code: str | None
    """The material's code."""
    name: str
    message: Message


class PriceList(Contract):
    rows: list[PricedRow] = []
    problems: list[RowProblem] = []
    notices: list[Message] = []
    """What may make the imported prices differ from those that the factory pays."""
    columns: list[ListColumn] = []
    questions: list[ListQuestion] = []
    """An answered question stays, so that the answer can be changed."""
