from decimal import ROUND_DOWN, Decimal, Inexact, localcontext

import pytest

from tests.costing.sheets import RATES, material, priced, refusal, sheet, shown
from vinmake.costing.cost import TrueCost, cost_labour, true_cost
from vinmake.costing.extras import cost_extra
from vinmake.costing.money import exchange, round_amount
from vinmake.costing.sheet import CostSheet, Extra, Labour

CLOTH = {"consumption": "1.5", "unit": "m", "price": "3", "per": "m"}


def test_each_blazer_line_has_its_worked_need_cost_and_surcharge():
    found = {
        line.name: (shown(line.need), shown(line.per_garment), shown(line.moq_surcharge, 2))
        for line in true_cost(sheet()).lines
    }
    assert found == {
        "Shell": ("957.9000", "6.3195", "715.27"),
        "Lining": ("811.0236", "1.4869", "207.87"),
        "Fusing": ("441.0000", "0.6720", "0.00"),
        "Pocketing": ("23.1750", "0.1445", "0.00"),
        "Buttons": ("38.6250", "0.4635", "0.00"),
        "Shoulder pads": ("612.0000", "0.1807", "0.00"),
        "Thread": ("39.0000", "0.0972", "0.00"),
        "Labels": ("1.8360", "0.0673", "25.61"),
        "Hangtag": ("51.0000", "0.0437", "0.00"),
        "Polybag and hanger": ("612.0000", "0.1285", "0.00"),
        "Carton": ("30.0000", "0.0630", "0.00"),
    }


def test_the_blazers_parts_add_up_to_its_cost():
    cost = true_cost(sheet())
    parts = [cost.materials, cost.moq, cost.defect, cost.labour]
    assert [shown(part.per_garment) for part in parts] == ["9.6668", "1.5813", "0.1933", "8.1818"]
    assert shown(sum(extra.per_garment for extra in cost.extras)) == "1.8667"
    assert shown(sum(part.share for part in parts + cost.extras), 20) == shown(Decimal(1), 20)
    assert shown(cost.lines[0].share) == "0.2941"


def test_the_t_shirts_parts_are_exact():
    cost = true_cost(sheet("t-shirt.yaml"))
    assert [line.per_garment for line in cost.lines] == [Decimal("30089.6208"), 1800, 3100, 420]
    assert (shown(cost.defect.per_garment), cost.labour.per_garment) == ("708.1924", 17500)


def test_a_shortfall_is_in_the_purchase_unit_and_for_each_colour():
    black, ivory = true_cost(sheet()).lines[0].purchases
    assert (black.colour, black.need, black.shortfall) == ("Black", Decimal("638.6"), 0)
    assert (ivory.need, ivory.bought, ivory.shortfall) == (Decimal("319.3"), 500, Decimal("180.7"))


def test_packs_are_bought_whole_before_the_moq_is_applied():
    line = material({"Black": 100}, consumption=120, unit="m", price=2, per="cone", pack=5000, moq=10)
    assert (line.need, line.shortfall, line.moq_surcharge) == (3, 7, 14)


def test_a_fraction_that_fills_its_packs_exactly_buys_no_extra_one():
    line = material({"Black": 48}, consumption=Decimal(1) / 24, unit="pc", price=1, per="carton", pack=1)
    assert line.need == 2


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"per": "yd"}, "4.9213"),
        ({"price": "3.30"}, "4.9500"),
        ({"consumption": 25, "unit": "cm", "price": "0.40"}, "0.1000"),
        ({"consumption": 36, "unit": "in", "per": "yd"}, "3.0000"),
        ({"consumption": 1, "price": "28.50", "currency": "CNY"}, "3.9583"),
        ({"consumption": 1, "unit": "kg", "price": 95, "gsm": 220, "width_cm": "152.4"}, "283.3453"),
        ({"consumption": 3, "unit": "pair", "per": "dozen"}, "1.5000"),
        ({"consumption": 6, "unit": "pc", "per": "set", "pack": 4}, "6.0000"),
    ],
)
def test_a_price_is_applied_in_its_own_unit_and_currency(fields, expected):
    assert shown(material(**CLOTH | fields).per_garment) == expected


def test_a_tiny_cost_is_not_lost():
    thread = {"consumption": 322, "unit": "m", "price": 38000, "currency": "VND", "per": "cone", "pack": 5000}
    assert shown(material({"Black": 5000}, **thread).per_garment) == "0.0963"


def test_rates_are_never_inverted_and_cut():
    assert round_amount(exchange(Decimal(100_000_000), "VND", "USD", RATES), "USD") == Decimal("3937.01")
    assert exchange(Decimal("26.21"), "USD", "VND", RATES) == 665_734


