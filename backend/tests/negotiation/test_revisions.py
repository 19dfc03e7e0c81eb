from datetime import date, timedelta
from decimal import Decimal
from email import message_from_bytes, policy

from tests.desk import blockers, eventually, warnings
from tests.mails import SHIRT, rfq_mail, tech_pack, three_style_mail
from tests.negotiation.buyer import Buyer

POPLIN = {"kind": "main_fabric", "name": "Poplin", "composition": "100% cotton", "gsm": 120, "width_cm": 145}


def kinds_waiting(factory):
    factory.zean.idle()
    return sorted({card["kind"] for desk in (factory.zean, factory.mai) for card in desk.waiting()})


def comparison(desk, factory):
    return desk.get(f"/revisions/{factory.rfq()['revisions'][-1]['id']}/comparison")["tiers"]


def test_a_counter_offer_and_a_lever_end_in_revision_2_in_the_same_thread_and_revision_1_can_still_win(
    factory, buyer
):
    factory.keep_price(POPLIN, "Binh An Textile", amount="3.2", per="m")
    [[quoted]] = (prices.values() for prices in buyer.prices())
    target = quoted - 1

    arrival = buyer.writes(f"{quoted} is too high. We need {target}.", Message_ID="<counter@buyer.example>")

    assert (arrival["outcome"], arrival["card_id"], factory.mai.waiting()) == ("joined", None, [])
    card = factory.zean.card("revision")
    [style] = card["draft"]["styles"]
    [swap] = (lever for lever in style["levers"] if lever["id"].startswith("swap"))
    assert (style["targets"], swap["label"]["args"]["supplier"]) == ({"1000": str(target)}, "Binh An Textile")
    factory.zean.edit(card, "pull_lever", id=style["id"], lever=swap["id"])
    factory.approve("revision")
    assert kinds_waiting(factory) == ["cost"]
    assert blockers(factory.zean.card("cost")) == []
    factory.approve("cost", "quotation")
    assert (
        buyer.prices()
        == [{1000: Decimal(swap["forecast"]["price"])}]
        == [{1000: quoted - Decimal(swap["saving"])}]
    )
    buyer.gets_the_reply()
    first, second = factory.rfq()["revisions"]
    mail = message_from_bytes(
        factory.mai.http.get(f"/revisions/{second['id']}/reply.eml").content, policy=policy.default
    )
    assert mail["In-Reply-To"] == "<counter@buyer.example>"
    assert next(mail.iter_attachments()).get_filename().endswith("-R2.pdf")

    [compared] = comparison(factory.zean, factory)
    causes = {cause: Decimal(amount) for cause, amount in compared["causes"].items()}
    assert Decimal(compared["difference"]) == -Decimal(swap["saving"])
    assert abs(causes.pop("materials") + Decimal(swap["saving"])) < Decimal("0.01")
    assert set(causes) <= {"margin"}
    assert comparison(factory.mai, factory) == [compared | {"causes": {}}]

    buyer.writes(f"We prefer the first cloth after all. We accept {quoted}.")
    factory.approve("outcome")
    rfq = factory.rfq()
    [item] = rfq["items"]
    assert (rfq["stage"], item["outcome_revision_id"], item["outcome_quantity"]) == ("won", first["id"], 1000)


def test_only_extending_the_validity_keeps_the_price_though_the_margin_rule_has_changed(factory, buyer):
    factory.sql("UPDATE margin_rules SET margin = 0.3")
    factory.sql("UPDATE cards SET draft = NULL WHERE kind = 'quotation'")
    buyer.writes("Could you extend the validity by 15 days?")

    factory.approve("revision")

    assert kinds_waiting(factory) == ["quotation"]
    factory.approve("quotation")
    first, second = (
        date.fromisoformat(each["quotation"]["valid_until"]) for each in factory.rfq()["revisions"]
    )
    assert (second - first, buyer.prices()) == (timedelta(days=15), buyer.prices(0))


