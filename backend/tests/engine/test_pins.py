"""A quotation never outlives what it was made from."""

import pytest

from tests.desk import refusal, warnings
from tests.mails import SHIRT, tech_pack


def reopen(factory, workflow, kind):
    desk = factory.desk_for(kind)
    desk.start(workflow, item_id=factory.rfq()["items"][0]["id"])
    return desk, desk.card(kind)


def change_quantity(factory):
    desk, card = reopen(factory, "create-style", "style")
    desk.edit(card, "set_fields", values={"order": {"tiers": [2000], "colourways": [{"name": "White"}]}})
    factory.approve("style")


def revise_pack(factory):
    desk, card = reopen(factory, "create-style", "style")
    card = desk.edit(card, "use_file", sha256=card["draft"]["spec"]["files"][0]["sha256"], used=False)
    revised = tech_pack(rows=((*SHIRT[0][:3], "1.7", "m"), *SHIRT[1:]))
    desk.decide(card, "add_files", files=[desk.upload("NF-2041 rev B.pdf", revised)])
    factory.approve("style")


def change_bom(factory):
    desk, card = reopen(factory, "generate-bom", "bom")
    desk.edit(
        card, "add", material={"component": "Pocket zip", "kind": "zip", "consumption": "1", "unit": "pc"}
    )
    factory.approve("bom")


def change_cost(factory):
    desk, card = reopen(factory, "draft-true-cost", "cost")
    desk.edit(card, "set_figures", sewing_minutes="40")
    factory.approve("cost")


def change_quotation(factory):
    factory.zean.start("generate-quotation", rfq_id=factory.rfq()["id"])
    factory.zean.edit(factory.zean.card("quotation"), "set_margin", margin="0.3")
    factory.approve("quotation")


CHANGES = [
    (change_quantity, "cost"),
    (revise_pack, "bom"),
    (change_bom, "cost"),
    (change_cost, "quotation"),
    (change_quotation, "reply"),
]


@pytest.mark.parametrize(("change", "first_stale_stage"), CHANGES)
def test_a_change_after_the_quotation_withdraws_the_reply_and_restarts_the_first_stale_stage(
    factory, change, first_stale_stage
):
    reply = factory.settled(factory.card_at("reply"))

    change(factory)

    assert refusal(factory.mai.try_decide(reply)) == (409, "engine.not_open")
    assert factory.mai.fresh(reply)["problem"]["code"] == "engine.overtaken"
    assert [card["kind"] for card in factory.zean.waiting()] == [first_stale_stage]
    assert factory.count("outbox") == 0


def test_an_approved_reply_that_has_not_gone_is_refused_after_a_change(factory):
    factory.card_at("reply")
    factory.approve("reply")
    revision = factory.rfq()["revisions"][0]["id"]

    change_bom(factory)

    assert refusal(factory.mai.http.get(f"/revisions/{revision}/reply.eml")) == (409, "reply.overtaken")


def test_a_sent_quotation_stays_as_sent_beside_its_revision(factory):
    factory.card_at("reply")
    factory.approve("reply")
    sent = factory.rfq()["revisions"][0]
    factory.mai.post(f"/revisions/{sent['id']}/sent")
    eml = factory.mai.http.get(f"/revisions/{sent['id']}/reply.eml").content

    change_cost(factory)
    factory.approve("quotation")

    first, second = factory.rfq()["revisions"]
    assert (first["quotation"], first["pdf"], first["current"]) == (sent["quotation"], sent["pdf"], False)
    assert factory.mai.http.get(f"/revisions/{sent['id']}/reply.eml").content == eml
    assert (second["quotation"]["number"], second["quotation"]["revision"]) == (
        sent["quotation"]["number"],
        2,
    )
    assert "revision 2" in factory.mai.card("reply")["draft"]["body"]


def test_approving_a_stage_again_unchanged_withdraws_nothing(factory):
    reply = factory.card_at("reply")
    for workflow, kind in (("create-style", "style"), ("generate-bom", "bom"), ("draft-true-cost", "cost")):
        desk, card = reopen(factory, workflow, kind)
        factory.wait_for_commit(desk.decide(card))

    assert [card["id"] for card in factory.zean.waiting()] == [reply["id"]]


def test_a_new_bom_withdraws_the_cost_card_and_the_next_keeps_the_managers_edits(factory):
    cost = factory.card_at("cost")
    shell = cost["draft"]["lines"][0]["id"]
    cost = factory.zean.edit(
        cost, "type_price", id=shell, offer={"amount": "3.33", "currency": "USD", "per": "m"}
    )

    change_bom(factory)

    successor = factory.zean.card("cost")
    assert factory.zean.fresh(cost)["replaced_by"] == successor["id"]
    assert successor["draft"]["lines"][0]["price"]["offer"]["amount"] == "3.33"
    assert successor["draft"]["lines"][-1]["material"]["component"] == "Pocket zip"


def test_a_quantity_changed_on_the_cost_card_is_a_new_version_of_the_item_and_leaves_the_bom_valid(factory):
    cost = factory.card_at("cost")
    factory.zean.edit(cost, "set_order", order={"tiers": [3000, 800], "colourways": [{"name": "White"}]})
    assert factory.rfq()["items"][0]["spec"]["order"]["tiers"] == [1000]

    factory.approve("cost")

    [item] = factory.rfq()["items"]
    assert item["spec"]["order"]["tiers"] == [800, 3000]
    approvals = [(approval["of"], approval["number"]) for approval in item["approvals"]]
    assert approvals == [("style", 1), ("bom", 1), ("style", 2), ("cost", 1)]
    assert [tier["id"] for tier in factory.zean.card("quotation")["draft"]["items"][0]["tiers"]] == [
        800,
        3000,
    ]


def test_a_newer_book_price_only_warns_until_the_manager_takes_it(factory):
    first = factory.card_at("quotation")
    factory.approve("quotation", "reply")
    open_cost = factory.card_at("cost")
    shell = open_cost["draft"]["lines"][0]
    factory.keep_price(shell["price"]["article"], amount="4.40", per="m")

    card = factory.zean.fresh(open_cost)
    assert card["draft"]["tiers"] == open_cost["draft"]["tiers"]
    assert "cost.newer_price" in warnings(card)
    [sent] = factory.zean.get(f"/rfqs/{first['rfq_id']}/costs")
    assert (sent["tiers"][0]["unit_cost"], sent["has_newer_prices"]) == (
        first["draft"]["items"][0]["tiers"][0]["cost"]["unit_cost"],
        True,
    )
    assert factory.zean.edit(card, "take_newest")["draft"]["lines"][0]["price"]["offer"]["amount"] == "4.40"
