from io import BytesIO

import pytest
from PIL import Image
from reportlab.lib import colors
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from brain_contracts.messages import BrainError
from tests.mails import rfq_mail
from vinmake.imports.prices.reader import read_price_list

HEAD = ("Code", "Description", "Unit", "Price")
GRID = ("GRID", (0, 0), (-1, -1), 0.5, colors.black)


def printed(rows, *style, **table):
    pdf, normal = BytesIO(), getSampleStyleSheet()["Normal"]
    story = [
        Paragraph("Marker Mills price list. All prices in EUR.", normal),
        Table(rows, style=style, **table),
    ]
    SimpleDocTemplate(pdf, invariant=True).build(story)
    return pdf.getvalue()


def prices(content):
    found = read_price_list("list.pdf", content)
    assert found.problems == []
    return [
        (row.article.code, str(row.offer.amount), row.offer.currency, row.offer.per) for row in found.rows
    ]


@pytest.mark.parametrize("repeated_headings", [0, 1])
def test_a_table_runs_on_over_pages_under_the_note_above_it(repeated_headings):
    rows = [
        (f"CP-{number:03}", f"Cotton poplin\n{100 + number} gsm", "m", f"{number}.25")
        for number in range(1, 61)
    ]
    content = printed([HEAD, *rows], GRID, repeatRows=repeated_headings)
    assert prices(content) == [(code, price, "EUR", "m") for code, _, _, price in rows]


def test_a_cell_that_spans_rows_holds_for_each():
    rows = [
        HEAD,
        ("Buttons", "", "", ""),
        ("BT-18", "Button 18L", "gross", "3.50"),
        ("BT-24", "Button 24L", "", "4.75"),
    ]
    content = printed(rows, GRID, ("SPAN", (0, 1), (3, 1)), ("SPAN", (2, 2), (2, 3)))
    assert prices(content) == [("BT-18", "3.50", "EUR", "gross"), ("BT-24", "4.75", "EUR", "gross")]


def test_a_list_whose_columns_cannot_be_seen_is_refused():
    Image.new("RGB", (600, 800), "grey").save(scan := BytesIO(), "PDF")
    unruled = printed([HEAD, ("CP-1", "Poplin", "m", "2.00")])
    for content, code in ((scan.getvalue(), "tables.scanned_pdf"), (unruled, "tables.no_ruled_table")):
        with pytest.raises(BrainError) as raised:
            prices(content)
        assert raised.value.message.code == code


def test_such_a_list_in_a_suppliers_mail_becomes_proposals(factory):
    body = "Dear Zean,\n\nOur new price list is attached. We can offer these, MOQ 1,000 m.\n\nMarker Mills"
    files = {"price list.pdf": printed([HEAD, ("CP-1", "Cotton poplin", "m", "2.15")], GRID)}
    factory.zean.drop_mail(
        rfq_mail(sender="sales@markermills.example", subject="Our new price list", body=body, files=files)
    )
    assert "CP-1 | Cotton poplin | m | 2.15" in str(factory.zean.card("supplier_prices")["draft"])
