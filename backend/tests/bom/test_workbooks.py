from datetime import date
from pathlib import Path

import pytest
from openpyxl.styles import Font

from tests.bom.packs import AMOUNTS, HEADER, ROWS, amounts, printed, workbook


def test_titles_empty_rows_and_totals_are_passed_over():
    rows = [["Bill of materials"], [], HEADER, *ROWS[:2], [], *ROWS[2:], ["Total", "", "", 189.85]]
    assert amounts(workbook(rows)) == AMOUNTS
    place = printed(workbook(rows))[0].provenance
    assert (place.sheet, place.cells) == ("Sheet", "A4:E4")


def test_an_old_workbook_with_merged_cells():
    content = (Path(__file__).parent / "merged-cells.xls").read_bytes()
    assert amounts(content) == [("Shell twill", "1.625 m"), ("Horn button", "5 pc"), ("Horn button", "2 pc")]


@pytest.mark.parametrize(
    ("header", "fabric", "button", "units"),
    [
        (["Tên vật tư", "Định mức", "ĐVT"], "Vải chính", "Nút áo", ("mét", "cái")),
        (["TEN VAT TU", "DINH MUC", "DVT"], "VAI CHINH", "Nút", ("M", "PCS")),
        (["รายการ", "ปริมาณการใช้", "หน่วย"], "ผ้าหลัก", "กระดุม", ("เมตร", "เม็ด")),
        (["Bezeichnung", "Verbrauch", "Einheit"], "Oberstoff", "Knöpfe", ("m", "Stk.")),
        (["Désignation", "Quantité", "Unité"], "Tissu principal", "Boutons", ("m", "pièces")),
        (["Material", "Consumo", "Unidad"], "Tela principal", "Botones", ("metros", "uds")),
    ],
)
def test_other_languages(header, fabric, button, units):
    pack = workbook([header, [fabric, "1,45", units[0]], [button, 6, units[1]]])
    assert amounts(pack) == [(fabric, "1.45 m"), (button, "6 pc")]
    assert [line.kind for line in printed(pack)] == ["main_fabric", "button"]


@pytest.mark.parametrize(
    ("value", "doubt"),
    [("=1.2*1.1", "bom.unsaved_formula"), (date(2026, 1, 2), "bom.date_for_amount"), (0, "bom.no_amount")],
)
def test_an_amount_that_cannot_be_read_is_a_guess_with_its_cause(value, doubt):
    shell = printed(workbook([HEADER, ["Shell", "Twill", "Body", value, "m"], *ROWS[1:]]))[0]
    assert (shell.confidence, shell.consumption_source, shell.doubt.code) == ("LOW", "default", doubt)
    assert shell.consumption > 0


def test_hidden_and_struck_rows_are_left_out():
    def withdraw(sheet):
        sheet.row_dimensions[3].hidden = True
        for cell in sheet[4]:
            cell.font = Font(strike=True)

    assert amounts(workbook([HEADER, *ROWS], withdraw)) == [AMOUNTS[0], *AMOUNTS[3:]]


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        (["Item", "Qty / dozen", "Unit"], [18, "yd"], "1.5 yd"),
        (["Item", "Qty", "Unit"], [18, "yd/dz"], "1.5 yd"),
        (["Item", "Consumption (m)", "Price"], [1.5, 4.2], "1.5 m"),
        (["Item", "Gross consumption", "Net consumption"], ["1.6 m", "1.5 m"], "1.5 m"),
        (["Item", "Order qty", "Yield"], ["1500 m", "1.5 m"], "1.5 m"),
        (["Item", "Usage", "Qty"], ["Body", "1.5 m"], "1.5 m"),
        (["Item", "Usage"], ["S: 1.4 m, L: 1.6 m, M: 1.5 m"], "1.5 m"),
        (["Item", "Usage"], ['1.5 m @ 58"'], "1.5 m"),
        (["Item", "Usage"], ["18 m (per dozen)"], "1.5 m"),
        (["Item", "Qty", "Unit"], [1500, "m"], None),
    ],
)
def test_the_amount_is_the_net_one_for_one_garment(header, row, expected):
    assert amounts(workbook([header, ["Shell", *row], ["Lining", *row]]))[0] == ("Shell", expected)


def test_a_table_that_gives_each_item_a_column():
    rows = [list(column) for column in zip(HEADER, *ROWS, strict=True)]
    assert amounts(workbook(rows)) == AMOUNTS


def test_a_price_list_is_not_a_bom():
    rows = [["Code", "Item", "Price", "MOQ"], ["B-1", "Horn button", 0.1, 1000], ["Z-5", "Zip", 0.4, 500]]
    assert printed(workbook(rows)) == []


def test_a_second_header_row_whose_merges_were_lost():
    header = [["Material", "Location", "Usage", None, "Colorway"], [None, None, "Amt", "UOM", "Moss", "Ink"]]
    [canvas] = printed(workbook([*header, ["Canvas", "Body", 2.15, "yd", "Moss", "Raven"]]))
    assert (canvas.kind, canvas.unit, canvas.colour_variants) == (
        "main_fabric",
        "yd",
        {"Moss": "Moss", "Ink": "Raven"},
    )
