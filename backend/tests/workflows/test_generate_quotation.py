from decimal import ROUND_CEILING, Decimal

import pytest

from tests.desk import blockers, eventually, warnings
from tests.mails import ASK, pdf_text, rfq_mail, three_style_mail
from vinmake.cutmake.rates import keep_margin_rule
from vinmake.cutmake.rfqs import get_rfq
from vinmake.quoting.quote.draft import QuoteDraft
from vinmake.quoting.quote.drafting import draft_quote


def tier(card, index=0):
    return card["draft"]["items"][0]["tiers"][index]


def set_tier(factory, card, index=0, **figures):
    item = card["draft"]["items"][0]["id"]
    return factory.zean.edit(card, "set_tier", item_id=item, quantity=tier(card, index)["id"], **figures)


def rounded_up(price, places="0.01"):
    return str(price.quantize(Decimal(places), ROUND_CEILING))


def three_cost_cards(factory):
    factory.mai.drop_mail(three_style_mail())
    factory.approve("intake", *["style"] * 3, *["bom"] * 3)


def test_an_empty_home_asks_for_the_margin_place_and_lead_time(factory):
    card = factory.card_at("quotation", rfq_mail("Please quote style NF-2041, 1,000 pcs in White."))
    assert blockers(card) == ["quote.no_place", "quote.no_lead_time", "quote.no_margin"]
    assert card["preview"] is None


def test_the_most_particular_margin_rule_holds(factory):
    client = factory.add_client("Northfield", "northfield.example")
    with factory.services.database.transaction() as db:
        for rule in (
            (None, None, "0.1"),
            (None, "shirt", "0.12"),
            (client, None, "0.14"),
            (client, "shirt", "0.16"),
            (client, "dress", "0.3"),
        ):
            keep_margin_rule(db, rule[0], rule[1], Decimal(rule[2]), Decimal("0.04"), "Zean")

    card = factory.card_at("quotation")

    assert tier(card)["price"]["unit_price"] == rounded_up(
        Decimal(tier(card)["cost"]["unit_cost"]) / Decimal("0.8")
    )


def test_margin_and_commission_of_a_hundred_percent_block(factory):
    card = factory.zean.edit(
        factory.settled(factory.card_at("quotation")), "set_margin", margin="0.7", commission="0.3"
    )
    assert (blockers(card), tier(card)["price"]) == (["costing.margin_too_high"], None)


def test_an_override_stays_its_margin_is_derived_and_the_floor_warns(factory):
    card = set_tier(factory, factory.settled(factory.card_at("quotation")), override="9.00")
    card = factory.zean.edit(card, "set_margin", margin="0.4")

    price, cost = tier(card)["price"], Decimal(tier(card)["cost"]["unit_cost"])
    assert price["unit_price"] == "9.00"
    assert round(Decimal(price["achieved_margin"]), 8) == round(1 - cost / 9, 8)
    assert "quote.below_floor" in warnings(set_tier(factory, card, override=rounded_up(cost)))
    card = set_tier(factory, factory.zean.fresh(card), override="1")
    assert "quote.loss" in warnings(card)
    assert tier(set_tier(factory, card, override=None))["price"]["unit_price"] == rounded_up(
        cost / Decimal("0.6")
    )


def test_ddp_needs_its_place_and_each_tiers_freight_and_reprices(factory):
    card = factory.settled(
        factory.card_at("quotation", rfq_mail("Please quote NF-2041, 1,000 or 2,000 pcs, FOB Da Nang."))
    )
    fob = Decimal(tier(card)["price"]["unit_price"])
    card = factory.zean.edit(set_tier(factory, card, override="50"), "set_terms", values={"incoterm": "DDP"})
    assert set(blockers(card)) == {"quote.no_place", "quote.tier_needs", "quote.terms_need", "quote.no_duty"}

    card = factory.zean.edit(
        card, "set_terms", values={"named_place": "Oslo", "insurance": "0", "duty_base": "CIF"}
    )
    card = factory.zean.edit(card, "set_margin", duty="0.12")
    card = set_tier(factory, card, freight="500", destination="200")
    assert {blocker["message"]["args"]["quantity"] for blocker in card["findings"]["blockers"]} == {"2000"}
    card = set_tier(factory, card, 1, freight="800", destination="250")

    assert tier(card)["price"]["unit_price"] == rounded_up(
        (fob + Decimal("0.5")) * Decimal("1.12") + Decimal("0.2")
    )
    text = pdf_text(factory.zean.download(factory.zean.card("quotation")["preview"]))
    totals = [Decimal(tier(card, index)["price"]["total"]) for index in (0, 1)]
    assert all(words in text for words in ("DDP Oslo", f"{totals[0]:,}", f"{totals[1]:,}"))
    assert f"{sum(totals):,}" not in text


