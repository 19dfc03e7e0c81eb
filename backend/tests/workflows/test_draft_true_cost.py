from decimal import Decimal

import pytest

from tests.desk import blockers, refusal, warnings
from tests.mails import ASK, SHIRT, rfq_mail, tech_pack, three_style_mail

POPLIN = {"name": "Cotton poplin", "kind": "main_fabric", "composition": "100% cotton", "gsm": "120"}


def shell(card):
    return card["draft"]["lines"][0]


def cost_of(card, line, tier=0):
    return card["draft"]["tiers"][tier]["lines"][line["id"]]


def type_price(factory, card, line=None, **fields):
    offer = {"currency": "USD"} | {
        name: fields.pop(name) for name in list(fields) if name not in ("gsm", "width_cm", "keep")
    }
    return factory.zean.edit(card, "type_price", id=(line or shell(card))["id"], offer=offer, **fields)


def test_with_an_empty_book_every_gap_blocks_and_nothing_is_costed_at_zero(factory):
    card = factory.card_at("cost")

    assert blockers(card).count("cost.no_price") == len(card["draft"]["lines"])
    assert blockers(card).count("cost.no_figure") == 3
    assert {"cost.minutes_guessed", "cost.waste_guessed", "cost.extra_unpriced"} <= set(blockers(card))
    assert (card["draft"]["tiers"][0]["unit_cost"], card["draft"]["tiers"][0]["lines"]) == (None, {})
    free = {"amount": "0", "currency": "USD", "per": "m"}
    assert factory.zean.try_edit(card, "type_price", id=shell(card)["id"], offer=free).status_code == 422

    settled = factory.settled(card)
    assert blockers(settled) == []
    assert abs(sum(map(Decimal, settled["draft"]["tiers"][0]["shares"].values())) - 1) < Decimal("1e-20")
    assert settled["draft"]["flags"][0]["comparison"]["verdict"] == "not_enough_history"


def test_what_the_manager_types_for_one_style_is_kept_and_reaches_its_sisters(factory):
    factory.mai.drop_mail(three_style_mail())
    factory.approve("intake", *["style"] * 3, *["bom"] * 3)
    type_price(
        factory,
        factory.zean.card("cost", "NF-3001"),
        factory.zean.card("cost", "NF-3001")["draft"]["lines"][1],
        amount="9",
        per="gross",
        keep=False,
    )

    factory.approve("cost", title="NF-3001")

    sister = factory.zean.card("cost", "NF-3002")
    assert blockers(sister) == ["cost.no_price", "cost.minutes_guessed"]
    assert shell(sister)["price"]["source"]["code"] == "source.book"
    assert sister["draft"]["cost_per_minute"]["source"]["args"]["name"] == "Zean"


@pytest.mark.parametrize(
    ("article", "confidence", "source"),
    [
        ({"name": "House shirting", "code": "cp-1204", "gsm": None}, "HIGH", "source.book"),
        ({}, "MEDIUM", "source.book"),
        ({"code": "CP-1204", "gsm": "200"}, "LOW", "source.book"),
        ({"composition": "100% polyester", "name": "Poly poplin"}, "LOW", "source.average"),
    ],
    ids=["by code", "by fibre, weave and weight", "same code but another weight", "only an average"],
)
def test_a_match_says_how_sure_it_is_and_a_guess_blocks_until_accepted(factory, article, confidence, source):
    factory.keep_price(POPLIN | article, amount="2.10", per="m")
    card = factory.card_at("cost")

    price = shell(card)["price"]
    assert (price["confidence"], price["source"]["code"], Decimal(price["offer"]["amount"])) == (
        confidence,
        source,
        Decimal("2.1"),
    )
    assert ("cost.price_guessed" in blockers(card)) == (confidence == "LOW")
    assert "cost.price_guessed" not in blockers(factory.zean.edit(card, "accept", prices=[shell(card)["id"]]))


