"""Each figure is worked by hand in the comment or the table beside it."""

from decimal import Decimal
from pathlib import Path

import pytest

from tests.costing.sheets import RATES, material, priced, refusal, sheet, shown
from vinmake.cli.sheet_file import read_sheet
from vinmake.costing.cost import cost_labour, true_cost
from vinmake.costing.extras import cost_extra
from vinmake.costing.freight import ship
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import Carton, Extra, FreightRate, Labour, Pricing

CLOTH = {"consumption": 1, "unit": "m", "price": 2, "per": "m", "per_colour": True}
TWO = {"Black": 400, "Ivory": 200}
CARTON = {"garments": 20, "length_cm": 60, "width_cm": 40, "height_cm": 40, "gross_kg": 14}
PLAIN = {
    "colours": {"Black": 100},
    "materials": [{"name": "Cloth", **CLOTH, "price": 10, "moq": 120}],
    "defect": 0,
    "labour": {"flat": 4},
    "extras": [],
}


@pytest.mark.parametrize(
    ("terms", "bought", "surcharges"),
    [
        ({"moq": 300}, [400, 300], [0, 200]),
        ({"order_moq": 1000}, [800, 200], [800, 0]),
        ({"moq": 300, "order_moq": 1000}, [700, 300], [600, 200]),
        ({"moq": 500, "order_moq": 1000}, [500, 500], [200, 600]),
        ({"moq": 500, "moq_policy": "flat", "moq_fee": 90}, [400, 200], [90, 90]),
        ({"moq": 400, "order_moq": 1000, "moq_policy": "flat", "moq_fee": 90}, [400, 200], [0, 90]),
        ({"order_moq": 1000, "moq_policy": "flat", "moq_fee": 90}, [400, 200], [90, 0]),
        ({"moq": 300, "moq_policy": "percent", "moq_fee": "0.2"}, [400, 200], [0, 80]),
        ({"order_moq": 601, "moq_policy": "percent", "moq_fee": "0.2"}, [400, 200], [160, 80]),
        ({"order_moq": 600, "moq_policy": "percent", "moq_fee": "0.2"}, [400, 200], [0, 0]),
        ({"moq": 500, "order_moq": 2000, "moq_policy": "waived"}, [400, 200], [0, 0]),
        ({"moq": 500, "moq_policy": "flat", "moq_fee": 90, "buyer_supplied": True}, [400, 200], [0, 0]),
    ],
)
def test_each_moq_policy_for_a_colour_and_for_the_order(terms, bought, surcharges):
    lots = material(TWO, **CLOTH | terms).purchases
    assert ([lot.bought for lot in lots], [lot.surcharge for lot in lots]) == (bought, surcharges)


def test_a_small_lot_fee_is_in_the_prices_currency():
    assert material(TWO, **CLOTH, currency="THB", moq=300, moq_policy="flat", moq_fee=700).moq_surcharge == 20


def test_a_small_lot_does_not_reach_the_break_that_buying_up_would():
    terms = CLOTH | {"moq": 500, "breaks": [{"minimum": 500, "price": "1.5"}]}
    assert material(TWO, **terms).per_garment == Decimal("1.5")
    assert material(TWO, **terms, moq_policy="waived").per_garment == 2


def test_shrinkage_divides_once_for_each_direction():
    # 1 m x 1.14 / 0.95 / 0.96 = 1.25 m
    assert material(**CLOTH, waste="0.14", shrink_length="0.05", shrink_width="0.04").need == Decimal("1.25")


@pytest.mark.parametrize(
    ("fields", "each"),
    [
        ({"amount": "0.8", "basis": "kg", "weight_kg": "0.6"}, "0.48"),
        ({"amount": 4000, "basis": "piece", "screens": 3, "screen_fee": 350_000}, "4350"),
        ({"amount": "0.02", "basis": "stitches", "stitches": 9000}, "0.18"),
        # 2.70 a dozen
        ({"amount": "0.30", "basis": "stitches", "stitches": 9000, "stitch_unit": 12000}, "0.225"),
        ({"amount": "0.03", "basis": "materials", "currency": "VND"}, "0.3"),
    ],
)
def test_a_process_is_charged_by_its_own_unit(fields, each):
    assert cost_extra(Extra(name="Work", **fields), {"Black": 3000}, "USD", RATES, Decimal(10)) == Decimal(
        each
    )


def test_an_extra_on_the_price_is_taken_like_commission_and_is_not_in_the_cost():
    rebate = PLAIN | {"extras": [{"name": "Rebate", "amount": "0.02", "basis": "price"}]}
    price = priced(**rebate)
    # 16 / (1 - 15% - 3% - 2%), and break-even at 16 / 95%
    assert (true_cost(sheet(**rebate)).unit_cost, price.unit_price) == (16, 20)
    assert (price.achieved_margin, shown(price.break_even)) == (Decimal("0.15"), "16.8421")


