"""Stages 4 and 5 with a model: it picks among rows and words figures, and decides nothing."""

import json
from decimal import Decimal

from tests.desk import blockers, eventually
from tests.model_server import Status
from vinmake.engine import runs

POPLIN = {"kind": "main_fabric", "name": "Vải áo sơ mi", "composition": "100% cotton"}
REASON = "Both are cotton shirting."


def shell(card):
    return card["draft"]["lines"][0]


def picking(candidate, reason=REASON):
    return {"matches": [{"line": 1, "candidate": candidate, "reason": reason}]}


def redrafted(factory, card):
    """As Brain does when a sister style is approved."""
    with factory.services.database.transaction() as db:
        runs.reach(db, factory.services.registry, card["rfq_id"], "BOM_APPROVED", card["subject_id"])
    return factory.zean.card("cost")


def test_a_models_pick_is_a_blocking_guess_among_rows_that_do_not_conflict(factory, model):
    row = factory.keep_price(POPLIN, "Marker Mills", amount="7.31313", per="m")
    for conflict in ({"composition": "100% polyester"}, {"gsm": "300"}, {"width_cm": "90"}):
        factory.keep_price(POPLIN | {"name": "Shell"} | conflict, amount="1", per="m")
    model.answer("Matches", picking(1))

    card = factory.card_at("cost")

    [asked] = model.asked("Matches")
    assert [each["name"] for each in asked.given["lines"][0]["candidates"]] == [POPLIN["name"]]
    assert not any(secret in json.dumps(asked.body) for secret in ("7.31", "Marker"))
    price = shell(card)["price"]
    assert (price["material_id"], Decimal(price["offer"]["amount"])) == (
        str(row.material_id),
        row.offer.amount,
    )
    assert price["doubt"] == {"code": "cost.model_pick", "args": {"reason": REASON}}
    assert "cost.price_guessed" in blockers(card)

    calls = len(model.requests)
    card = factory.zean.edit(card, "take_newest")
    assert shell(card)["price"] == price
    card = factory.zean.edit(card, "accept", prices=[shell(card)["id"]])
    assert "cost.price_guessed" not in blockers(card)
    assert shell(redrafted(factory, card))["price"]["settled_by"] == "Zean"
    assert len(model.requests) == calls


def test_an_answer_that_cannot_be_used_leaves_the_rules_draft(factory, model):
    factory.keep_price(POPLIN, amount="2", per="m")
    model.answer("Matches", Status(529))
    card = factory.card_at("cost")
    by_rules = card["draft"]
    assert shell(card)["price"]["doubt"]["code"] == "cost.average_only"
    assert [note["code"] for note in card["models"]] != []

    for answer in (picking(2), picking(0), picking(1, "It costs only 0.07 a metre."), "Approved."):
        factory.sql("DELETE FROM model_calls")
        model.answer("Matches", answer)
        calls = len(model.requests)
        assert redrafted(factory, card)["draft"] == by_rules
        assert len(model.requests) > calls

    factory.sql("DELETE FROM model_calls")
    model.answer("Matches", picking(None, "Its weight is not given."))
    price = shell(redrafted(factory, card))["price"]
    assert (price["doubt"]["code"], price["confidence"]) == ("cost.model_found_none", "LOW")


def test_a_code_whose_row_conflicts_is_not_put_to_a_model(factory, model):
    factory.keep_price(POPLIN | {"code": "CP-1204", "gsm": "200"}, amount="2", per="m")
    factory.keep_price(POPLIN, amount="3", per="m")

    assert shell(factory.card_at("cost"))["price"]["doubt"]["code"] == "cost.match_differs"
    assert model.asked("Matches") == []


def test_the_rfq_is_free_during_the_call_and_a_price_that_changed_meanwhile_is_used(factory, model):
    factory.keep_price(POPLIN, amount="2", per="m")
    holders = (
        "SELECT pid FROM pg_locks JOIN pg_database ON oid = database, runs "
        "WHERE locktype = 'advisory' AND datname = current_database() "
        "AND (classid::bigint << 32 | objid::bigint) = hashtextextended(trace_id::text, 0)"
    )

    def reprice(given):
        # The BOM's job may hold it for a last moment.
        eventually(lambda: not factory.sql(holders), "the RFQ to be free")
        factory.keep_price(POPLIN, amount="5", per="m")
        return picking(1)

    model.answer("Matches", reprice)
    price = shell(factory.card_at("cost"))["price"]

    assert (price["doubt"]["code"], Decimal(price["offer"]["amount"])) == ("cost.model_pick", 5)


def saying(sentence):
    return lambda given: dict.fromkeys(("en", "vi", "th"), sentence(given))


def test_an_explanation_holds_only_given_figures_and_goes_when_they_change(factory, stand_in):
    for _ in range(5):
        factory.card_at("quotation")
        factory.approve("quotation")
    zean = factory.zean
    factory.admin.put("/settings/model", **stand_in.settings())
    stand_in.answer("Phrased", saying(lambda given: f"It is {given['flags'][0]['gap']} dearer."))

    card = factory.settled(factory.card_at("cost"))
    offer = {"amount": "9", "currency": "USD", "per": "m"}
    card = zean.edit(card, "type_price", id=shell(card)["id"], offer=offer)
    assert card["draft"]["explanation"] is None
    zean.decide(card, "explain")
    card = zean.card("cost")
    flag = card["draft"]["flags"][0]
    gap = Decimal(flag["value"]) - Decimal(flag["comparison"]["typical"])
    assert card["draft"]["explanation"]["texts"]["en"] == f"It is {gap:.2f} dearer."
    card = zean.edit(card, "set_figures", keep_rates=True)
    assert redrafted(factory, card)["draft"]["explanation"] == card["draft"]["explanation"]
    card = zean.edit(zean.card("cost"), "set_line", id=shell(card)["id"], consumption="1.6")
    assert card["draft"]["explanation"] is None

    stand_in.answer("Phrased", saying(lambda given: f"It is {given['tiers'][0]['gap_share']} above."))
    factory.approve("cost")
    card = zean.card("quotation")
    [item] = card["draft"]["items"]
    share = Decimal(item["tiers"][0]["comparison"]["difference"])
    assert item["explanation"]["texts"]["vi"].startswith(f"It is {int(share * 100)}")
    assert len(stand_in.asked("Phrased")[-1].given["nearest_past_quotations"]) == 5

    card = zean.edit(card, "set_margin", margin="0.25")
    [before] = card["draft"]["items"]
    assert before["explanation"] is None
    stand_in.answer("Phrased", saying(lambda given: "Quote 6.66 instead."))
    zean.decide(zean.card("quotation"), "explain")
    [after] = zean.card("quotation")["draft"]["items"]
    assert (after["explanation"]["texts"], after["tiers"]) == ({}, before["tiers"])
