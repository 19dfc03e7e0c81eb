"""The factory's standing tables on the cost and quotation cards, and the workbooks that come of them."""

from datetime import date
from decimal import Decimal

import pytest

from tests.desk import blockers, refusal, warnings
from tests.spreadsheets import opened, recalculated, rows
from vinmake.cutmake.rates import CostingRates, DutyRates, FreightZones

SIGNED = {"set_by": "Zean", "set_on": date(2026, 1, 1)}
HAMBURG = {"place": "Hamburg", "country": "DE", "mode": "lcl", "rate": 95, "currency": "USD", **SIGNED}
CARTON = {"garments": 20, "length_cm": 60, "width_cm": 40, "height_cm": 40, "gross_kg": 14}


def keep(factory, *settings):
    with factory.services.database.transaction() as db:
        for setting in settings:
            setting.save(db)


def figures(card, name):
    return [Decimal(tier[name]) for tier in card["draft"]["tiers"]]


def test_rare_terms_reach_the_cost_the_quotation_and_the_workbooks(factory, tmp_path):
    zean, card = factory.zean, factory.card_at("cost")
    bands = [{"from_quantity": 2000, "efficiency": {"value": "0.75", **SIGNED}}]
    usual = {"efficiency": {"value": "0.5", **SIGNED}, "defect": {"value": 0, **SIGNED}}
    keep(factory, CostingRates(efficiency_bands=bands, cost_per_minute={"value": "0.1", **SIGNED}, **usual))
    card = factory.settled(zean.edit(card, "take_newest"))
    card = zean.edit(card, "set_order", order={"tiers": [600, 2400]})
    card = zean.edit(card, "set_figures", sewing_minutes=30)
    assert figures(card, "labour") == [6, 4]
    card = zean.edit(card, "set_options", flat_cm=5, annual_rate="0.1")
    assert (figures(card, "labour"), blockers(card)) == ([5, 5], ["costing.half_of_finance"])
    card = zean.edit(card, "set_options", finance_days=90)

    cloth = card["draft"]["lines"][0]["id"]
    offer = {"amount": 4, "currency": "USD", "per": "m", "breaks": [{"minimum": 2000, "price": 3}]}
    offer |= {"moq": 1000, "moq_policy": "flat", "moq_fee": 150, "valid_until": "2020-01-01"}
    card = zean.edit(card, "set_line", id=cloth, consumption="0.95", unit="m", waste=0, shrink_length="0.05")
    card = zean.edit(card, "type_price", id=cloth, offer=offer)
    card = zean.edit(card, "set_extra", name="Rebate", amount="0.02", currency="EUR", basis="price")
    wash = {"name": "Rinse", "amount": 1, "currency": "USD", "basis": "kg"}
    card = zean.edit(card, "set_extra", **wash)
    assert (blockers(card), "cost.price_expired" in warnings(card)) == (["costing.no_weight"], True)
    card = zean.edit(card, "set_extra", id=card["draft"]["extras"][-1]["id"], weight_kg="0.3", **wash)
    costs = figures(card, "unit_cost")
    card = zean.edit(card, "take_newest")
    lines = [tier["lines"][cloth] for tier in card["draft"]["tiers"]]
    assert [(Decimal(line["per_garment"]), Decimal(line["moq_surcharge"])) for line in lines] == [
        (4, 150),
        (3, 0),
    ]
    assert figures(card, "unit_cost") == costs
    path = f"/items/{card['subject_id']}"
    assert refusal(zean.http.get(f"{path}/cost.xlsx")) == (409, "export.no_cost")

    factory.approve("cost")
    quote = factory.settled(zean.card("quotation"))
    prices = [Decimal(tier["price"]["unit_price"]) for tier in quote["draft"]["items"][0]["tiers"]]
    assert prices == [(cost / Decimal("0.78")).quantize(Decimal("0.01"), "ROUND_UP") for cost in costs]
    assert "quote.price_expired" in warnings(quote)
    factory.approve("quotation")

    found = rows(recalculated(opened(zean.http.get(f"{path}/cost.xlsx").content), tmp_path).worksheets[0])
    assert found["True cost"] + found["FOB price"] == pytest.approx([float(each) for each in costs + prices])
    assert (
        opened(factory.mai.http.get(f"{path}/bom.xlsx?language=vi").content).active["A4"].value
        == "Nguyên phụ liệu"
    )
    revision = factory.sql("SELECT id FROM revisions")[0][0]
    offered = opened(factory.mai.http.get(f"/revisions/{revision}/quotation.xlsx").content, data_only=True)
    assert rows(offered.active)["or"] == [2400, float(prices[1]), float(prices[1] * 2400)]


def test_a_zone_proposes_freight_and_a_confirmed_code_gives_duty(factory):
    zean, card = factory.zean, factory.settled(factory.card_at("quotation"))
    zones = FreightZones(zones=[HAMBURG | {"destination": 350, "insurance": "0.003"}])
    rate = {"hs_code": "6205", "country": "DE", "rate": "0.12", "base": "CIF", "import_tax": "0.19"}
    keep(factory, zones, DutyRates(rates=[rate | SIGNED | {"valid_from": date(2020, 1, 1)}]))
    card = zean.edit(card, "set_terms", values={"incoterm": "DDP", "named_place": "Hamburg, Germany"})
    assert {"quote.no_carton", "quote.no_duty"} <= set(blockers(card))

    def first(card):
        return card["draft"]["items"][0]["tiers"][0]

    style, quantity = {"item_id": card["draft"]["items"][0]["id"]}, first(card)["id"]
    card = zean.edit(card, "set_carton", **style, **CARTON)
    assert Decimal(first(card)["freight"]["value"]) == quantity * Decimal("0.456")
    card = zean.edit(card, "confirm_hs_code", **style, code="6109.10")
    assert "quote.duty_unlisted" in blockers(card)
    card = zean.edit(card, "confirm_hs_code", **style, code="6205.20")
    card = zean.card("quotation")
    price = first(card)["price"]
    cif = (Decimal(price["fob_price"]) + Decimal("0.456")) / Decimal("0.9967")
    landed = cif * Decimal("1.12") * Decimal("1.19") + Decimal(350) / quantity
    assert (Decimal(price["unit_price"]), blockers(card)) == (
        landed.quantize(Decimal("0.01"), "ROUND_UP"),
        [],
    )

    zones.zones[0].rate = Decimal(190)
    keep(factory, zones)
    card = zean.edit(card, "set_tier", **style, quantity=quantity, freight=100)
    assert (first(card)["freight"]["value"], first(card)["shipment"]) == ("100", None)
    card = zean.edit(card, "set_tier", **style, quantity=quantity, freight=None)
    assert (first(card)["price"], "quote.newer_zone" in warnings(card)) == (price, True)
    zean.start("generate-quotation", rfq_id=card["rfq_id"])
    zean.edit(zean.card("quotation"), "take_newest")
    card = zean.card("quotation")
    assert (Decimal(first(card)["freight"]["value"]), blockers(card)) == (quantity * Decimal("0.912"), [])

    card = zean.edit(card, "set_terms", values={"named_place": "Chicago"})
    item = card["draft"]["items"][0]
    assert [card["draft"]["zone"], item["duty"]["value"], first(card)["freight"]["value"]] == [None] * 3