def test_interest_is_on_all_that_is_advanced_and_bank_charges_on_the_materials():
    cost = true_cost(sheet(**PLAIN, finance={"annual_rate": "0.1", "days": 90, "bank_charges": "0.03"}))
    # (10 + 2) x 10% x 90 / 360 + 10 x 3%
    assert (cost.extras[-1].per_garment, cost.unit_cost) == (Decimal("0.6"), Decimal("16.6"))


@pytest.mark.parametrize(("quantity", "each"), [(1499, 15), (1500, 12), (4999, 12), (5000, 10)])
def test_efficiency_follows_the_size_of_the_order(quantity, each):
    bands = [{"from_quantity": 5000, "efficiency": "0.6"}, {"from_quantity": 1500, "efficiency": "0.5"}]
    labour = {"sam": 60, "cost_per_minute": "0.1", "efficiency": "0.4", "bands": bands}
    assert true_cost(sheet(colours={"Black": quantity}, labour=labour)).labour.per_garment == each


def test_a_flat_cm_needs_no_minutes():
    assert cost_labour(Labour(flat=140, currency="THB"), "USD", RATES) == 4


@pytest.mark.parametrize(
    ("quantity", "carton", "tariff", "freight"),
    [
        (600, {}, {"mode": "lcl", "rate": 95}, "273.6"),  # 2.88 m3
        (601, {}, {"mode": "lcl", "rate": 100}, "297.6"),  # a 31st carton
        (600, {"gross_kg": 100}, {"mode": "lcl", "rate": 95}, "285"),  # 3 tonnes
        (20, {}, {"mode": "lcl", "rate": 95, "minimum": 120}, "120"),
        (600, {}, {"mode": "air", "rate": 5}, "2400"),  # 480 kg by volume, 420 by weight
        (600, {"gross_kg": 20}, {"mode": "air", "rate": 175, "currency": "THB"}, "3000"),
        (6000, {}, {"mode": "fcl", "rate": 1800, "container_m3": 28}, "3600"),  # 28.8 m3
    ],
)
def test_freight_is_by_weight_or_volume(quantity, carton, tariff, freight):
    shipment = ship(quantity, Carton(**CARTON | carton), FreightRate(**tariff), "USD", RATES)
    assert shipment.freight == Decimal(freight)


def test_the_blazers_cartons_give_its_worked_cfr_price():
    terms = {"incoterm": "CFR", "carton": CARTON, "freight_rate": {"mode": "lcl", "rate": 95}}
    assert shown(priced(terms=terms).steps[-1].price) == "26.6660"


@pytest.mark.parametrize(
    ("terms", "price"),
    [
        ({"incoterm": "CFR", "freight": 100, "freight_for": 100}, 11),
        ({"incoterm": "EXW", "fob_charges": 100, "fob_charges_for": 100}, 9),
        ({"incoterm": "EXW", "fob_charges": 100}, Decimal("9.5")),
    ],
)
def test_an_amount_given_for_another_quantity_grows_in_proportion(terms, price):
    assert selling_price(Decimal(10), 200, "USD", RATES, Pricing(margin=0, terms=terms)).unit_price == price


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"materials": [{"name": "A", **CLOTH, "moq": 999, "moq_policy": "flat"}]}, "small-lot fee"),
        ({"materials": [{"name": "A", **CLOTH, "moq": 999, "moq_policy": "percent", "moq_fee": 20}]}, "100%"),
        ({"extras": [{"name": "A", "amount": 3, "basis": "materials"}]}, "below 100%"),
        ({"extras": [{"name": "A", "amount": 1, "basis": "kg"}]}, "weight of one garment"),
        ({"extras": [{"name": "A", "amount": 1, "basis": "stitches"}]}, "by stitches"),
        ({"extras": [{"name": "A", "amount": 1, "basis": "piece", "screens": 2}]}, "fee for each"),
        ({"extras": [{"name": "A", "amount": "0.9", "basis": "price"}]}, "108% of the price"),
        ({"finance": {"annual_rate": "0.1"}}, "the days"),
        ({"terms": {"incoterm": "CFR", "carton": CARTON}}, "needs the freight"),
        (
            {"terms": {"incoterm": "CFR", "carton": CARTON, "freight_rate": {"mode": "fcl", "rate": 1}}},
            "volume",
        ),
    ],
)
def test_half_of_a_rule_is_refused_and_never_costed_at_zero(changes, words):
    assert words in refusal(priced, **changes)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("amount: 240", "amount: 3%", "not a plain number"),
        ("moq_fee: 80", "moq_fee: 20%", "not a plain number"),
        ("stitches: 9000", "stitches: 9.000", "thousands or decimals"),
        ("order_moq: 1500", "order_moq: 1.500", "thousands or decimals"),
    ],
)
def test_a_file_takes_a_percentage_only_where_the_figure_is_a_share(tmp_path, right, wrong, words):
    text = (Path(__file__).parent / "every-feature.yaml").read_text()
    (tmp_path / "sheet.yaml").write_text(text.replace(right, wrong))
    assert words in refusal(read_sheet, tmp_path / "sheet.yaml")