@pytest.mark.parametrize(
    ("garments", "moq", "spent"), [(600, None, 2040), (1000, None, 3000), (600, 1000, 3000), (5000, 0, 12500)]
)
def test_the_price_break_is_the_one_for_the_quantity_bought(garments, moq, spent):
    breaks = [{"minimum": 5000, "price": "2.50"}, {"minimum": 1000, "price": 3}]
    line = material(
        {"Black": garments}, consumption=1, unit="m", price="3.40", per="m", breaks=breaks, moq=moq
    )
    assert line.per_garment * garments + line.moq_surcharge == spent


def test_waste_raises_the_cost_of_each_good_garment():
    line = material({"Black": 450}, consumption=1, unit="pc", waste=Decimal(50) / 450, price=9, per="pc")
    assert shown(line.per_garment, 2) == "10.00"


def test_buyer_supplied_cloth_keeps_its_need_and_costs_nothing():
    line = material({"Black": 100}, consumption="1.5", unit="m", moq=500, buyer_supplied=True)
    assert (line.need, line.per_garment, line.shortfall) == (150, 0, 0)


@pytest.mark.parametrize(
    ("basis", "expected"), [("piece", 6), ("dozen", "0.5"), ("colour", "0.12"), ("order", "0.06")]
)
def test_an_extra_is_spread_by_its_basis(basis, expected):
    extra = Extra(name="Wash", amount=210, currency="THB", basis=basis)
    assert cost_extra(extra, {"Black": 70, "Ivory": 30}, "USD", RATES) == Decimal(expected)


def test_labour_may_be_paid_in_another_currency():
    labour = Labour(sam=17, cost_per_minute=14, efficiency="0.5", currency="THB")
    assert cost_labour(labour, "USD", RATES) == Decimal("13.60")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"price": None}, "has no price"),
        ({"price": 0}, "has no price"),
        ({"consumption": None}, "has no consumption"),
        ({"consumption": 0}, "has no consumption"),
        ({"unit": None}, "has no unit for its consumption"),
        ({"per": None}, "what it is per"),
        ({"per": "kg"}, "used in m but priced per kg. Enter its gsm and its width"),
        ({"per": "kg", "gsm": 180}, "Enter its width"),
        ({"per": "kg", "width_cm": 150}, "Enter its weight"),
        ({"per": "cone"}, "how many m one cone holds"),
        ({"per": "gross", "gsm": 180, "width_cm": 150}, "cannot be converted"),
        ({"pack": 50}, "not what one m holds"),
        ({"breaks": [{"minimum": 5, "price": 1}, {"minimum": 5, "price": 2}]}, "two price breaks"),
    ],
)
def test_a_line_that_cannot_be_costed_is_named_with_the_cause(fields, words):
    message = refusal(material, **CLOTH | fields)
    assert "Cloth" in message
    assert words in message


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"colours": {}}, "no garments"),
        ({"materials": []}, "no materials"),
        ({"rates": {"USD": 1, "VND": 25400, "THB": 35}}, "no exchange rate for CNY"),
        ({"rates": {"CNY": "7.2"}}, "no exchange rate for USD"),
        ({"labour": {"cost_per_minute": 1, "efficiency": 1}}, "SAM"),
        ({"labour": {"sam": 1, "cost_per_minute": 0, "efficiency": 1}}, "cost per minute"),
        ({"labour": {"sam": 1, "cost_per_minute": 1, "efficiency": 0}}, "efficiency"),
        ({"labour": {"sam": 10**12, "cost_per_minute": 10**12, "efficiency": 1}}, "trillion"),
        ({"extras": [{"name": "Wash", "basis": "piece"}]}, "Wash has no amount"),
    ],
)
def test_nothing_is_costed_at_zero_by_omission(changes, words):
    assert words in refusal(true_cost, sheet(**changes))


def test_a_sheet_needs_no_margin_and_its_cost_survives_storage():
    cost = true_cost(CostSheet.model_validate(sheet().model_dump(include=set(CostSheet.model_fields))))
    assert TrueCost.model_validate_json(cost.model_dump_json()) == true_cost(sheet())


def test_the_callers_decimal_context_changes_nothing():
    expected = priced("blazer-ddp.yaml")
    with localcontext(prec=3, rounding=ROUND_DOWN, traps=[Inexact]):
        assert priced("blazer-ddp.yaml") == expected


def test_one_article_on_two_lines_meets_its_minimum_order_once():
    fusing = {"article": "IN-0331", "unit": "m", "price": "2", "per": "m", "moq": "200"}
    lines = [
        {"name": "Collar", "consumption": "0.05", **fusing},
        {"name": "Cuffs", "consumption": "0.15", **fusing},
    ]

    cost = true_cost(sheet(materials=lines))

    assert [(line.need, line.moq_surcharge) for line in cost.lines] == [(30, 40), (90, 120)]
    assert "Cuffs" in refusal(true_cost, sheet(materials=[lines[0], lines[1] | {"price": "3"}]))
