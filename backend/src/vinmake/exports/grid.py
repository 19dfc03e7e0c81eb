"""Writes a workbook row by row. Only a `Formula` becomes a formula, so people's text always stays text."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from io import BytesIO
from textwrap import wrap
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.worksheet import Worksheet

from brain_contracts.messages import Language, Message, say
from vinmake.costing.money import decimals
from vinmake.wording import render

PLAIN, WHOLE, FINE, PERCENT = "General", "#,##0", "#,##0.0000", "0.00%"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NO_RESULT = re.compile(r'(<c r="([A-Z]+\d+)"[^>]*><f>[^<]*</f>)(?:<v ?/>|<v></v>)')
_LINE_POINTS, _MOST_LINES = 15, 25
_INPUT_BLUE, _HEADING_GREY = "1F4FD8", "E9EAF0"


@dataclass(frozen=True)
class Formula:
    text: str
    layout: str = FINE
    result: Decimal | int | None = None
    """Stored beside it, for the previews and protected views that calculate nothing."""


@dataclass(frozen=True)
class Input:
    """A value that formulas read, shown in blue."""

    value: Decimal | int | str | None
    layout: str = PLAIN


Value = Formula | Input | Message | str | Decimal | int | date | None


def money_layout(currency: str) -> str:
    return f"{WHOLE}.{'0' * decimals(currency)}".rstrip(".")


class Page:
    def __init__(self, sheet: Worksheet, language: Language) -> None:
        self.sheet, self.language = sheet, language
        self.next_row = 1
        self.results: dict[str, Decimal | int] = {}

    def add(self, *values: Value, bold: bool = False) -> int:
        """Returns the row's number."""
        for column, value in enumerate(values, 1):
            self.put(column, self.next_row, value, bold)
        self.next_row += 1
        return self.next_row - 1

    def headings(self, *values: Value) -> int:
        row = self.add(*values, bold=True)
        for column in range(1, len(values) + 1):
            cell = self.sheet.cell(row, column)
            cell.fill = PatternFill("solid", fgColor=_HEADING_GREY)
            cell.alignment = Alignment("left" if column == 1 else "center", "center", wrap_text=True)
        return row

    def line(self, *values: Value, bold: bool = False) -> int:
        """A row whose last text runs on over the empty cells beside it."""
        row = self.add(*values, bold=bold)
        self.sheet.cell(row, len(values)).alignment = Alignment("left", "top")
        return row

    def at(self, column: int, row: int, last_row: int | None = None, last_column: int | None = None) -> str:
        """A cell or a range, as a formula on any page names it."""
        place = f"{quote_sheetname(self.sheet.title)}!${get_column_letter(column)}${row}"
        return f"{place}:${get_column_letter(last_column or column)}${last_row}" if last_row else place

    def fit_rows(self) -> None:
        """Not every viewer grows a row for its wrapped text."""
        for row in self.sheet.iter_rows():
            lines = 1
            for column, cell in enumerate(row, 1):
                if cell.data_type == "s" and cell.alignment.wrap_text:
                    letters = int(self.sheet.column_dimensions[get_column_letter(column)].width * 0.85)
                    lines = max(lines, len(wrap(str(cell.value), letters)))
            if lines > 1 and row[0].row:
                self.sheet.row_dimensions[row[0].row].height = _LINE_POINTS * min(lines, _MOST_LINES)

    def put(self, column: int, row: int, value: Value, bold: bool = False) -> None:
        cell = self.sheet.cell(row, column)
        assert isinstance(cell, Cell)
        cell.font = Font("Calibri", 11, bold=bold, color=_INPUT_BLUE if isinstance(value, Input) else None)
        cell.alignment = Alignment(vertical="top")
        if isinstance(value, Input):
            cell.number_format, value = value.layout, value.value
        if isinstance(value, Message):
            value = render(value, self.language)
        if isinstance(value, Formula):
            cell.value, cell.number_format = f"={value.text}", value.layout
            if value.result is not None:
                self.results[cell.coordinate] = value.result
        elif isinstance(value, str):
            cell.value = _NOT_IN_XML.sub("", value)
            cell.data_type = "s"
            cell.alignment = Alignment(vertical="top", wrap_text=True)
            # Without it, the text would turn into a formula as soon as someone edits the cell.
            cell.quotePrefix = value.lstrip().startswith(("=", "+", "-", "@"))
        else:
            cell.value = value


class Book:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._workbook, self._pages = Workbook(), list[Page]()
        self._workbook.remove(self._workbook.worksheets[0])

    def page(self, name: str, *widths: int) -> Page:
        """`name` is that of a phrase, as in `labels`."""
        sheet = self._workbook.create_sheet(render(say(f"export.{name}"), self.language))
        for column, width in enumerate(widths, 1):
            sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        self._pages.append(Page(sheet, self.language))
        return self._pages[-1]

    def content(self) -> bytes:
        for page in self._pages:
            page.fit_rows()
        saved, filled = BytesIO(), BytesIO()
        self._workbook.save(saved)
        pages = {f"xl/worksheets/sheet{number}.xml": page for number, page in enumerate(self._pages, 1)}
        with ZipFile(saved) as source, ZipFile(filled, "w", ZIP_DEFLATED) as target:
            for name in source.namelist():
                part = source.read(name)
                target.writestr(name, _with_results(part, pages[name]) if name in pages else part)
        return filled.getvalue()


def labels(*names: str) -> list[Message]:
    return [say(f"export.{name}") for name in names]


def _with_results(xml: bytes, page: Page) -> bytes:
    """openpyxl can write a formula or its value, but not both."""

    def fill(match: re.Match[str]) -> str:
        result = page.results.get(match[2])
        return match[0] if result is None else f"{match[1]}<v>{Decimal(result):f}</v>"

    return _NO_RESULT.sub(fill, xml.decode()).encode()