def test_exw_leaves_out_the_export_charges(factory):
    card = factory.zean.edit(
        factory.settled(factory.card_at("quotation")), "set_terms", values={"incoterm": "EXW"}
    )
    without = Decimal(tier(card)["cost"]["unit_cost"]) - Decimal("0.3")
    assert tier(card)["price"]["unit_price"] == rounded_up(without / Decimal("0.8"))


def test_a_domestic_sale_in_dong_needs_a_rate_and_bears_vat(factory):
    factory.add_client("Northfield", "northfield.example", domestic=True)
    card = factory.zean.edit(
        factory.settled(factory.card_at("quotation")), "set_terms", values={"currency": "VND"}
    )
    assert blockers(card) == ["quote.no_vat", "exchange.missing"]

    card = factory.zean.edit(card, "set_rate", rate={"one": "USD", "equals": "25400", "of": "VND"})
    factory.zean.edit(card, "set_terms", values={"vat": "0.1", "language": "vi"})
    factory.approve("quotation")

    [quoted] = factory.rfq()["revisions"][0]["quotation"]["items"][0]["tiers"]
    price = Decimal(rounded_up(Decimal(tier(card)["cost"]["unit_cost"]) * 25400 / Decimal("0.8"), "1"))
    assert [Decimal(quoted[name]) for name in ("unit_price", "vat", "total_with_vat")] == [
        price,
        price * 100,
        price * 1100,
    ]
    assert factory.mai.card("reply")["draft"]["language"] == "vi"


def test_the_card_opens_once_every_item_is_costed_or_declined(factory):
    three_cost_cards(factory)
    factory.approve("cost", title="NF-3001")
    factory.zean.decide(factory.zean.card("cost", "NF-3002"), "decline", reason="We cannot get the cloth")
    eventually(lambda: factory.rfq()["items"][1]["stage"] == "declined")
    assert factory.zean.waiting("quotation") == []

    factory.mai.post(f"/items/{factory.rfq()['items'][2]['id']}/decline", reason="")

    draft = factory.zean.card("quotation")["draft"]
    assert [item["style_ref"] for item in draft["items"]] == ["NF-3001"]
    assert [item["reason"] for item in draft["unquoted"]] == ["declined", "declined"]
    assert factory.zean.waiting("cost") == []
    factory.approve("quotation")
    assert "cannot get the cloth" not in str(factory.mai.card("reply")["draft"])


def test_an_item_costed_after_an_early_quotation_joins_the_open_card_or_makes_a_new_revision(factory):
    three_cost_cards(factory)
    factory.approve("cost", title="NF-3001")
    factory.zean.start("generate-quotation", rfq_id=factory.rfq()["id"])
    early = set_tier(factory, factory.settled(factory.zean.card("quotation")), override="19.99")

    factory.approve("cost", title="NF-3002")
    joined = factory.zean.card("quotation")
    assert (joined["id"], len(joined["draft"]["items"]), tier(joined)["price"]["unit_price"]) == (
        early["id"],
        2,
        "19.99",
    )
    factory.approve("quotation")
    first_reply = factory.mai.card("reply")
    assert [item["reason"] for item in first_reply["draft"]["quotation"]["unquoted"]] == ["to_follow"]

    factory.approve("cost", title="NF-3003")
    assert factory.mai.fresh(first_reply)["status"] == "open"
    factory.approve("quotation")
    assert [len(revision["quotation"]["items"]) for revision in factory.rfq()["revisions"]] == [2, 3]
    assert factory.mai.fresh(first_reply)["status"] == "withdrawn"


def test_declining_every_item_ends_the_rfq_and_one_can_be_taken_back(factory):
    card = factory.card_at("quotation")
    item = factory.rfq()["items"][0]["id"]

    assert factory.zean.post(f"/items/{item}/decline", reason="Too small")["stage"] == "declined"
    assert factory.zean.fresh(card)["status"] == "withdrawn"

    factory.mai.start("create-style", item_id=item)
    factory.approve("style")
    assert factory.zean.card("quotation")["draft"]["number"] == card["draft"]["number"]


def priced_for_hamburg(factory, card):
    terms = {"insurance": "0.003", "duty_base": "CIF", "import_tax": "0.19"}
    card = factory.zean.edit(factory.settled(card), "set_terms", values=terms)
    card = factory.zean.edit(card, "set_margin", duty="0.12")
    return set_tier(factory, card, freight="500", destination="200", override="30")