def test_a_revised_pack_reruns_from_the_bom_and_keeps_the_managers_figures(factory, buyer):
    rows = (("Shell", "CP-1204", "100% cotton poplin 120 gsm, 145 cm", "1.8", "m"), *SHIRT[1:])
    buyer.writes("Here is the revised tech pack.", files={"NF-2041 rev2.pdf": tech_pack(rows=rows)})

    draft = factory.zean.card("revision")["draft"]
    assert (draft["changes"][0]["args"]["after"], draft["stages"][0]) == ("NF-2041 rev2.pdf", "bom")
    factory.approve("revision", "bom")
    cost = factory.zean.card("cost")
    assert (blockers(cost), cost["draft"]["sewing_minutes"]["settled_by"]) == ([], "Zean")
    factory.approve("cost")
    assert "negotiation.risen" in warnings(factory.zean.card("quotation"))
    factory.approve("quotation")

    [compared] = comparison(factory.zean, factory)
    assert Decimal(compared["causes"]["materials"]) > 1


def test_an_alternative_stands_beside_the_first_and_new_terms_go_to_the_quotation(factory):
    factory.zean.edit(factory.card_at("quotation"), "set_margin", commission="0.05")
    factory.approve("quotation")
    buyer = Buyer(factory)
    buyer.gets_the_reply()
    factory.mai.start("revise-quote", rfq_id=factory.rfq()["id"], words="qty is now 2000")
    card = factory.zean.card("revision")
    card = factory.zean.edit(card, "change_style", id=card["draft"]["styles"][0]["id"], alternative="")
    assert blockers(card) == ["negotiation.name_the_alternative"]
    card = factory.zean.edit(
        card, "change_style", id=card["draft"]["styles"][0]["id"], alternative="large order"
    )
    forecast = Decimal(card["draft"]["styles"][0]["forecast"]["price"])

    factory.approve("revision", "cost", "quotation")

    assert buyer.prices() == [*buyer.prices(0), {2000: forecast}]
    same, larger = comparison(factory.zean, factory)
    assert (same["causes"], larger["label"].endswith("(large order)")) == ({}, True)
    assert Decimal(larger["causes"]["quantity"]) < 0

    buyer.gets_the_reply()
    buyer.writes("Please quote CFR Hamburg instead.")
    factory.approve("revision")
    card = factory.zean.card("quotation")
    assert (card["draft"]["terms"]["named_place"], set(blockers(card))) == ("Hamburg", {"quote.tier_needs"})


def revise(factory, words="", **changes):
    factory.zean.start("revise-quote", rfq_id=factory.rfq()["id"], words=words)
    card = factory.zean.card("revision")
    return factory.zean.edit(card, "change_style", id=card["draft"]["styles"][0]["id"], **changes)


def test_the_newest_plan_sets_the_prices_and_each_tier_keeps_its_own_margin(factory, buyer):
    [[quoted]] = (prices.values() for prices in buyer.prices())
    revise(factory, price="7.77")
    factory.approve("revision")
    factory.zean.edit(factory.zean.card("quotation"), "set_terms", values={"deposit": "0.5"})
    revise(factory, price=None)
    revise(
        factory,
        order={"tiers": [1000, 3000], "colourways": [{"name": "White"}]},
        quantity=3000,
        price="11.50",
    )
    factory.approve("revision", "cost", "quotation")
    assert buyer.prices() == [{1000: quoted, 3000: Decimal("11.50")}]
    assert factory.rfq()["revisions"][-1]["quotation"]["deposit"] == "0.5"

    factory.keep_price(POPLIN, "Binh An Textile", amount="3.2", per="m")
    card = revise(factory, quantity=3000)
    [style] = card["draft"]["styles"]
    [swap] = style["levers"]
    factory.zean.edit(card, "pull_lever", id=style["id"], lever=swap["id"])
    factory.approve("revision", "cost", "quotation")

    [prices] = buyer.prices()
    assert (prices[3000], prices[1000] < quoted) == (Decimal(swap["forecast"]["price"]), True)
    assert prices[3000] < Decimal("10.50")


def test_a_price_goes_with_its_terms_and_only_the_buyers_words_reach_the_bom_card(factory, buyer):
    card = revise(factory, "Change the fabric to twill, our cost is 6.10", price="12.50")
    card = factory.zean.edit(card, "change_terms", currency="EUR")
    [style] = card["draft"]["styles"]
    assert (style["offer"]["prices"], blockers(card)) == ({}, ["negotiation.say_what_changes"])
    buyer.writes("Please change the fabric to 140 gsm twill.")

    factory.approve("revision")

    card = factory.mai.card("bom")
    assert blockers(card) == ["negotiation.change_the_bom"]
    assert "140 gsm twill" in str(card["findings"])
    assert "our cost" not in str([card, factory.rfq()])
    buyer.writes("Never mind. We accept your first quotation, DDP Hamburg.")
    assert blockers(factory.mai.card("outcome")) == ["outcome.other_terms"]


