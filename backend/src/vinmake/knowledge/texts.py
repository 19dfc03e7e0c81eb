"""A file's text, page by page or sheet by sheet."""

from dataclasses import dataclass, field

from brain_contracts.messages import BrainError
from brain_contracts.provenance import FileRef
from vinmake.documents.kinds import why_unreadable
from vinmake.documents.limits import check_size
from vinmake.documents.pool import run_isolated
from vinmake.mail.decoding import clean, decode
from vinmake.mail.html_text import CELL_SEPARATOR, html_to_text

_SECONDS = 120
_PLAIN = (".txt", ".md", ".csv", ".tsv", ".log")
_HTML = (".html", ".htm")
# A scanner's stamp, or a page number, is no text layer.
_FEWEST_LETTERS = 40
_SCAN_SHARE = 0.3


@dataclass(frozen=True)
class Piece:
    text: str
    page: int | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Text:
    pieces: list[Piece]
    pages_to_scan: list[int] = field(default_factory=list)


def read_text(file: FileRef, content: bytes) -> Text:
    check_size(file.name, len(content))
    if file.kind in ("pdf", "image"):
        return run_isolated(_pages, content, file.name, name=file.name, seconds=_SECONDS)
    if file.kind in ("xlsx", "xls"):
        return run_isolated(_sheets, content, file.name, name=file.name, seconds=_SECONDS)
    if file.name.lower().endswith(_HTML):
        return Text([Piece(html_to_text(decode(content, None)))])
    if file.name.lower().endswith(_PLAIN):
        return Text([Piece(decode(content, None))])
    raise BrainError(why_unreadable(file.name, content))


def scan_page(file: FileRef, content: bytes, page: int) -> Piece:
    text = run_isolated(_scanned, content, file.name, page, name=file.name, seconds=_SECONDS, tools=("ocr",))
    return Piece(text, page)


def _pages(content: bytes, name: str) -> Text:
    from vinmake.documents.pages import open_pages

    with open_pages(content, name) as pages:
        pieces = [Piece(clean(text), number) for number, text in enumerate(pages.texts(), 1)]
        bare = [number for number, piece in enumerate(pieces, 1) if len(piece.text.strip()) < _FEWEST_LETTERS]
        return Text(pieces, [number for number in bare if pages.artwork(number).picture_share > _SCAN_SHARE])


def _sheets(content: bytes, name: str) -> Text:
    from vinmake.documents.workbook import read_sheets

    pieces = []
    for sheet in read_sheets(content, name):
        rows = (
            [cell.text for cell in row.values() if cell.text and not cell.merged]
            for row in sheet.rows().values()
        )
        pieces.append(Piece(clean("\n".join(map(CELL_SEPARATOR.join, rows))), sheet=sheet.name))
    return Text(pieces)


def _scanned(content: bytes, name: str, page: int) -> str:
    from vinmake.documents.pages import scan_pages

    layout = scan_pages(content, name, [page])[page]
    return clean("\n".join(line.text for line in layout.lines())) if layout else ""
