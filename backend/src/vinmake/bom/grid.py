"""A table as cells, whatever kind of file it came from."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from brain_contracts.provenance import Provenance
from vinmake.documents.layout import Box

Locate = Callable[[Box], Provenance]


@dataclass(frozen=True)
class Cell:
    text: str
    """With a line break wherever the cell wraps."""
    box: Box
    """In points on a page; in columns and rows on a sheet."""
    holds: str = "text"
    """As `workbook.Holds`. A PDF has only text."""
    is_doubtful: bool = False
    """OCR is unsure of some of it."""


@dataclass(frozen=True)
class Column:
    label: str
    parent: str = ""
    """The heading that spans this column and its neighbours."""


@dataclass(frozen=True)
class Grid:
    columns: list[Column]
    rows: list[list[Cell]]
    header_box: Box
    context: list[str]
    """The text above the table, nearest first."""
    locate: Locate

    def transposed(self) -> "Grid":
        """For a table that gives each item a column."""
        columns = [Column(self.columns[0].label), *(Column(row[0].text) for row in self.rows)]
        rows = []
        for index, column in enumerate(self.columns[1:], 1):
            cells = [row[index] for row in self.rows]
            box = cells[0].box._replace(top=self.header_box.top)
            rows.append([Cell(column.label, box), *cells])
        return replace(self, columns=columns, rows=rows)