def route_figures(card):
    figures = [tier(card)[name]["value"] for name in ("freight", "destination", "override")]
    terms = [card["draft"]["terms"][name] for name in ("insurance", "duty_base", "import_tax")]
    return [*figures, card["draft"]["items"][0]["duty"]["value"], *terms]


TO_HAMBURG = ASK.replace("FOB Da Nang", "DDP Hamburg")


@pytest.mark.parametrize("change", [{"named_place": "New York"}, {"incoterm": "DAP"}])
def test_figures_typed_for_one_route_do_not_price_another(factory, change):
    card = priced_for_hamburg(factory, factory.card_at("quotation", rfq_mail(TO_HAMBURG)))
    typed = route_figures(card)
    card = factory.zean.edit(card, "set_terms", values={"named_place": "HAMBURG", "valid_days": 45})
    assert route_figures(card) == typed

    card = factory.zean.edit(card, "set_terms", values=change)

    assert set(route_figures(card)) == {None}
    assert "quote.tier_needs" in blockers(card)


@pytest.mark.parametrize(("place", "kept"), [("Hamburg", True), ("New York", False)])
def test_a_new_draft_keeps_typed_figures_only_for_the_same_route(factory, place, kept):
    card = priced_for_hamburg(factory, factory.card_at("quotation", rfq_mail(TO_HAMBURG)))
    with factory.services.database.transaction() as db:
        earlier = QuoteDraft.model_validate(card["draft"])
        rfq = get_rfq(db, earlier.rfq_id)
        terms = rfq.request.terms.model_copy(update={"named_place": place})
        rfq.request = rfq.request.model_copy(update={"terms": terms})
        again = {"draft": draft_quote(db, rfq, earlier).model_dump(mode="json")}

    assert route_figures(again) == (route_figures(card) if kept else [None] * 7)


def test_one_orders_commission_is_no_rule_and_returns_only_as_a_guess_with_its_source(factory):
    first = factory.zean.edit(factory.card_at("quotation"), "set_margin", margin="0.2", commission="0.05")
    factory.approve("quotation")
    assert factory.sql("SELECT margin, commission FROM margin_rules") == [(Decimal("0.2"), 0)]

    card = factory.card_at("quotation")
    proposed = card["draft"]["items"][0]["commission"]
    assert (proposed["value"], proposed["source"]["args"]) == ("0.05", {"number": first["draft"]["number"]})
    assert blockers(card) == ["quote.commission_guessed"]

    factory.zean.edit(card, "set_margin", commission="0.05")
    card = factory.zean.card("quotation")
    assert blockers(card) == []
    assert card["draft"]["items"][0]["commission"] == proposed | {"guess": False, "settled_by": "Zean"}

    factory.zean.edit(card, "set_margin", commission="0")
    factory.approve("quotation")
    assert blockers(factory.card_at("quotation")) == []


def test_a_kept_margin_leaves_the_standing_commission_as_it_was(factory):
    client = factory.add_client("Northfield", "northfield.example")
    with factory.services.database.transaction() as db:
        keep_margin_rule(db, client, None, Decimal("0.16"), Decimal("0.04"), "Zean")
    card = factory.zean.edit(factory.card_at("quotation"), "set_margin", margin="0.2", commission="0.07")
    factory.zean.edit(card, "keep_margins", keep=True)
    factory.approve("quotation")

    assert factory.sql("SELECT commission FROM margin_rules") == [(Decimal("0.04"),)] * 2


def test_the_pdf_names_processes_and_supplied_materials_in_its_own_language(factory):
    card = factory.card_at("cost", rfq_mail(f"{ASK} It has a chest embroidery and an enzyme wash."))
    label = next(line for line in card["draft"]["lines"] if line["material"]["component"] == "Main label")
    factory.zean.edit(card, "set_line", id=label["id"], buyer_supplied=True)
    factory.approve("cost")
    card = factory.settled(factory.zean.card("quotation"))

    for language, names in {"vi": ("Thêu", "Giặt enzyme", "Nhãn chính"), "th": ("ฟอกเอนไซม",)}.items():
        factory.zean.edit(card, "set_terms", values={"language": language})
        card = factory.zean.card("quotation")
        text = pdf_text(factory.zean.download(card["preview"]))
        assert [name for name in names if name not in text] == []
        assert [name for name in ("Embroidery", "Enzyme wash", "Main label") if name in text] == []
