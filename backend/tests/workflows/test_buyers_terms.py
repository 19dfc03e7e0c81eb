from tests.desk import blockers, warnings
from tests.mails import rfq_mail

ORDER = "Please quote style NF-2041, 1,000 pcs in White."


def test_the_buyers_own_terms_reach_the_manager_and_are_not_granted(factory):
    stated = ["mail.buyer_materials", "mail.payment_terms", "mail.delivery_place"]
    terms = "We will supply the fabric. Payment 60 days net. Deliver to our warehouse in Binh Duong."
    assert blockers(factory.card_at("intake", rfq_mail(f"{ORDER}\n\n{terms}"))) == stated

    factory.approve("intake")
    style = factory.mai.card("style")
    assert (warnings(style), blockers(style)) == (stated, [])

    factory.approve("style", "bom")
    assert "mail.buyer_materials" in warnings(factory.zean.card("cost"))

    factory.approve("cost")
    draft = factory.zean.card("quotation")["draft"]
    assert draft["sources"]["deposit"]["args"] == {"origin": "usual", "written": "Payment 60 days net"}
    assert draft["sources"]["incoterm"]["args"]["written"] == (
        "We will supply the fabric … Deliver to our warehouse in Binh Duong"
    )
    assert (draft["terms"]["payment_terms"], draft["terms"]["domestic"]) == (None, True)


def test_a_buyer_who_writes_in_thai_is_not_domestic_in_vietnam(factory):
    card = factory.card_at("cost", rfq_mail("รบกวนขอใบเสนอราคาเสื้อเชิ้ต รหัส NF-2041 จำนวน 1,000 ตัว สีขาว"))
    assert card["draft"]["new_client"]["domestic"] is False


def test_a_domestic_client_who_asks_for_cif_is_warned_of(factory):
    factory.add_client("Northfield", "northfield.example", domestic=True)
    assert warnings(factory.card_at("style", rfq_mail(f"{ORDER} CIF Bangkok."))) == ["style.domestic_by_sea"]
