"""The ruled tables of a PDF, and the lines of text around them, in reading order."""

from io import BytesIO
from typing import Any, NamedTuple

import pdfplumber
from pdfplumber.page import Page
from pdfplumber.table import Table

from brain_contracts.messages import BrainError, TooLargeError, say
from vinmake.documents.pdf import open_pdf

MOST_PAGES = 100


class PdfCell(NamedTuple):
    text: str
    is_copy: bool = False
    """Of a cell that spans it."""


Grid = list[list[PdfCell]]


def read_grids(name: str, content: bytes) -> list[Grid]:
    """A table runs on over pages, and ends where one of another width begins."""
    with open_pdf(content, name) as document:
        if len(document) > MOST_PAGES:
            raise TooLargeError(say("documents.too_many_pages", name=name, limit=MOST_PAGES))
    grids: list[Grid] = []
    notes: Grid = []
    with pdfplumber.open(BytesIO(content)) as pdf:
        for page in pdf.pages:
            if page.images and not page.chars:
                raise BrainError(say("tables.scanned_pdf", name=name, page=page.page_number))
            for row in _rows_on(page):
                if len(row) == 1:
                    notes.append(row)
                    continue
                if not grids or len(grids[-1][-1]) != len(row):
                    grids.append([])
                grids[-1] += [*notes, row]
                notes = []
            page.close()
    if not grids:
        raise BrainError(say("tables.no_ruled_table", name=name))
    grids[-1] += notes
    return grids


def _rows_on(page: Page) -> Grid:
    tables = page.find_tables()
    around = page.filter(lambda mark: not any(_is_within(mark, table) for table in tables))
    parts = [(line["top"], [[PdfCell(line["text"])]]) for line in around.extract_text_lines()]
    parts += [(table.bbox[1], _grid(table)) for table in tables]
    return [row for _, rows in sorted(parts, key=lambda part: part[0]) for row in rows]


def _is_within(mark: dict[str, Any], table: Table) -> bool:
    """By its middle, since the line above a table often touches it."""
    left, top, right, bottom = table.bbox
    x, y = (mark["x0"] + mark["x1"]) / 2, (mark["top"] + mark["bottom"]) / 2
    return bool(left <= x < right and top <= y < bottom)


def _grid(table: Table) -> Grid:
    texts = {
        box: text or ""
        for row, line in zip(table.rows, table.extract(), strict=True)
        for box, text in zip(row.cells, line, strict=True)
        if box
    }
    lefts = sorted({box[0] for box in texts})

    def spanning(x: float, y: float) -> str:
        covers = (text for box, text in texts.items() if box[0] <= x < box[2] and box[1] <= y < box[3])
        return next(covers, "")

    return [
        [
            PdfCell(texts[box]) if box else PdfCell(spanning(left, row.bbox[1]), is_copy=True)
            for left, box in zip(lefts, row.cells, strict=True)
        ]
        for row in table.rows
    ]
