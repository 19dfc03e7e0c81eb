"""The evidence that a card shows beside a line."""

from base64 import b64encode
from io import BytesIO
from typing import TYPE_CHECKING

from brain_contracts.base import Contract
from brain_contracts.messages import BrainError, NotFoundError, say
from vinmake.documents.kinds import is_image
from vinmake.documents.limits import check_size
from vinmake.documents.pool import run_isolated
from vinmake.toolchain.programs import Group

if TYPE_CHECKING:
    from PIL.Image import Image

    from vinmake.documents.pdf_shapes import Artwork

LONG_SIDE_PIXELS = 1800
ROWS_AROUND = 6
MAX_ROWS = 60
MAX_COLUMNS = 40
SECONDS = 60
_LOGO_PIXELS = (600, 180)
_SKETCH_WITHIN_PAGES = 8
_CURVES_IN_A_DRAWING, _SHARE_OF_A_PICTURE = 4, 0.06


class ExcerptRow(Contract):
    number: int
    cells: list[str]
    """One for each of the excerpt's columns."""
    chosen: bool
    """The row is inside the range that was asked for."""


class SheetExcerpt(Contract):
    sheet: str
    cells: str
    columns: list[str]
    rows: list[ExcerptRow]


def page_image(content: bytes, name: str, page: int) -> bytes:
    """A PNG of the page as a viewer displays it, which is what provenance boxes are measured on."""
    check_size(name, len(content))
    tools: tuple[Group, ...] = () if is_image(content) else ("poppler",)
    return run_isolated(_render, content, name, page, name=name, seconds=SECONDS, tools=tools)


def page_count(content: bytes, name: str) -> int:
    check_size(name, len(content))
    return run_isolated(_count_pages, content, name, name=name, seconds=SECONDS)


def sheet_excerpt(content: bytes, name: str, sheet: str, cells: str) -> SheetExcerpt:
    check_size(name, len(content))
    return run_isolated(_excerpt, content, name, sheet, cells, name=name, seconds=SECONDS)


def logo_uri(content: bytes, name: str) -> str:
    """Small enough to travel in each quotation's draft, and sharp at the size that it is printed."""
    if not is_image(content):
        raise BrainError(say("settings.logo_not_a_picture", file=name))
    png = run_isolated(_shrink_logo, content, name, name=name, seconds=SECONDS)
    return f"data:image/png;base64,{b64encode(png).decode()}"


def sketch_page(content: bytes, name: str) -> int:
    """The early page that is most of a drawing or a picture, or else the cover."""
    check_size(name, len(content))
    return run_isolated(_find_sketch, content, name, name=name, seconds=SECONDS)


# The parsers are imported in the subprocess that uses them, so that the server never loads them.
def _render(content: bytes, name: str, page: int) -> bytes:
    from vinmake.documents.pictures import open_pictures

    with open_pictures(content, name) as pictures:
        if not 1 <= page <= len(pictures):
            raise NotFoundError(say("documents.no_such_page", name=name, page=page))
        image = pictures.page(page, LONG_SIDE_PIXELS) if is_image(content) else _drawn(content, name, page)
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _drawn(content: bytes, name: str, page: int) -> "Image":
    """By Poppler, so that what a person checks does not come from the library that read it."""
    from pdf2image import convert_from_bytes

    drawn = convert_from_bytes(
        content, first_page=page, last_page=page, size=LONG_SIDE_PIXELS, use_cropbox=True, timeout=SECONDS - 5
    )
    if not drawn:
        raise BrainError(say("documents.broken", name=name))
    return drawn[0]


def _excerpt(content: bytes, name: str, sheet_name: str, cells: str) -> SheetExcerpt:
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.cell_range import CellRange

    from vinmake.documents.workbook import read_sheets

    missing = NotFoundError(say("documents.no_such_cells", name=name, sheet=sheet_name, cells=cells))
    try:
        area = CellRange(cells)
        [sheet] = [sheet for sheet in read_sheets(content, name) if sheet.name == sheet_name]
    except (ValueError, TypeError) as error:
        raise missing from error
    texts = {place: cell.text for place, cell in sheet.cells.items() if not cell.merged}
    last_row = max((row for row, _ in sheet.cells), default=0)
    if area.min_row > last_row:
        raise missing
    numbers = range(max(1, area.min_row - ROWS_AROUND), min(last_row, area.max_row + ROWS_AROUND) + 1)
    used = [column for row, column in texts if row in numbers] + [area.min_col]
    columns = range(min(used), max(used) + 1)[:MAX_COLUMNS]
    rows = [
        ExcerptRow(
            number=number,
            cells=[texts.get((number, column), "") for column in columns],
            chosen=area.min_row <= number <= area.max_row,
        )
        for number in numbers[:MAX_ROWS]
    ]
    letters = [get_column_letter(column) for column in columns]
    return SheetExcerpt(sheet=sheet_name, cells=cells, columns=letters, rows=rows)


def _count_pages(content: bytes, name: str) -> int:
    from vinmake.documents.pictures import open_pictures

    with open_pictures(content, name) as pictures:
        return len(pictures)


def _shrink_logo(content: bytes, name: str) -> bytes:
    from vinmake.documents.pictures import open_pictures

    with open_pictures(content, name) as pictures:
        image = pictures.page(1, LONG_SIDE_PIXELS)
    image.thumbnail(_LOGO_PIXELS)
    png = BytesIO()
    image.quantize().save(png, "PNG", optimize=True)
    return png.getvalue()


def _find_sketch(content: bytes, name: str) -> int:
    from vinmake.documents.pages import open_pages

    with open_pages(content, name) as pages:
        first = range(1, min(_count_pages(content, name), _SKETCH_WITHIN_PAGES) + 1)
        drawn = {number: _how_drawn(pages.artwork(number)) for number in first}
    best = max(drawn, key=lambda number: drawn[number])
    return best if drawn[best] >= 1 else 1


def _how_drawn(art: "Artwork") -> float:
    """From 1 on, it is more than a logo. It is capped, so that the first of several rich pages wins."""
    return min(max(art.curves / _CURVES_IN_A_DRAWING, art.largest_picture / _SHARE_OF_A_PICTURE), 5)