def test_another_supplier_can_be_picked_and_is_remembered_for_the_client(factory):
    factory.keep_price(POPLIN | {"code": "CP-1204"}, "Dear Mill", amount="3", per="m")
    cheaper = factory.keep_price(POPLIN, "Thrift Mill", amount="2", per="yd")
    card = factory.zean.edit(factory.card_at("cost"), "set_figures", defect="0")
    [found] = factory.zean.get("/materials", q="thrift poplin")
    assert found["material_id"] == str(cheaper.material_id)

    card = factory.zean.edit(card, "pick_price", id=shell(card)["id"], material_id=found["material_id"])
    card = factory.zean.edit(card, "set_line", id=shell(card)["id"], waste="0")

    assert round(Decimal(cost_of(card, shell(card))["per_garment"]), 4) == Decimal("3.2808")
    factory.approve("cost")
    price = shell(factory.card_at("cost"))["price"]
    assert (price["supplier"], price["confidence"], price["doubt"]["args"]) == (
        "Thrift Mill",
        "MEDIUM",
        {"name": "Zean"},
    )


def test_a_missing_exchange_rate_blocks_until_it_is_typed_as_the_bank_quotes_it(factory):
    card = factory.settled(factory.card_at("cost"))
    card = factory.zean.edit(card, "set_line", id=shell(card)["id"], waste="0")
    card = type_price(factory, card, amount="50800", currency="VND", per="m")
    assert (blockers(card), card["draft"]["tiers"][0]["unit_cost"]) == (["exchange.missing"], None)

    card = factory.zean.edit(card, "set_rate", rate={"one": "USD", "equals": "25400", "of": "VND"})

    assert Decimal(cost_of(card, shell(card))["per_garment"]) == 3
    factory.approve("cost")
    assert factory.sql('SELECT one, equals, "of", set_by FROM exchange_rates') == [
        ("USD", 25400, "VND", "Zean")
    ]


def test_a_unit_that_cannot_be_converted_blocks_and_says_what_is_missing(factory):
    card = factory.settled(
        factory.card_at(
            "cost",
            rfq_mail(
                files={
                    "p.pdf": tech_pack(
                        rows=(
                            ("Shell", "", "Linen", "1.5", "m"),
                            ("Button", "", "Horn", "9", "pc"),
                            ("Main label", "", "Woven", "1", "pc"),
                        )
                    )
                }
            ),
        )
    )
    assert blockers(type_price(factory, card, amount="10", per="gross")) == ["costing.unlike_units"]
    card = type_price(factory, factory.zean.fresh(card), amount="10", per="kg")
    assert blockers(card) == ["costing.needs_gsm_and_width"]

    card = type_price(factory, card, amount="10", per="kg", gsm="200", width_cm="150")
    card = factory.zean.edit(card, "set_line", id=shell(card)["id"], waste="0")
    assert Decimal(cost_of(card, shell(card))["per_garment"]) == Decimal("4.5")


def test_the_minimum_order_is_counted_for_each_colour_and_each_tier(factory):
    card = factory.card_at("cost")
    order = {
        "tiers": [600, 1200],
        "colourways": [{"name": "Black", "quantity": 400}, {"name": "Ivory", "quantity": 200}],
    }
    card = factory.zean.edit(card, "set_order", order=order)
    card = factory.zean.edit(card, "set_line", id=shell(card)["id"], waste="0")
    card = type_price(factory, card, amount="2", per="m", moq="500", per_colour=True)

    assert [Decimal(cost_of(card, shell(card), tier)["moq_surcharge"]) for tier in (0, 1)] == [400, 0]
    assert card["draft"]["tiers"][1]["colours"] == {"Black": 800, "Ivory": 400}
    assert "order.no_quantity" in blockers(factory.zean.edit(card, "set_order", order={"tiers": []}))


def test_a_share_of_a_carton_is_not_divided_again_by_the_garments_in_it(factory):
    card = factory.card_at("cost")
    carton = next(line for line in card["draft"]["lines"] if line["material"]["kind"] == "carton")
    card = factory.zean.edit(card, "set_line", id=carton["id"], consumption="0.025", waste="0")
    card = type_price(factory, card, carton, amount="1.20", per="carton", pack="40")
    assert Decimal(cost_of(card, carton)["per_garment"]) == Decimal("0.03")


def test_each_process_and_commission_that_is_named_blocks_until_priced_or_dismissed(factory):
    ask = f"{ASK} It has a chest embroidery. Please include 5% commission for our agent."
    card = factory.card_at("cost", rfq_mail(ask, files={"p.pdf": tech_pack(note="Finish: enzyme wash.")}))
    named = {extra["process"]["kind"]: extra for extra in card["draft"]["extras"] if extra["process"]}
    assert set(named) == {"wash", "embroidery"}
    assert {extra["id"] for extra in named.values()} | {"commission"} <= {
        each["target"] for each in card["findings"]["blockers"]
    }

    card = factory.zean.edit(card, "dismiss_extra", id=named["wash"]["id"])
    factory.zean.edit(card, "set_figures", commission="0.05")
    factory.approve("cost")

    [item] = factory.zean.card("quotation")["draft"]["items"]
    assert (item["includes"], item["commission"]["value"]) == ([named["embroidery"]["name"]], "0.05")


