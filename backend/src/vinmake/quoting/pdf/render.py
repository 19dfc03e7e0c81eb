import os
from functools import cache

from brain_contracts.quotation import BuyerQuotation, Letterhead
from vinmake.documents.pool import run_isolated
from vinmake.quoting.pdf.page import quotation_html

_SECONDS = 120


def render_quotation(quotation: BuyerQuotation, letterhead: Letterhead | None = None) -> bytes:
    """The same quotation always gives the same bytes, so that an approval can name their hash."""
    html = quotation_html(quotation, letterhead)
    return run_isolated(print_page, html, name=f"{quotation.number}.pdf", seconds=_SECONDS, tools=("pdf",))


def print_page(html: str) -> bytes:
    # Imported here because only the pool's processes can find WeasyPrint's native libraries.
    from weasyprint import HTML
    from weasyprint.urls import URLFetcher

    # Otherwise each embedded font is stamped with the present time.
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    page = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols={"data"}))
    pdf: bytes = page.write_pdf(font_config=_fonts())
    return pdf


@cache
def _fonts() -> object:
    """Kept from page to page, since finding and opening the fonts is much of the work of printing one."""
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()
