"""Any spreadsheet, CSV, tab-separated text or ruled PDF as grids of cells, for `figures` and `dates`."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from io import StringIO
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import chardet

from brain_contracts.messages import BrainError, TooLargeError, say
from vinmake.documents.limits import MAX_CELLS, check_size
from vinmake.documents.pool import run_isolated
from vinmake.imports.bulk import collector_paused

if TYPE_CHECKING:
    from vinmake.documents import workbook

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", bytes.fromhex("d0cf11e0a1b11ae1"))
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_CODE_PAGES = ["cp1252", "cp1254", "cp1258", "cp874", "gb18030", "big5", "cp932", "cp949"]
_SEPARATORS = "\t;|,"
# 5E-05 may be a code, and 8.9E+12 is a barcode that has lost its digits.
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+[Ee][+-]|[Ee]\+)0\d")
_MOST_COLUMNS = 200
_INVISIBLE = dict.fromkeys(map(ord, "\x00\u200b\u200e\u200f\ufeff\u00ad"))


class Cell(NamedTuple):
    text: str = ""
    """On one line. A typed number is in plain digits, and a typed date in ISO form."""
    value: Decimal | date | None = None
    """Only where a workbook holds a number or a date, or text has a number in scientific format."""
    number_format: str = ""
    merged: bool = False
    """A copy of the merged cell that starts above it or to its left."""
    struck: bool = False
    unsaved_formula: bool = False


EMPTY = Cell()


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: list[Cell]
    hidden: bool = False
    written: int = 0
    """How many cells a line of text had, before it was padded."""


@dataclass
class Table:
    name: str
    """The sheet's, or empty for a text file."""
    rows: list[Row]
    """All of one width. Empty rows are left out."""
    separator: str = ""


@collector_paused()
def read_tables(name: str, content: bytes) -> list[Table]:
    """One table for each visible sheet that holds something."""
    check_size(name, len(content))
    if content.startswith(_WORKBOOK_SIGNATURES):
        tables = run_isolated(_read_workbook, name, content, name=name, seconds=120)
    elif content.startswith(b"%PDF"):
        tables = run_isolated(_read_pdf, name, content, name=name, seconds=120)
    else:
        tables = [_read_text(name, content)]
    tables = [table for table in tables if table.rows]
    if not tables:
        raise BrainError(say("documents.empty", name=name))
    return tables


def table_of(lines: Iterable[Sequence[str]], name: str = "") -> Table:
    """For text that is already in cells, such as a table in a mail."""
    rows = (Row(number, list(map(_written, line)), written=len(line)) for number, line in enumerate(lines, 1))
    return _squared(name, rows)


def _written(text: str) -> Cell:
    text = _tidy(text)
    if _SCIENTIFIC.fullmatch(text):
        value = Decimal(text.replace(",", "."))
        return Cell(f"{value.normalize():f}", value)
    return Cell(text)


def _squared(name: str, rows: Iterable[Row]) -> Table:
    filled = [row for row in rows if any(cell.text for cell in row.cells)]
    width = min(max((len(row.cells) for row in filled), default=0), _MOST_COLUMNS)
    for row in filled:
        row.cells[:] = row.cells[:width] + [EMPTY] * (width - len(row.cells))
    return Table(name, filled)


def _tidy(text: str) -> str:
    if not text.isascii() or "\x00" in text:
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    # Exports write ="00418" or '00418 to keep a code's zeros.
    if text.startswith(("=", "'")) and (kept := re.fullmatch(r"=\"(.*)\"|'([\d.,]+)", text)):
        text = kept[1] or kept[2] or ""
    return " ".join(text.split())


def _read_text(name: str, content: bytes) -> Table:
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_UNICODE + _CODE_PAGES)
    if found["encoding"] is None:
        raise BrainError(say("tables.not_a_table", name=name))
    try:
        text = content.decode(found["encoding"]).rstrip("\x1a")
        separator = max(_SEPARATORS, key=lambda each: _regularity(text, each))
        if text.count(separator) + text.count("\n") > MAX_CELLS:
            raise TooLargeError(say("documents.too_many_cells", name=name, limit=MAX_CELLS))
        lines = list(_split(text, separator))
    except (UnicodeError, csv.Error) as error:
        raise BrainError(say("tables.not_a_table", name=name)) from error
    _refuse_swallowed_rows(name, lines, separator)
    table = table_of(lines)
    table.separator = separator
    return table


def _split(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _regularity(text: str, separator: str) -> float:
    """How many lines it cuts into the same number of cells. Commas are also in prose and numbers."""
    widths = Counter(len(line) for line in islice(_split(text[:100_000], separator), 300) if len(line) > 1)
    best = max((lines * min(width, 4) for width, lines in widths.items()), default=0)
    return best * (0.6 if separator == "," else 1)


def _refuse_swallowed_rows(name: str, lines: list[list[str]], separator: str) -> None:
    """A quotation mark that is never closed takes the rows below it into one cell."""
    for number, line in enumerate(lines, 1):
        for text in line:
            if "\n" in text and sum(part.count(separator) > 2 for part in text.split("\n")[1:]) > 1:
                raise BrainError(say("tables.open_quote", name=name, row=number))


@collector_paused()
def _read_workbook(name: str, content: bytes) -> list[Table]:
    from vinmake.documents.kinds import is_locked_workbook
    from vinmake.documents.workbook import read_sheets

    if is_locked_workbook(content):
        raise BrainError(say("documents.encrypted", name=name))
    tables = []
    for sheet in read_sheets(content, name):
        rows = []
        for number, cells in sheet.rows().items():
            places = range(1, min(max(cells), _MOST_COLUMNS) + 1)
            line = [_typed(cells[place]) if place in cells else EMPTY for place in places]
            rows.append(Row(number, line, number in sheet.hidden_rows))
        if not sheet.hidden:
            tables.append(_squared(sheet.name, rows))
    return tables


def _read_pdf(name: str, content: bytes) -> list[Table]:
    from vinmake.imports.pdf_tables import read_grids

    grids = read_grids(name, content)
    return [
        _squared(
            str(place) if len(grids) > 1 else "",
            (
                Row(number, [Cell(_tidy(cell.text), merged=cell.is_copy) for cell in row])
                for number, row in enumerate(grid, 1)
            ),
        )
        for place, grid in enumerate(grids, 1)
    ]


@lru_cache(maxsize=4096)
def _typed(cell: "workbook.Cell") -> Cell:
    text = _tidy(cell.text)
    value: Decimal | date | None = None
    if cell.holds == "date":
        value = date.fromisoformat(text.zfill(10))
    elif cell.holds == "number":
        text = text.partition(" ")[0]
        value = Decimal(text)
        if re.fullmatch("0+", cell.number_format) and text.isdigit():
            text = text.zfill(len(cell.number_format))
    number_format = "" if cell.number_format == "General" else cell.number_format
    return Cell(text, value, number_format, cell.merged, cell.struck, cell.holds == "unsaved_formula")
