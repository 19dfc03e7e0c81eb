"""xlsx and xls files as rows of text."""

import re
import warnings
import zipfile
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from io import BytesIO, StringIO
from typing import Literal

import openpyxl
import xlrd
from openpyxl.worksheet.worksheet import Worksheet

from brain_contracts.messages import BrainError, TooLargeError, say
from vinmake.documents.limits import MAX_CELLS, MAX_UNPACKED_MEGABYTES, MEGABYTE

Holds = Literal["text", "number", "date", "unsaved_formula"]


@dataclass(frozen=True)
class Cell:
    text: str = ""
    holds: Holds = "text"
    merged: bool = False
    """The text belongs to a merged range that starts above this cell or to its left."""
    struck: bool = False
    number_format: str = ""


@dataclass
class Sheet:
    name: str
    hidden: bool
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    """The cells that hold something, by row and column, both counted from 1."""
    hidden_rows: set[int] = field(default_factory=set)

    def rows(self) -> dict[int, dict[int, Cell]]:
        rows: dict[int, dict[int, Cell]] = {}
        for (row, column), cell in sorted(self.cells.items()):
            rows.setdefault(row, {})[column] = cell
        return rows

    def spread(self, rows: range, columns: range) -> None:
        first = self.cells.get((rows[0], columns[0]))
        if first is None:
            return
        copy = replace(first, merged=True)
        for row in rows:
            for column in columns:
                self.cells.setdefault((row, column), copy)


def read_sheets(content: bytes, name: str) -> list[Sheet]:
    try:
        return _read_xlsx(content, name) if content.startswith(b"PK") else _read_xls(content)
    except BrainError:
        raise
    except Exception as error:
        # Neither library has one error for a damaged file: they raise whatever their parsers trip on.
        if "encrypted" in str(error):
            raise BrainError(say("documents.encrypted", name=name)) from error
        raise BrainError(say("documents.broken", name=name)) from error


def _read_xlsx(content: bytes, name: str) -> list[Sheet]:
    archive = zipfile.ZipFile(BytesIO(content))
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > MAX_UNPACKED_MEGABYTES * MEGABYTE:
        raise TooLargeError(say("documents.unpacks_too_large", name=name, limit=MAX_UNPACKED_MEGABYTES))
    with warnings.catch_warnings(action="ignore"):
        values = openpyxl.load_workbook(BytesIO(content), data_only=True)
        formulas = openpyxl.load_workbook(BytesIO(content)) if _has_formulas(archive) else values
    return [_xlsx_sheet(sheet, formulas[sheet.title], name) for sheet in values.worksheets]


def _has_formulas(archive: zipfile.ZipFile) -> bool:
    """Loading a workbook a second time, for its formulas, doubles the wait."""
    parts = (part for part in archive.namelist() if part.endswith(".xml"))
    return any(re.search(rb"[<:]f[ >/]", archive.read(part)) for part in parts)


def _xlsx_sheet(values: Worksheet, formulas: Worksheet, name: str) -> Sheet:
    sheet = Sheet(values.title, hidden=values.sheet_state != "visible")
    sheet.hidden_rows = {row for row, dimension in values.row_dimensions.items() if dimension.hidden}
    # `iter_rows` would create every cell up to the last formatted one, which can be the sheet's far corner.
    stored = values._cells
    if len(stored) > MAX_CELLS:
        raise TooLargeError(say("documents.too_many_cells", name=name, limit=MAX_CELLS))
    # Looking a style up costs more than reading the cell, and a sheet has few styles.
    looks: dict[bytes, tuple[str, bool]] = {}
    for place, cell in stored.items():
        if cell.value is not None:
            style = bytes(cell._style or b"")  # type: ignore[attr-defined]
            if style not in looks:
                looks[style] = cell.number_format, bool(cell.font.strike)
            number_format, struck = looks[style]
            text, holds = _shown(cell.value, number_format)
            if text:
                sheet.cells[place] = Cell(text, holds, struck=struck, number_format=number_format)
        elif formulas.cell(*place).data_type == "f":
            sheet.cells[place] = Cell(holds="unsaved_formula")
    for area in values.merged_cells.ranges:
        sheet.spread(range(area.min_row, area.max_row + 1), range(area.min_col, area.max_col + 1))
    return sheet


def _read_xls(content: bytes) -> list[Sheet]:
    book = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=StringIO())
    return [_xls_sheet(book, source) for source in book.sheets()]


def _xls_sheet(book: xlrd.Book, source: xlrd.sheet.Sheet) -> Sheet:
    sheet = Sheet(source.name, hidden=source.visibility != 0)
    sheet.hidden_rows = {row + 1 for row, info in source.rowinfo_map.items() if info.hidden}
    for row, cells in enumerate(source.get_rows(), 1):
        for column, cell in enumerate(cells, 1):
            style = book.xf_list[cell.xf_index]
            number_format = book.format_map[style.format_key].format_str
            text, holds = _shown(xls_value(book, cell), number_format)
            if text:
                struck = bool(book.font_list[style.font_index].struck_out)
                sheet.cells[row, column] = Cell(text, holds, struck=struck, number_format=number_format)
    for top, bottom, left, right in source.merged_cells:
        sheet.spread(range(top + 1, bottom + 1), range(left + 1, right + 1))
    return sheet


def xls_value(book: xlrd.Book, cell: xlrd.sheet.Cell) -> object:
    if cell.ctype == xlrd.XL_CELL_DATE:
        return xlrd.xldate_as_datetime(cell.value, book.datemode)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    return cell.value


def _shown(value: object, number_format: str) -> tuple[str, Holds]:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}", "date"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).replace("\x00", "").strip(), "text"
    # Excel shows 15 digits; the rest is binary noise, as in 0.30000000000000004.
    number = Decimal(f"{value:.15g}")
    if number_format.endswith("%"):
        return f"{(number * 100).normalize():f}%", "text"
    # A format such as `0.00 "yd"` is the only place where the cell's unit is written.
    suffix = number_format.split('"')[1] if number_format.endswith('"') else ""
    return f"{number:f} {suffix.strip()}".strip(), "number"
