from decimal import Decimal

import pytest

from tests.costing.sheets import RATES, material, priced, refusal, sheet, shown
from vinmake.costing.cost import true_cost
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import Pricing

FIGURES = {
    "fob_charges": 320,
    "freight": "273.60",
    "insurance": "0.003",
    "destination": 350,
    "duty": "0.12",
    "duty_base": "CIF",
}


def price_of(cost, quantity=1, **pricing):
    return selling_price(Decimal(cost), quantity, "USD", RATES, Pricing(**pricing))


def test_the_published_shirt_comes_to_its_fob_and_cost_and_freight():
    fabric = material({"White": 12}, consumption="1.47", unit="yd", price="1.60", per="yd")
    dozen = fabric.per_garment * 12 + sum(Decimal(charge) for charge in ("5.50", "5.00", "1.80", "3.00"))
    assert (fabric.need, dozen) == (Decimal("17.64"), Decimal("43.524"))
    # The page does not round, so its dozen is priced in a currency that has three decimals.
    pricing = Pricing(margin=0, terms={"incoterm": "CFR", "freight": "1.34"})
    price = selling_price(dozen, 1, "KWD", {}, pricing)
    assert (price.fob_price, price.unit_price) == (Decimal("43.524"), Decimal("44.864"))


def test_the_blazer_has_its_worked_price_deposit_and_break_even():
    price = priced(deposit="0.3")
    figures = [price.unit_price, price.total, price.deposit, price.balance]
    assert [str(figure) for figure in figures] == ["26.21", "15726.00", "4717.80", "11008.20"]
    assert (shown(price.break_even), price.cost_to_cut) == ("22.1545", 0)
    assert priced(commission=0).unit_price == Decimal("25.29")


@pytest.mark.parametrize(
    ("colours", "cost", "unit_price", "total"),
    [
        ({"Black": 800, "Ivory": 400}, "18.9753", "23.15", 27780),
        ({"Black": 1600, "Ivory": 800}, "18.5086", "22.58", 54192),
        ({"Black": 600}, "20.0478", "24.45", 14670),
    ],
)
def test_each_tier_is_costed_alone_and_rounded_up(colours, cost, unit_price, total):
    price = priced(colours=colours)
    assert shown(true_cost(sheet(colours=colours)).unit_cost) == cost
    assert (str(price.unit_price), price.total) == (unit_price, total)


def test_a_counter_offer_stays_and_the_margin_is_derived():
    offer = priced(unit_price=23)
    assert (str(offer.unit_price), shown(offer.achieved_margin)) == ("23.00", "0.0357")
    assert shown(offer.cost_to_cut) == "2.6299"
    assert shown(priced(unit_price=22, margin=None).achieved_margin) == "-0.0068"


@pytest.mark.parametrize(
    ("terms", "unrounded", "quoted"),
    [
        ({"incoterm": "CFR"}, "26.6660", "26.67"),
        ({"incoterm": "CPT"}, "26.6660", "26.67"),
        ({"incoterm": "CIF"}, "26.7543", "26.76"),
        ({"incoterm": "CIP"}, "26.7543", "26.76"),
        ({"incoterm": "DAP", "import_tax": "0.2"}, "27.3376", "27.34"),
        ({"incoterm": "DDP"}, "30.5481", "30.55"),
        ({"incoterm": "DDP", "duty_base": "FOB"}, "30.4828", "30.49"),
        ({"incoterm": "DDP", "duty": 0, "insurance": 0, "destination": 0}, "26.6660", "26.67"),
        ({"incoterm": "EXW"}, "25.5600", "25.56"),
    ],
)
def test_each_term_holds_only_its_own_charges(terms, unrounded, quoted):
    price = priced(terms=FIGURES | terms)
    assert (shown(price.steps[-1].price), str(price.unit_price)) == (unrounded, quoted)
    assert price.fob_price == Decimal("26.21")


@pytest.mark.parametrize("incoterm", ["FOB", "FCA"])
def test_fob_holds_no_freight_or_duty(incoterm):
    price = priced(terms=FIGURES | {"incoterm": incoterm})
    assert (price.steps, price.unit_price) == ([], Decimal("26.21"))


def test_import_tax_falls_on_value_plus_duty():
    free = {"freight": 0, "insurance": 0, "destination": 0}
    terms = FIGURES | free | {"incoterm": "DDP", "duty": "0.07", "import_tax": "0.18"}
    assert price_of(1000, margin=0, terms=terms).unit_price == Decimal("1262.60")


def test_an_overridden_ddp_price_earns_only_what_is_left_after_delivery():
    # (28 - 350/600) / 1.12 * (1 - 0.0033) - 0.456 = 23.9424
    price = priced("blazer-ddp.yaml", unit_price=28)
    assert (shown(price.fob_price), shown(price.achieved_margin)) == ("23.9424", "0.0724")
    assert shown(price.steps[-1].price) == "28.0000"


def test_the_t_shirt_is_rounded_in_the_currency_that_is_quoted():
    assert priced("t-shirt.yaml", quote_currency="VND").unit_price == 68146
    assert priced("t-shirt.yaml").total == 1_218_000


def test_freight_is_converted_to_the_quote_currency():
    price = price_of(10, 100, margin=0, quote_currency="VND", terms={"incoterm": "CFR", "freight": 50})
    assert price.unit_price == 266_700


def test_margin_is_a_share_of_the_price_and_an_exact_price_is_not_rounded_up():
    assert price_of(10, margin="0.2").unit_price == Decimal("12.50")
    assert price_of(Decimal(20) / 3, margin=Decimal(1) / 3).unit_price == 10


def test_vat_is_on_top_and_the_deposit_is_of_all_that_is_paid():
    price = price_of("10.05", 3, margin=0, vat="0.07", deposit="0.3")
    figures = [price.total, price.vat, price.total_with_vat, price.deposit, price.balance]
    assert [str(figure) for figure in figures] == ["30.15", "2.11", "32.26", "9.68", "22.58"]


@pytest.mark.parametrize(
    ("pricing", "words"),
    [
        ({"margin": 1}, "100% of the price"),
        ({"margin": "0.9", "commission": "0.15"}, "105% of the price"),
        ({"margin": None}, "no margin"),
        ({"quote_currency": "EUR"}, "no exchange rate for EUR"),
        ({"terms": {"incoterm": "EXW"}}, "needs the FOB charges"),
        ({"terms": {"incoterm": "EXW", "fob_charges": 10}}, "whole order's cost"),
        ({"terms": {"incoterm": "CFR"}}, "needs the freight"),
        ({"terms": {"incoterm": "CIF", "freight": 1}}, "needs the insurance"),
        ({"terms": FIGURES | {"incoterm": "DAP", "destination": None}}, "needs the destination"),
        ({"terms": FIGURES | {"incoterm": "DDP", "duty_base": None}}, "needs the duty base"),
        ({"unit_price": "12.345"}, "too many decimals"),
        ({"unit_price": 5, "terms": {"incoterm": "CFR", "freight": 5}}, "does not even cover"),
        ({"margin": "0.99999999999999"}, "trillion"),
    ],
)
def test_a_price_that_cannot_be_made_names_the_cause(pricing, words):
    assert words in refusal(price_of, 10, **{"margin": "0.1"} | pricing)
