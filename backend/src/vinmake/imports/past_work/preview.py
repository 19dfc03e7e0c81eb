"""What a person is shown before an import, and what they answer."""

from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from brain_contracts.base import Contract, Line
from brain_contracts.messages import BrainError, Message, say
from brain_contracts.units import Incoterm
from vinmake.costing.money import Currency
from vinmake.imports.dates import DateOrder
from vinmake.imports.figures import DecimalMark

Question = Literal["date_order", "decimal_mark", "currency", "incoterm"]
Status = Literal["new", "changed", "known"]
Entry = TypeVar("Entry", bound=Contract)


class SheetChoices(Contract):
    """Each answer holds only where the file itself does not say."""

    columns: Annotated[dict[Line, Line], Field(max_length=1000)] = {}
    """The field under each heading, or nothing to ignore that column."""
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None
    currency: Currency | None = None
    incoterm: Incoterm | None = None


class MappedColumn(Contract):
    heading: str
    field: str | None
    example: str


class SheetProblem(Contract):
    sheet: str
    row: int
    message: Message


class SheetReading(Contract):
    fields: list[str]
    columns: list[MappedColumn] = []
    faults: list[Message] = []
    """In the mapping. Nothing is read until they are mended."""
    questions: dict[Question, str] = {}
    """Each with a cell that raised it. Those that have been answered stay, so that they can be changed."""
    unanswered: bool = False
    problems: list[SheetProblem] = []
    notes: list[Message] = []

    def check_importable(self, leave_out_problems: bool) -> None:
        if self.faults:
            raise BrainError(self.faults[0])
        if self.unanswered:
            raise BrainError(say("past.unanswered"))
        if self.problems and not leave_out_problems:
            raise BrainError(say("past.has_problems", count=len(self.problems)))


class SheetPreview(Contract, Generic[Entry]):
    reading: SheetReading
    entries: list[Entry]


class SheetImported(Contract):
    new: int
    changed: int = 0
    known: int
