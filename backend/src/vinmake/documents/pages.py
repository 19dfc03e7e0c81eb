"""A PDF or an image file, page by page. An image is a page with no text."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import pypdfium2

from brain_contracts.messages import say
from vinmake.documents.kinds import is_image
from vinmake.documents.layout import Box, Layout, Scans, to_fractions
from vinmake.documents.pdf import open_pdf, text_of
from vinmake.documents.pdf_layout import page_layout
from vinmake.documents.pdf_shapes import Artwork, artwork_on
from vinmake.documents.pool import report

_GLANCE_PIXELS = 1400


class Pages(Protocol):
    def texts(self) -> list[str]: ...

    def layout(self, number: int) -> Layout: ...

    def artwork(self, number: int) -> Artwork: ...

    def shows_print(self, number: int) -> bool:
        """Whether a quick look finds enough letters for a table, outside its text layer."""


@contextmanager
def open_pages(content: bytes, name: str) -> Iterator[Pages]:
    if is_image(content):
        from vinmake.documents.pictures import open_pictures

        with open_pictures(content, name) as pictures:
            yield _ImagePages(len(pictures))
    else:
        with open_pdf(content, name) as document:
            yield _PdfPages(document)


def scan_pages(content: bytes, name: str, numbers: list[int]) -> Scans:
    """By OCR, so it runs with the `ocr` tools. A page with no print gives None."""
    from vinmake.documents.ocr.page import LONG_SIDE_PIXELS, scanned_layouts
    from vinmake.documents.pictures import open_pictures

    scans = {}
    with open_pictures(content, name) as pictures:
        layouts = scanned_layouts(pictures.page(number, LONG_SIDE_PIXELS) for number in numbers)
        for number in numbers:
            report(say("documents.scanning_page", name=name, page=number, pages=len(pictures)))
            scans[number] = next(layouts)
    return scans


class _PdfPages:
    def __init__(self, document: pypdfium2.PdfDocument) -> None:
        self._document = document

    def texts(self) -> list[str]:
        return [text_of(page) for page in self._document]

    def layout(self, number: int) -> Layout:
        with self._page(number) as page:
            return page_layout(page)

    def artwork(self, number: int) -> Artwork:
        with self._page(number) as page:
            return artwork_on(page)

    def shows_print(self, number: int) -> bool:
        from vinmake.documents.ocr.glance import shows_print
        from vinmake.documents.pictures import PdfPictures

        picture = PdfPictures(self._document).page(number, _GLANCE_PIXELS)
        layout = self.layout(number)
        return shows_print(picture, [layout.displayed(word.box) for word in layout.words])

    @contextmanager
    def _page(self, number: int) -> Iterator[pypdfium2.PdfPage]:
        page = self._document[number - 1]
        try:
            yield page
        finally:
            page.close()


class _ImagePages:
    def __init__(self, count: int) -> None:
        self._count = count

    def texts(self) -> list[str]:
        return [""] * self._count

    def layout(self, number: int) -> Layout:
        page = Box(0, 0, 1, 1)
        return Layout([], [], [], page, to_fractions(page, 0))

    def artwork(self, number: int) -> Artwork:
        return Artwork(picture_share=1, largest_picture=1, curves=0, has_hidden_text=False)

    def shows_print(self, number: int) -> bool:
        return True
