"""Reads a PDF: the text of every page, and the geometry of those that may hold a BOM."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import say
from brain_contracts.provenance import FileRef, Provenance
from vinmake.bom.heading import labelled, read_heading
from vinmake.bom.lists import listed_lines
from vinmake.bom.materials import mentions
from vinmake.bom.page_tables import PageTable, continued, page_tables
from vinmake.bom.printed import Passage, PrintedTable, Reading, worth_keeping
from vinmake.bom.tables import table_lines
from vinmake.bom.terms import terms
from vinmake.documents.layout import Box, Layout, TextLine
from vinmake.documents.pdf import page_texts
from vinmake.documents.pdf_layout import open_layouts
from vinmake.documents.pool import report

_KINDS_ON_A_BOM_PAGE = 3
_MARGIN_POINTS = 2
# A scan may carry a few characters of its own, such as a stamped page number.
_TEXT_LAYER_FROM = 25


@dataclass(frozen=True)
class _Page:
    tables: list[list[BomLine]]
    listed: list[BomLine]
    other_text: str
    open_table: PageTable | None
    """The last table, if it is a BOM that the next page may carry on."""
    letters: int


def read_pdf(file: FileRef, content: bytes, chosen: list[int]) -> Reading:
    texts = page_texts(content, file.name)
    heading = read_heading(texts, file.name)
    pages = dict(_read_pages(file, content, texts, chosen, heading.base_size))
    tables = []
    for number, page in pages.items():
        colourway = next((name for name in labelled(texts[number - 1], "colourway") if "," not in name), None)
        tables += [PrintedTable(lines, colourway) for lines in page.tables]
        tables += [PrintedTable(page.listed, colourway, is_list=True)] if page.listed else []
    beside_bom = {number: page.other_text for number, page in pages.items() if page.tables or page.listed}
    passages = [
        Passage(beside_bom.get(number, text), _on_page(file, number)) for number, text in enumerate(texts, 1)
    ]
    unread = [number for number, text in enumerate(texts, 1) if _lacks_text(text, pages.get(number))]
    unread = [number for number in unread if not chosen or number in chosen]
    return Reading(heading, worth_keeping(tables), passages, unread)


def _lacks_text(text: str, page: _Page | None) -> bool:
    """A scan, or a page in a font whose letters PDFium can decode and pdfplumber cannot."""
    letters = len("".join(text.split()))
    return letters < _TEXT_LAYER_FROM or (page is not None and 2 * page.letters < letters)


def _read_pages(
    file: FileRef, content: bytes, texts: list[str], chosen: list[int], base_size: str | None
) -> Iterator[tuple[int, _Page]]:
    open_table = None
    with open_layouts(content, file.name) as layout_of:
        for number, text in enumerate(texts, 1):
            if (chosen and number not in chosen) or not _may_hold_bom(text, follows_one=bool(open_table)):
                open_table = None
                continue
            report(say("bom.reading_page", name=file.name, page=number, pages=len(texts)))
            page = _read_page(file, number, layout_of(number), open_table, base_size)
            open_table = page.open_table
            yield number, page


def _may_hold_bom(text: str, *, follows_one: bool) -> bool:
    kinds = {hit.meaning for hit in mentions(text)}
    if len(kinds) >= _KINDS_ON_A_BOM_PAGE or (kinds and follows_one):
        return True
    roles = set(terms("columns", "roles").meanings(text))
    if "name" in roles and "amount" in roles and "unit" in roles:
        return True
    # Measurement charts and sewing notes name a material or two, and are most of a long pack.
    if "foreign" in roles and not {"name", "amount"} <= roles:
        return False
    return bool(kinds) and bool(roles & {"amount", "composition", "supplier", "code"} or len(kinds) > 1)


def _read_page(
    file: FileRef, number: int, layout: Layout, before: PageTable | None, base_size: str | None
) -> _Page:
    locate = partial(_located, file, number, layout)
    carried = continued(before, layout, locate) if before else None
    found = ([carried] if carried else []) + page_tables(layout, locate)
    read = [table_lines(table.grid, base_size) for table in found]
    tables = [lines for lines in read if lines]
    rest = _outside(layout, layout.lines(), [line for lines in tables for line in lines])
    listed = listed_lines(rest, locate)
    other_text = "\n".join(line.text for line in _outside(layout, rest, listed))
    letters = sum(len(word.text) for word in layout.words)
    return _Page(tables, listed, other_text, found[-1] if found and read[-1] else None, letters)


def _outside(layout: Layout, text: list[TextLine], lines: list[BomLine]) -> list[TextLine]:
    taken = [Box(*line.provenance.box) for line in lines if line.provenance and line.provenance.box]
    kept = (
        [
            each
            for each in line.phrases
            if not any(box.holds(Box(*layout.displayed(each.box))) for box in taken)
        ]
        for line in text
    )
    return [TextLine(phrases) for phrases in kept if phrases]


def _on_page(file: FileRef, number: int) -> Provenance:
    return Provenance(id=f"{file.provenance_id}#page{number}", page=number)


def _located(file: FileRef, number: int, layout: Layout, box: Box) -> Provenance:
    margin = _MARGIN_POINTS
    outline = Box(box.left - margin, box.top - margin, box.right + margin, box.bottom + margin)
    return _on_page(file, number).model_copy(update={"box": layout.displayed(outline)})
