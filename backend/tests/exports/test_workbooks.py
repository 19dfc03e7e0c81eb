from decimal import Decimal
from pathlib import Path

import pytest

from brain_contracts.bom_agent import BomLine
from tests.costing.sheets import sheet
from tests.quotations import item, quotation, tier
from tests.spreadsheets import opened, recalculated, rows
from vinmake.costing.cost import true_cost
from vinmake.costing.price import selling_price
from vinmake.cutmake.specs import Bom
from vinmake.exports.bom import bom_workbook
from vinmake.exports.cost import Tier, cost_workbook
from vinmake.exports.quotation import quotation_workbook

EVERY_FEATURE = Path(__file__).parents[1] / "costing" / "every-feature.yaml"
ORDERS = [
    {"Black": 300, "Ivory": 200, "Red": 100},
    {"Black": 100, "Ivory": 1400},
    {"Black": 3000, "Ivory": 2000, "Red": 1000},
]
LIKE_FORMULAS = ["=1+1", "+SUM(A1:A2)", "-2+3", "@cmd", "#N/A"]


def exported(given, orders, language="en"):
    tiers = [Tier(colours, given.margin, given.commission) for colours in orders]
    return cost_workbook("Blazer", given, tiers, language)


def assert_brains_figures(book, given, orders):
    found = rows(book.worksheets[0])
    for column, colours in enumerate(orders):
        cost = true_cost(given.model_copy(update={"colours": colours}))
        price = selling_price(cost.unit_cost, cost.quantity, given.currency, given.rates, given)
        parts = [*cost.lines, *(extra for extra in cost.extras if extra.of_price is None)]
        expected = {part.name: part.per_garment for part in parts} | {
            "Minimum-order surcharge": cost.moq.per_garment,
            "Labour": cost.labour.per_garment,
            "True cost": cost.unit_cost,
            "FOB price": price.unit_price,
            "Total": price.total,
        }
        assert {name: found[name][column] for name in expected} == pytest.approx(
            {name: float(figure) for name, figure in expected.items()}, abs=1e-7
        )


def cell_holding(page, value):
    (cell,) = [cell for row in page.iter_rows() for cell in row if cell.value == value]
    return cell


def test_the_blazers_workbook_gives_the_worked_figures_and_follows_a_changed_price(tmp_path):
    blazer, orders = sheet(), [{"Black": 400, "Ivory": 200}, {"Black": 800, "Ivory": 400}, {"Black": 600}]
    book = opened(exported(blazer, orders))

    found = rows(recalculated(book, tmp_path)["Cost sheet"])
    assert [round(cost, 4) for cost in found["True cost"]] == [21.4899, 18.9753, 20.0478]
    assert found["FOB price"] == pytest.approx([26.21, 23.15, 24.45])

    cell_holding(book["Materials"], 28.5).value = blazer.materials[0].price = Decimal(33)
    assert_brains_figures(recalculated(book, tmp_path), blazer, orders)


def test_every_rule_is_a_live_formula(tmp_path):
    given, orders = sheet(EVERY_FEATURE), [dict(order) for order in ORDERS]
    content = exported(given, orders)
    book = opened(content)
    assert_brains_figures(recalculated(book, tmp_path), given, orders)
    assert_brains_figures(opened(content, data_only=True), given, orders)

    shell, materials, inputs = given.materials[0], book["Materials"], book["Order and rates"]
    cell_holding(materials, 26).value = shell.breaks[1].price = Decimal(20)
    cell_holding(materials, 1500).value = shell.order_moq = Decimal(2600)
    cell_holding(materials, 40).value = given.materials[6].price = given.materials[7].price = Decimal(55)
    cell_holding(materials, 7.5).value = given.materials[8].moq = Decimal(12)
    cell_holding(inputs, 7).value = given.rates["CNY"] = Decimal(8)
    cell_holding(inputs, 1400).value = orders[1]["Ivory"] = 333
    assert_brains_figures(recalculated(book, tmp_path), given, orders)


@pytest.mark.parametrize("language", ["vi", "th"])
def test_a_flat_cm_without_a_margin_is_worked_out_in_each_language(tmp_path, language):
    given = sheet("t-shirt.yaml", labour={"flat": 17500}, margin=None)
    book = recalculated(opened(exported(given, [given.colours], language)), tmp_path)
    figures = [values[0] for values in rows(book.worksheets[0]).values() if values and values[0]]
    assert round(figures[-1], 4) == 59967.8132


def test_the_boms_needs_follow_its_consumption(tmp_path):
    facts = {"id": "1", "kind": "main_fabric", "origin": "text", "confidence": "HIGH", "unit": "m"}
    bom = Bom(
        category="shirt", template_version=None, lines=[BomLine(component="Poplin", consumption=2, **facts)]
    )
    book = opened(bom_workbook("Shirt", bom, [600, 1200], "en"))
    cell_holding(book.active, 2).value = 1.5
    assert rows(recalculated(book, tmp_path).active)["Poplin"] == ["Main fabric", 1.5, "m", 900, 1800]


def test_a_quotation_adds_up_its_styles_with_vat(tmp_path):
    styles = [
        item(tiers=[tier(3, "10.05", vat_rate="0.07")]),
        item("B", tiers=[tier(100, "2.00", vat_rate="0.07")]),
    ]
    content = quotation_workbook(quotation(items=styles, vat_rate=Decimal("0.07")))
    for book in (recalculated(opened(content), tmp_path), opened(content, data_only=True)):
        assert rows(book.active)["Order total"] == pytest.approx([230.15, 16.11, 246.26])


def test_alternatives_are_never_added_together(tmp_path):
    offer = quotation(items=[item(tiers=[tier(600, "26.21"), tier(1200, "23.15")])])
    page = recalculated(opened(quotation_workbook(offer)), tmp_path).active
    amounts = [cell.value for cell in page["E"] if isinstance(cell.value, int | float)]
    assert amounts == pytest.approx([15726, 27780])


def test_peoples_text_stays_text():
    given = sheet(colours=dict.fromkeys(LIKE_FORMULAS, 100))
    for line, name in zip(given.materials, LIKE_FORMULAS, strict=False):
        line.name = name
    offer = quotation(notes="\n".join([*LIKE_FORMULAS, "bell\x07"]))
    for content in (exported(given, [given.colours]), quotation_workbook(offer)):
        cells = [cell for page in opened(content) for row in page.iter_rows() for cell in row]
        typed = {(cell.value, cell.data_type) for cell in cells if cell.value in LIKE_FORMULAS}
        assert typed == {(text, "s") for text in LIKE_FORMULAS}
