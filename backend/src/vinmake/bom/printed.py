"""What the readers of each format hand back."""

from dataclasses import dataclass, field
from typing import Literal

from brain_contracts.bom_agent import BomLine, MeasurementChart, SewingMinutes
from brain_contracts.garments import MaterialKind, Process
from brain_contracts.provenance import FileRef, Provenance
from vinmake.bom.heading import Heading

Need = Literal["ocr", "unread", "no_print", "second_reading", "sketch", "over_budget"]
"""A second reading and a sketch need a model, and a BOM is whole without them.

A picture with no print counts as unread only where no file has a BOM. Beside one, it is a sketch or a photo.
"""


@dataclass(frozen=True)
class PrintedTable:
    """One table or list of materials. Its lines have no ids yet, and no amount where none is printed."""

    lines: list[BomLine]
    colourway: str | None = None
    is_list: bool = False


@dataclass(frozen=True)
class Passage:
    """The text of a page or a sheet's row, less whatever became a BOM line."""

    text: str
    provenance: Provenance


@dataclass(frozen=True)
class Unsettled:
    """A page that may show more than has been read from it."""

    number: int
    need: Need
    text: str
    is_scan: bool


@dataclass(frozen=True)
class Reading:
    heading: Heading
    tables: list[PrintedTable]
    passages: list[Passage]
    chart: MeasurementChart | None
    unsettled: list[Unsettled] = field(default_factory=list)


@dataclass(frozen=True)
class Pack:
    file: FileRef
    heading: Heading
    tables: list[PrintedTable]
    processes: list[Process]
    sewing_minutes: SewingMinutes | None
    chart: MeasurementChart | None
    shown: dict[MaterialKind, Passage]
    """The parts that its notes and callouts speak of, each with the words."""
    unsettled: list[Unsettled]


def worth_keeping(tables: list[PrintedTable]) -> list[PrintedTable]:
    """Beside a real table, a list with no amounts is the designer's commentary on it."""
    if all(table.is_list for table in tables):
        return tables
    return [table for table in tables if not table.is_list or any(line.consumption for line in table.lines)]


def on_page(file: FileRef, number: int) -> Provenance:
    return Provenance(id=f"{file.provenance_id}#page{number}", page=number)
