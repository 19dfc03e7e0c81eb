"""What the readers of each format hand back."""

from dataclasses import dataclass, field

from brain_contracts.bom_agent import BomLine
from brain_contracts.provenance import Provenance
from vinmake.bom.heading import Heading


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
class Reading:
    heading: Heading
    tables: list[PrintedTable]
    passages: list[Passage]
    pages_without_text: list[int] = field(default_factory=list)


def worth_keeping(tables: list[PrintedTable]) -> list[PrintedTable]:
    """Beside a real table, a list with no amounts is the designer's commentary on it."""
    if all(table.is_list for table in tables):
        return tables
    return [table for table in tables if not table.is_list or any(line.consumption for line in table.lines)]
