"""A file's text, page by page or sheet by sheet."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from vinmake.documents.kinds import why_unreadable
from vinmake.documents.limits import check_size
from vinmake.documents.pool import run_isolated
from vinmake.mail.decoding import clean, decode
from vinmake.mail.html_text import CELL_SEPARATOR, html_to_text

if TYPE_CHECKING:
    from vinmake.documents.pages import Pages

LONGEST_TEXT = 1_000_000

# A little more than the longest text takes at UTF-8's widest, so that a cut is noticed.
_MOST_BYTES = 5 * LONGEST_TEXT
_SECONDS = 120
_PLAIN = (".txt", ".md", ".csv", ".tsv", ".log")
_HTML = (".html", ".htm")
# A scanner's stamp, or a page number, is no text layer.
_FEWEST_LETTERS = 40
_SCAN_SHARE, _PASTED_SHARE = 0.3, 0.06
_SURE_OF_A_WORD = 80


@dataclass(frozen=True)
class Piece:
    text: str
    page: int | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Text:
    pieces: list[Piece]
    pages_to_scan: list[int] = field(default_factory=list)
    problem: Message | None = None
    """Why some of it is missing."""


def read_text(file: FileRef, content: bytes) -> Text:
    check_size(file.name, len(content))
    if file.kind in ("pdf", "image"):
        return run_isolated(_pages, content, file.name, name=file.name, seconds=_SECONDS)
    if file.kind in ("xlsx", "xls"):
        return run_isolated(_sheets, content, file.name, name=file.name, seconds=_SECONDS)
    if file.name.lower().endswith(_HTML):
        return run_isolated(_web_page, content, name=file.name, seconds=_SECONDS)
    if file.name.lower().endswith(_PLAIN):
        return Text([Piece(decode(content[:_MOST_BYTES], None))])
    why = why_unreadable(file.name, content)
    raise BrainError(
        say("knowledge.unsupported", name=file.name) if why.code == "documents.unsupported" else why
    )


def scan_page(file: FileRef, content: bytes, page: int) -> Piece:
    text = run_isolated(_scanned, content, file.name, page, name=file.name, seconds=_SECONDS, tools=("ocr",))
    return Piece(text, page)


def _web_page(content: bytes) -> Text:
    problems: list[Message] = []
    text = html_to_text(decode(content, None), problems.append)
    return Text([Piece(text)], problem=next(iter(problems), None))


def _pages(content: bytes, name: str) -> Text:
    from vinmake.documents.pages import open_pages

    with open_pages(content, name) as pages:
        pieces = [Piece(clean(text), number) for number, text in enumerate(pages.texts(), 1)]
        unread = [number for number, piece in enumerate(pieces, 1) if _needs_ocr(pages, number, piece.text)]
        return Text(pieces, unread)


def _needs_ocr(pages: "Pages", number: int, text: str) -> bool:
    """A scan, or a picture of print that is pasted under a typed heading."""
    art = pages.artwork(number)
    if art.picture_share > _SCAN_SHARE and len(text.strip()) < _FEWEST_LETTERS:
        return True
    return art.largest_picture >= _PASTED_SHARE and not art.has_hidden_text and pages.shows_print(number)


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
    return clean(
        "\n".join(line.text for line in layout.lines()) if layout else _few_words(content, name, page)
    )


def _few_words(content: bytes, name: str, page: int) -> str:
    """The table reader passes over a label, or a sketch with a callout or two."""
    import pytesseract

    from vinmake.documents.ocr.page import LONG_SIDE_PIXELS
    from vinmake.documents.ocr.tesseract import Reading, Word
    from vinmake.documents.pictures import open_pictures

    with open_pictures(content, name) as pictures:
        table = pytesseract.image_to_data(pictures.page(page, LONG_SIDE_PIXELS), "eng+vie+tha")
    rows = (row.split("\t") for row in table.splitlines()[1:])
    words = [Word(text, float(certainty), 0) for *_, certainty, text in rows if text.strip()]
    return Reading([word for word in words if word.certainty >= _SURE_OF_A_WORD]).text