def test_a_later_counter_offer_holds_up_the_win_until_the_manager_has_stood_firm(factory, buyer):
    buyer.writes("We accept.")
    buyer.writes("Sorry, hold on. We need 10% less.")
    assert blockers(factory.mai.card("outcome")) == ["outcome.wrote_since"]

    factory.zean.decide(factory.zean.card("revision"), "stand_firm")

    assert "our quotation stands" in factory.mai.card("letter")["draft"]["body"]
    assert blockers(factory.mai.card("outcome")) == []


def test_a_revision_of_one_style_waits_for_it_and_leaves_the_others_alone(factory):
    factory.mai.drop_mail(three_style_mail())
    factory.approve("intake", *["style"] * 3, *["bom"] * 3, *["cost"] * 3, "quotation")
    buyer = Buyer(factory)
    buyer.gets_the_reply()

    buyer.writes("NF-3001 is confirmed. NF-3002 has increased to 1,500 pcs. We have dropped NF-3003.")
    factory.approve("revision", "outcome")

    assert kinds_waiting(factory) == ["cost"]
    factory.approve("cost", "quotation")
    before, after = buyer.prices(0), buyer.prices()
    assert (after[0], list(after[1]), after[2]) == (before[0], [1500], before[2])
    assert [item["outcome"] for item in factory.rfq()["items"]] == ["won", None, "dropped"]


def test_a_mail_finds_its_quotation_by_number_or_ref_but_only_from_the_buyer_and_only_if_it_asks(
    factory, buyer
):
    number = factory.rfq()["quotation_number"]

    def outcome(words, **more):
        return factory.mai.drop_mail(rfq_mail(words, files={}, subject="Hello", **more))["outcome"]

    assert outcome(f"{number} is too expensive.", sender="eve@elsewhere.example") == "new"
    assert outcome("Please quote NF-2041 for AW28: 3,000 pcs.") == "new"
    assert buyer.writes("Thank you, we will come back to you.")["outcome"] == "new"
    assert outcome(f"{number} is too expensive.", sender="tom@northfield.example") == "joined"
    factory.zean.card("revision")
    assert outcome("Can you do 5% less on NF-2041?") == "joined"
    factory.zean.idle()
    card = factory.zean.card("revision")
    assert (len(card["draft"]["mail_ids"]), blockers(card)) == (2, ["negotiation.wrote_again"])

    factory.zean.decide(card, "something_else")

    eventually(lambda: len(factory.mai.waiting("intake")) == 5, "a card for each mail")
    assert kinds_waiting(factory) == ["intake"]


def test_an_answer_that_brain_cannot_read_is_handed_to_its_quotation_by_a_person(factory, buyer):
    buyer.writes("You know what we need. Over to you.")

    factory.mai.decide(factory.mai.card("intake"), "to_outcome")
    factory.mai.decide(factory.mai.card("outcome"), "to_revision")

    assert len(factory.zean.card("revision")["draft"]["mail_ids"]) == 1
    assert [(each["kind"], each["settled"]) for each in factory.rfq()["answers"]] == [
        ("outcome", True),
        ("revision", False),
    ]


def test_a_dearer_price_moves_the_draft_and_flags_the_quotation_that_was_sent(factory, buyer):
    rfq, sent = factory.rfq(), buyer.prices()
    cards = factory.zean.get(f"/rfqs/{rfq['id']}")["cards"]
    approved = factory.zean.fresh(next(card for card in cards if card["kind"] == "cost"))
    shell = approved["draft"]["lines"][0]
    factory.keep_price(shell["price"]["article"], amount="4.4", per="m")

    factory.zean.start("draft-true-cost", item_id=rfq["items"][0]["id"])
    factory.zean.start("revise-quote", rfq_id=rfq["id"])

    before, after = (
        Decimal(card["draft"]["tiers"][0]["lines"][shell["id"]]["per_garment"])
        for card in (approved, factory.zean.card("cost"))
    )
    assert (after / before, buyer.prices()) == (Decimal("1.1"), sent)
    assert factory.zean.get(f"/rfqs/{rfq['id']}/costs")[0]["has_newer_prices"]
    assert warnings(factory.zean.card("revision")) == ["negotiation.newer_prices"]
