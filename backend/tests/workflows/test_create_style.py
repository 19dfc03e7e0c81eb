import pytest

from tests.desk import blockers, refusal
from tests.mails import rfq_mail, tech_pack, three_style_mail

UNSIGNED = "Please quote style NF-2041, 1,000 pcs in White."


def client_on(card):
    client = card["draft"]["client"]
    return client["client_id"], client["basis"], "style.confirm_client" in blockers(card)


@pytest.mark.parametrize("sender", ["anna@northfield.example", "anna@buying.northfield.example"])
def test_a_clients_domain_is_certain(factory, sender):
    client = factory.add_client("NFO Group", "northfield.example")
    assert client_on(factory.card_at("style", rfq_mail(sender=sender))) == (client, "domain", False)


def test_a_forged_sender_at_a_clients_domain_asks(factory):
    client = factory.add_client("NFO Group", "northfield.example")
    eml = rfq_mail(Authentication_Results="mx.factory.example; spf=fail; dkim=fail; dmarc=fail")
    factory.mai.drop_mail(eml)
    factory.mai.decide(factory.mai.card("intake"), "read_again")
    factory.approve("intake")
    assert client_on(factory.mai.card("style")) == (client, "domain", True)


def test_a_like_name_asks_and_another_client_can_be_picked(factory):
    alike = factory.add_client("Northfield Outfitters", "nf-out.example")
    other = factory.add_client("Đường Vân", "duongvan.example")
    card = factory.card_at("style")
    assert client_on(card) == (alike, "name", True)

    assert [client["id"] for client in factory.mai.get("/clients", q="duong")] == [other]
    assert client_on(factory.mai.edit(card, "pick_client", client_id=other)) == (other, "person", False)


def test_a_past_ref_suggests_its_client(factory):
    factory.card_at("bom")
    card = factory.card_at("style", rfq_mail(sender="Tom <tom@agent.example>", body=UNSIGNED))
    assert client_on(card) == (factory.mai.get("/clients")[0]["id"], "past_ref", True)
    assert card["draft"]["past"] is None


def test_a_free_mail_domain_names_no_client(factory):
    factory.add_client("Someone Else", "gmail.com")
    card = factory.card_at("style", rfq_mail(sender="Ploy Ranpha <ploy@gmail.com>", body=UNSIGNED))

    assert (client_on(card), card["draft"]["client"]["domain"]) == ((None, "new", False), None)
    assert refusal(factory.mai.try_edit(card, "new_client", name="Ploy", domain="gmail.com")) == (
        422,
        "style.free_mail_domain",
    )


def test_a_new_client_is_staged_and_the_manager_confirms_it_on_the_cost_card(factory):
    cost = factory.card_at("cost")
    assert "cost.confirm_client" in blockers(cost)
    [staged] = factory.mai.get("/clients")
    assert (staged["domains"], staged["confirmed_by"]) == (["northfield.example"], None)

    factory.approve("cost")
    assert factory.mai.get("/clients")[0]["confirmed_by"] == "Zean"


def test_the_client_is_settled_once_for_all_the_styles_of_an_rfq(factory):
    alike = factory.add_client("Northfield Outfitters", "nf-out.example")
    factory.mai.drop_mail(three_style_mail())
    factory.approve("intake")
    factory.mai.edit(factory.mai.card("style", "NF-3003"), "set_fields", values={"season": "AW28"})

    factory.mai.edit(factory.mai.card("style", "NF-3001"), "pick_client", client_id=alike)
    factory.approve("style", title="NF-3001")

    sister = factory.mai.card("style", "NF-3003")
    assert (blockers(sister), sister["draft"]["spec"]["season"]) == ([], "AW28")


def test_no_quantity_and_no_pack_are_asked_for_and_make_the_quotation_indicative(factory):
    card = factory.card_at("style", rfq_mail("Could you quote a linen shirt, style NF-5000?", files={}))
    assert blockers(card) == ["order.no_quantity", "style.no_pack"]

    factory.mai.edit(card, "set_fields", values={"order": {"tiers": [500]}})
    factory.approve("style")
    lines = factory.mai.card("bom")["draft"]["bom"]["lines"]
    assert {line["confidence"] for line in lines} == {"LOW"}
    factory.approve("bom", "cost", "quotation")

    [item] = factory.rfq()["revisions"][0]["quotation"]["items"]
    assert [message["code"] for message in item["assumptions"]] == [
        "assumption.no_pack",
        "assumption.quantity",
    ]
    assert item["tiers"][0]["colours"] == {}
    assert "indicative" in factory.mai.card("reply")["draft"]["body"]


