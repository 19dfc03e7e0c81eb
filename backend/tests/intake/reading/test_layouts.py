from datetime import date
from decimal import Decimal

import pytest

from tests.intake.reading.reading import read
from vinmake.documents.kinds import describe_file

VIETNAMESE = "Chị báo giá giúp em mã AT-10. "


def orders(reading):
    return {style.style_ref: (style.quantities, style.colours) for style in reading.styles}


def attached(text, excerpt, name="request.csv"):
    file = describe_file(name, b"content")
    return read(text, attachments=[file], excerpts={file.sha256: excerpt})


ONE = {"BL-332": ([900], {"Black": 600, "Navy": 300})}
TWO = {"BL-332": ([600], {"Black": 600}), "BL-340": ([300], {"Navy": 300})}
TABLES = [
    ("Style | BL-332\n\nColour | Navy\n\nQuantity | 300\n\nETD | 2 June", {"BL-332": ([300], {"Navy": 300})}),
    ("Style\tBL-332\nQty\t300 pcs\nColour\tNavy", {"BL-332": ([300], {"Navy": 300})}),
    ("Style: BL-332\nColour | Black | Navy\nQty | 600 | 300", ONE),
    ("Style: BL-332\nColour | Black | Navy | Total\nQty | 600 | 300 | 900", ONE),
    ("Style | BL-332 | BL-340\n\nColour | Black | Navy\n\nQty | 600 | 300", TWO),
    ("| Style | BL-332 | BL-340 |\n|---|---|---|\n| Colour | Black | Navy |\n| Qty | 600 | 300 |", TWO),
    ("Style\tBL-332\tBL-340\nColour\tBlack\tNavy\nQty\t600\t300", TWO),
    ("Style | BL-332\nColour | Black\nQty | 600\n\nStyle | BL-340\nColour | Navy\nQty | 300", TWO),
    ("Style: BL-332\n | S | M | L\nBlack | 200 | 200 | 200\nNavy | 100 | 100 | 100", ONE),
    ("Style: BL-332\nSize | Black | Navy\nS | 200 | 100\nM | 400 | 200", ONE),
    ("Style: BL-332\nColour | 28 | 30 | 32\nBlack | 200 | 200 | 200\nNavy | 100 | 100 | 100", ONE),
    ("Style: BL-332\nColour | 2Y | 4Y | 6Y\nBlack | 200 | 200 | 200\nNavy | 100 | 100 | 100", ONE),
    ("Style: BL-332\nSize | S | M | L\nQty | 100 | 200 | 100", {"BL-332": ([400], {})}),
    (
        "Style | Colour | Quantity | | \n | | S | M | L\nBL-332 | Black | 200 | 200 | 200\n"
        "BL-340 | Navy | 100 | 100 | 100",
        TWO,
    ),
    ("Style | Colour | Qty | Unit\nBL-332 | Black | 50 | dozen\nBL-340 | Navy | 300 | pcs", TWO),
    (
        "STT | Mã hàng | Màu | ĐVT | Số lượng\n1 | BL-332 | Black | tá | 50\n"
        "2 | BL-340 | Navy | cái | 300\nChị báo giá giúp em nhé",
        TWO,
    ),
    ("Vendor code | Style | Colour | Qty\nV-2087 | BL-332 | Black | 600\nV-2087 | BL-340 | Navy | 300", TWO),
    ("Supplier | Style | Colour | Qty\nVinmake | BL-332 | Black | 600\nVinmake | BL-340 | Navy | 300", TWO),
    (
        "Style | Previous style | Colour | Qty\nBL-332 | BL-110 | Black | 600\nBL-340 | BL-120 | Navy | 300",
        TWO,
    ),
    ("Style | Colour | Qty | Pcs per carton\nBL-332 | Black | 600 | 50\nBL-340 | Navy | 300 | 40", TWO),
    ("Order no | Style | Colour | Qty\n4500123 | BL-332 | Black | 600\n4500124 | BL-340 | Navy | 300", TWO),
    ("Style | Colour | Qty ('000)\nBL-332 | Black | 0.6\nBL-340 | Navy | 0.3", TWO),
    ("Style Colour Qty\nBL-332 Black 600\nBL-340 Navy 300", TWO),
    ("Style\nColour\nQty\nBL-332\nBlack\n600\nBL-340\nNavy\n300", TWO),
    (
        "No. Style Description Colour Qty Target\n1 BL-332 Cargo short Black 600 6.35\n"
        "2 BL-340 Chino Navy 300 7.85",
        TWO,
    ),
    ("รหัสสินค้า | สี | จำนวน | หน่วย\nBL-332 | Black | 50 | โหล\nBL-340 | Navy | 300 | ตัว", TWO),
    (
        "Style | 500 pcs | 1000 pcs\nBL-332 | | \nBL-340",
        {"BL-332": ([500, 1000], {}), "BL-340": ([500, 1000], {})},
    ),
    ("Style | Price @ 500 | Price @ 2k\nBL-332 | | ", {"BL-332": ([500, 2000], {})}),
    ("Style | Colour | Qty\nBL-332 | Black | 600\nsame | Navy | 300", ONE),
    ("Style | UK qty | US qty | Total\nBL-332 | 500 | 700 | 1200", {"BL-332": ([1200], {})}),
    ("Style | UK qty | US qty\nBL-332 | 500 | 700", {"BL-332": ([], {})}),
    ("Style | Drop 1 qty | Drop 2 qty\nBL-332 | 500 | 700", {"BL-332": ([], {})}),
    ("Style: BL-332\nQty: 800\nSize | S | M | L\nChest | 54 | 57 | 60", {"BL-332": ([800], {})}),
    ("Style: BL-332\nColour Pieces\nBlack 600\nNavy 300\nTotal 900", ONE),
]


@pytest.mark.parametrize(("table", "expected"), TABLES)
def test_a_table_of_any_shape_in_the_body(table, expected):
    assert orders(read(f"Please quote:\n\n{table}")) == expected


@pytest.mark.parametrize(("table", "expected"), TABLES)
def test_a_table_of_any_shape_in_a_document(table, expected):
    note = "Chị báo giá giúp em nhé." if "STT" in table else "Please quote the attached."
    assert orders(attached(note, f"Nordvik AS\n\n{table}")) == expected


def test_a_stray_code_in_the_note_does_not_hide_the_line_list():
    reading = attached(
        "Prices please, and mark them ZX/4471.", "Style,Colour,Qty\nBL-332,Black,600\nBL-340,Navy,300"
    )
    assert orders(reading) == TWO
    assert "mail.refs_disagree" in [question.code for question in reading.questions]


def test_a_form_in_a_workbook_may_have_two_labels_to_a_row():
    form = (
        "Style no. | BL-332 | Season | AW26\nColour | Navy | Quantity | 300\n"
        "Target price | USD 6.35 | Ex-factory | 2026-06-02"
    )
    reading = attached("Please quote the attached.", form)
    assert orders(reading) == {"BL-332": ([300], {"Navy": 300})}
    assert (reading.styles[0].target_price, reading.ship_by) == (Decimal("6.35"), date(2026, 6, 2))


def test_a_document_is_read_in_its_own_language():
    reading = attached("Please quote the attached.", "Mã hàng | Màu | Số lượng\nBL-332 | Đen | 600")
    assert orders(reading) == {"BL-332": ([600], {"Đen": 600})}
