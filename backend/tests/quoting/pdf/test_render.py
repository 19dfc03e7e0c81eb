import socket
import subprocess
import sys
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest

from brain_contracts.messages import say
from brain_contracts.quotation import Party, UnquotedItem
from tests.quotations import item, quotation, tier, two_styles
from vinmake.documents.pool import run_isolated
from vinmake.quoting.pdf.render import print_page, render_quotation
from vinmake.wording import render


def pages_of(pdf):
    with pdfplumber.open(BytesIO(pdf)) as document:
        return [" ".join(page.extract_text().split()) for page in document.pages]


def text_of(quoted):
    return " ".join(pages_of(render_quotation(quoted)))


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def assert_nobody_called(listener):
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_it_states_the_parties_prices_and_terms():
    cap = UnquotedItem(style_ref="NW-9001", description="Leather cap", reason="declined")
    text = text_of(two_styles(unquoted=[cap], notes="One shipment only."))
    for expected in [
        "Q-2026-0277",
        "Song Lam Garments",
        "Northwind Outfitters",
        "100% nylon twill",
        "Chest embroidery",
        "600 pcs Black: 400 Olive: 200 USD 26.21 USD 15,726.00",
        "FOB Ho Chi Minh City",
        "30% deposit",
        "75 days",
        "Valid until 24 January 2027",
        "NW-9001 Leather cap We are unable to offer this style",
        "One shipment only.",
    ]:
        assert expected in text
    assert "Indicative" not in text


def test_tiers_are_alternatives_with_no_order_total():
    text = text_of(two_styles())
    assert "or 1,200 pcs" in text
    assert "Order total" not in text


def test_an_order_with_nothing_to_choose_has_a_total_with_its_vat():
    items = [
        item("LV-2608", "Áo sơ mi nữ", tiers=[tier(1200, "185000", vat_rate="0.08")]),
        item("LV-2609", "Quần tây", tiers=[tier(600, "250000", vat_rate="0.08")]),
    ]
    text = text_of(quotation(language="vi", currency="VND", vat_rate="0.08", items=items))
    assert "Áo sơ mi nữ" in text
    assert "Cộng tiền hàng 372.000.000 VND Thuế GTGT 8% 29.760.000 VND Tổng cộng 401.760.000 VND" in text


def test_an_indicative_quotation_lists_its_assumptions_in_its_language_and_cannot_be_signed():
    assumption = say("quotation_pdf.lead_time_days", days=12)
    text = text_of(quotation(language="vi", items=[item(assumptions=[assumption])]))
    assert "Báo giá tham khảo" in text
    assert render(assumption, "vi") in text
    assert render(say("quotation_pdf.signature"), "vi") not in text


def test_thai_is_drawn_in_a_thai_font():
    with pdfplumber.open(BytesIO(render_quotation(quotation(language="th")))) as document:
        fonts = {letter["fontname"] for letter in document.chars if "ก" <= letter["text"] <= "ฮ"}
    assert fonts
    assert all("Thai" in font for font in fonts)


def test_twenty_long_styles_stay_whole_on_numbered_pages_and_inside_the_margins():
    items = [
        item(
            f"NW-{700 + n}",
            "Water-repellent jacket " * 5,
            fabric="x" * 200,
            tiers=[tier(600, f"{10 + n}.37")],
        )
        for n in range(20)
    ]
    pdf = render_quotation(quotation(items=items, buyer=Party(name="Outfitters" * 19)))
    pages = pages_of(pdf)
    for number, page in enumerate(pages, 1):
        assert f"Page {number} / {len(pages)}" in page
    for n in range(20):
        assert any(f"NW-{700 + n}" in page and f"USD {10 + n}.37" in page for page in pages)
    with pdfplumber.open(BytesIO(pdf)) as document:
        assert max(letter["x1"] for letter in document.chars) < document.pages[0].width - 45


def test_another_process_at_another_time_gives_the_same_bytes_and_never_loads_weasyprint():
    program = (
        "import sys; from tests.quotations import two_styles;"
        "from vinmake.quoting.pdf.render import render_quotation;"
        "sys.stdout.buffer.write(render_quotation(two_styles())); assert 'weasyprint' not in sys.modules"
    )
    here = render_quotation(two_styles())
    elsewhere = subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path[:] = {sys.path!r}; {program}"],
        capture_output=True,
        check=True,
    )
    assert elsewhere.stdout == here


def test_a_buyers_markup_stays_text_and_fetches_nothing(listener, tmp_path):
    (tmp_path / "costs.txt").write_text("true cost")
    image = f'<img src="http://127.0.0.1:{listener.getsockname()[1]}/a.png">'
    link = f'<link rel="attachment" href="{(tmp_path / "costs.txt").as_uri()}">'
    marked_up = item(image, image, fabric=link, includes=[image], tiers=[tier(colours={image: 600})])
    pdf = render_quotation(quotation(buyer=Party(name=image, address=link), items=[marked_up], notes=image))
    assert f"Notes {image}" in " ".join(pages_of(pdf))
    assert pypdfium2.PdfDocument(pdf).count_attachments() == 0
    assert_nobody_called(listener)


def test_the_printer_fetches_nothing_even_for_real_markup(listener, tmp_path):
    (tmp_path / "costs.txt").write_text("true cost")
    html = (
        f'<link rel="attachment" href="{(tmp_path / "costs.txt").as_uri()}">'
        f'<img src="http://127.0.0.1:{listener.getsockname()[1]}/a.png">'
    )
    pdf = run_isolated(print_page, html, name="page", seconds=60, tools=("pdf",))
    assert pypdfium2.PdfDocument(pdf).count_attachments() == 0
    assert_nobody_called(listener)
