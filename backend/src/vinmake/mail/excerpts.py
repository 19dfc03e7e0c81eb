"""How a mail's documents begin, since a request's facts are often only in a line list or on a cover page."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from io import BytesIO, StringIO
from itertools import islice

from brain_contracts.messages import BrainError
from brain_contracts.provenance import FileKind, FileRef
from vinmake.documents.pool import run_isolated
from vinmake.mail.decoding import clean, decode
from vinmake.mail.html_text import CELL_SEPARATOR

_MOST_DOCUMENTS = 30
_LONGEST_EXCERPT = 50_000
_SHEETS, _ROWS, _COLUMNS, _PAGES = 5, 500, 40, 2
_SECONDS = 20


def read_excerpts(files: Iterable[FileRef], contents: Mapping[str, bytes]) -> dict[str, str]:
    excerpts = {}
    for file in islice(filter(_has_text, files), _MOST_DOCUMENTS):
        content = contents[file.sha256]
        if file.kind == "other":
            excerpts[file.sha256] = decode(content[:_LONGEST_EXCERPT], None)
            continue
        # The stage that needs a document reports why it cannot be opened.
        with suppress(BrainError):
            excerpts[file.sha256] = run_isolated(
                _opening, file.kind, content, name=file.name, seconds=_SECONDS
            )
    return {sha256: text for sha256, text in excerpts.items() if text}


def _has_text(file: FileRef) -> bool:
    if file.kind == "other":
        return file.name.lower().endswith((".csv", ".tsv", ".txt"))
    return file.kind in {"pdf", "xlsx", "xls"}


def _opening(kind: FileKind, content: bytes) -> str:
    read = {"pdf": _first_pages, "xlsx": _xlsx_rows, "xls": _xls_rows}[kind]
    try:
        return clean(read(content)[:_LONGEST_EXCERPT]).strip()
    # None of the three libraries has one error for a damaged file.
    except Exception:
        return ""


def _first_pages(content: bytes) -> str:
    import pypdfium2

    pages = islice(pypdfium2.PdfDocument(content), _PAGES)
    return "\n\n".join(page.get_textpage().get_text_range() for page in pages)


def _xlsx_rows(content: bytes) -> str:
    import openpyxl

    workbook = openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=True)
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"][:_SHEETS]
    return _lines(sheet.iter_rows(max_row=_ROWS, max_col=_COLUMNS, values_only=True) for sheet in sheets)


def _xls_rows(content: bytes) -> str:
    import xlrd

    from vinmake.documents.workbook import xls_value

    book = xlrd.open_workbook(file_contents=content, logfile=StringIO())
    sheets = [sheet for sheet in book.sheets() if not sheet.visibility][:_SHEETS]
    return _lines(
        ([xls_value(book, cell) for cell in row[:_COLUMNS]] for row in islice(sheet.get_rows(), _ROWS))
        for sheet in sheets
    )


def _lines(sheets: Iterable[Iterable[Iterable[object]]]) -> str:
    return "\n".join(CELL_SEPARATOR.join(map(_cell, row)).rstrip("| ") for rows in sheets for row in rows)


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        # Four places, so that a price of 1.125 is not taken for a thousand and more.
        return f"{value:.4f}".removesuffix("00") if value % 1 else str(int(value))
    return "" if value is None else " ".join(str(value).replace("|", "/").split())