def test_a_line_costs_nothing_only_when_a_person_says_that_the_buyer_supplies_it(factory):
    card = factory.card_at("cost")
    card = factory.zean.edit(card, "set_line", id=shell(card)["id"], buyer_supplied=True)
    assert Decimal(cost_of(card, shell(card))["per_garment"]) == 0
    factory.approve("cost", "quotation")
    assert (
        "supplied by the buyer, and not in the price: Shell"
        in factory.rfq()["revisions"][0]["quotation"]["notes"]
    )


def test_an_unusual_part_is_flagged_against_five_earlier_styles_and_an_unusual_price_against_their_median(
    factory,
):
    for _ in range(5):
        factory.card_at("quotation")
        factory.approve("quotation")
    card = factory.card_at("cost")
    assert warnings(card) == []

    card = type_price(factory, card, amount="8", per="m")

    flagged = {flag["part"] for flag in card["draft"]["flags"] if flag["comparison"]["verdict"] == "high"}
    assert {None, "main_fabric"} <= flagged
    assert "labour" not in flagged
    assert len(card["draft"]["history"]) == 5
    factory.approve("cost")
    quotation = factory.zean.card("quotation")
    assert "quote.above_usual" in warnings(quotation)
    assert quotation["draft"]["items"][0]["tiers"][0]["drivers"][0]["part"] == "main_fabric"


def test_the_companys_currency_cannot_change_under_approved_costs(factory):
    factory.card_at("quotation")
    company = factory.admin.get("/settings/company") | {"currency": "VND"}
    assert refusal(factory.admin.http.put("/settings/company", json=company)) == (
        409,
        "settings.currency_in_use",
    )


def test_an_article_in_two_places_is_priced_once_and_meets_its_minimum_once(factory):
    fusing = [("Fusing", "IN-0331", place, "0.1", "m") for place in ("Collar", "Cuffs")]
    card = factory.card_at("cost", rfq_mail(files={"p.pdf": tech_pack(rows=(*SHIRT, *fusing))}))
    twins = [line for line in card["draft"]["lines"] if line["material"]["code"] == "IN-0331"]
    for line in twins:
        card = factory.zean.edit(card, "set_line", id=line["id"], waste="0")

    card = type_price(factory, card, twins[0], amount="1", per="m", moq="500")

    assert [Decimal(cost_of(card, line)["moq_surcharge"]) for line in twins] == [150, 150]
    factory.approve("cost")
    assert len(factory.zean.get("/materials", q="IN-0331")) == 1


def unspecified_shell(ref):
    rows = (("Shell fabric", "", "", "1.5", "m"), *SHIRT[1:])
    return rfq_mail(ASK.replace("NF-2041", ref), files={"p.pdf": tech_pack(ref, rows=rows)}, subject=ref)


def test_an_unspecified_fabric_takes_another_garments_price_only_as_a_guess(factory):
    factory.card_at("quotation", unspecified_shell("NF-2041"))
    first = factory.rfq()["items"][0]["id"]
    factory.zean.start("draft-true-cost", item_id=first)
    assert shell(factory.zean.card("cost"))["price"]["confidence"] == "MEDIUM"
    factory.approve("cost")

    card = factory.card_at("cost", unspecified_shell("NF-7000"))

    price = shell(card)["price"]
    assert (price["confidence"], price["doubt"]["code"]) == ("LOW", "cost.fabric_unspecified")
    assert blockers(card).count("cost.price_guessed") == 1
    assert "cost.price_guessed" not in blockers(factory.zean.edit(card, "accept", prices=[shell(card)["id"]]))


def test_a_newer_price_for_an_unspecified_fabric_is_a_guess_again(factory):
    article = {"name": "Shell fabric", "kind": "main_fabric"}
    factory.keep_price(article, amount="2", per="m")
    card = factory.card_at("cost", unspecified_shell("NF-2041"))
    card = factory.zean.edit(card, "accept", prices=[shell(card)["id"]])
    factory.keep_price(article, amount="9", per="m")

    assert shell(factory.zean.edit(card, "take_newest"))["price"]["confidence"] == "LOW"
