"""The quick look at a PDF. PDFium is not thread-safe, so these run in the pool."""

from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2

from brain_contracts.messages import BrainError, TooLargeError, say
from vinmake.documents.limits import MAX_PAGES

_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
# PDFium puts this where it has joined a word that was hyphenated over two lines.
JOINED_HYPHEN = "\x02"


@contextmanager
def open_pdf(content: bytes, name: str) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with pypdfium2.PdfDocument(content) as document:
            if len(document) > MAX_PAGES:
                raise TooLargeError(say("documents.too_many_pages", name=name, limit=MAX_PAGES))
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise BrainError(say("documents.encrypted", name=name)) from error
        raise BrainError(say("documents.broken", name=name)) from error


def text_of(page: pypdfium2.PdfPage) -> str:
    text: str = page.get_textpage().get_text_bounded()
    page.close()
    return text.replace(JOINED_HYPHEN, "").replace("\r\n", "\n").replace("\x00", "")