def test_colours_must_add_up_to_the_smallest_quantity(factory):
    card = factory.card_at("style", rfq_mail("Please quote style NF-2041, 900 pcs in Black and Navy."))
    assert blockers(card) == ["order.no_colour_split"]

    def split(**colours):
        order = {
            "tiers": [900],
            "colourways": [{"name": name, "quantity": each} for name, each in colours.items()],
        }
        return factory.mai.try_edit(factory.mai.fresh(card), "set_fields", values={"order": order})

    assert blockers(split(Black=500, Navy=500).json()) == ["order.colours_disagree"]
    assert refusal(split(Black=450, BLACK=450)) == (422, "order.colour_twice")
    assert split(Black=0, Navy=900).status_code == 422
    assert blockers(split(Black=600, Navy=300).json()) == []


def test_a_pack_that_names_another_style_asks(factory):
    card = factory.card_at("style", rfq_mail(files={"pack.pdf": tech_pack(ref="NF-2014")}))
    assert "style.refs_disagree" in blockers(card)
    assert card["draft"]["spec"]["style_ref"] == "NF-2041"


def test_the_garment_beside_the_ref_is_the_one_asked_for(factory):
    ask = "The Idun trousers fit well.\n\nPlease quote style NF-1180, Freja blazer, 700 pcs."
    spec = factory.card_at("style", rfq_mail(ask, files={}))["draft"]["spec"]
    assert (spec["description"], spec["category"]) == ("Freja blazer", "blazer")


def test_a_second_rfq_for_a_known_style_starts_from_its_pack_bom_and_prices(factory):
    first = factory.card_at("reply")
    factory.approve("reply")
    style = factory.card_at(
        "style", rfq_mail("Please quote a repeat of style NF-2041, 1,000 pcs in White.", files={})
    )
    assert (blockers(style), style["draft"]["past"]["rfq_id"]) == ([], first["rfq_id"])

    for kind in ("style", "bom", "cost", "quotation", "reply"):
        desk = factory.desk_for(kind)
        card = desk.card(kind)
        if kind == "bom":
            assert blockers(card) == ["bom_card.repeat_unchanged"]
            card = desk.edit(card, "settle_question", index=0)
        assert blockers(card) == []
        desk.decide(card)

    assert card["draft"]["quotation"]["items"] == first["draft"]["quotation"]["items"]
    assert card["draft"]["quotation"]["number"] != first["draft"]["quotation"]["number"]
    assert factory.count("styles") == 1
    assert factory.sql("SELECT number FROM bom_versions ORDER BY created_at") == [(1,), (2,)]


def test_two_clients_with_one_ref_and_one_file_share_nothing(factory):
    factory.card_at("reply", rfq_mail(files={"NF-2041.pdf": tech_pack(), "terms.txt": b"Northfield's terms"}))
    first = factory.approve("reply")
    factory.mai.post(f"/revisions/{first['subject_id']}/sent")
    style = factory.card_at("style", rfq_mail(sender="Bo <bo@southmoor.example>", body=UNSIGNED))
    factory.mai.edit(style, "new_client", name="Southmoor", domain="southmoor.example")
    factory.approve("style")

    assert factory.mai.card("bom")["draft"]["started_from"] is None
    factory.approve("bom")
    assert factory.zean.card("cost")["draft"]["history"] == []
    factory.approve("cost")
    assert factory.zean.card("quotation")["draft"]["items"][0]["history"] == []
    factory.approve("quotation")
    reply = factory.mai.card("reply")
    assert "northfield" not in str(reply["draft"]).lower()
    for theirs in (first["draft"]["pdf"], first["draft"]["buyers_files"][1]):
        assert refusal(factory.mai.try_edit(reply, "set_addenda", files=[theirs])) == (
            403,
            "reply.foreign_file",
        )
