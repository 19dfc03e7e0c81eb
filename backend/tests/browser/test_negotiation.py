from playwright.sync_api import expect

from tests.clicks import drop_mail, listed, press, type_in
from tests.mails import rfq_mail
from tests.negotiation.buyer import Buyer

LIST = """Binh An Textile price list
Code;Description;Unit;Price (USD);MOQ
CP-1204;Poplin 100% cotton 120 gsm 145 cm;m;4,00;2000
BT-1800;Button polyester 4-hole 18L;pc;0,02;
LB-0007;Main label woven damask;pc;0,03;
"""


def test_from_an_empty_book_through_a_counter_offer_to_a_won_order(factory, sign_in):
    zean, buyer = sign_in("zean"), Buyer(factory)
    zean.get_by_role("link", name="Price book").click()
    zean.get_by_role("link", name="Import").click()
    file = {"name": "binh an.csv", "mimeType": "text/csv", "buffer": LIST.encode()}
    zean.locator("main input[type=file]").set_input_files(file)
    type_in(zean, {"Supplier": "Binh An Textile"})
    press(zean, "Import 3 prices")
    expect(zean.get_by_text("Imported 3 prices")).to_be_visible()

    shell = factory.card_at("cost", rfq_mail())["draft"]["lines"][0]
    assert shell["price"]["supplier"] == "Binh An Textile"
    factory.approve("cost", "quotation")
    buyer.gets_the_reply()
    mai = sign_in("mai")
    drop_mail(mai, buyer.answer("That is too high for us. Can you do USD 12.00?"))
    expect(mai.get_by_role("dialog")).to_contain_text("has gone to that card")
    mai.keyboard.press("Escape")

    zean.get_by_role("link", name="Inbox").click()
    listed(zean, "Revision ·").click()
    expect(zean.get_by_label("Buyer's target")).to_have_value("12")
    press(zean, "which clears every MOQ")
    expect(zean.get_by_label("Quantity", exact=True).first).not_to_have_value("1000")
    [style] = factory.zean.card("revision")["draft"]["styles"]
    press(zean, "Start the revision")
    for kind, approval in (("cost", "Approve and quote"), ("quotation", "Approve and draft reply")):
        factory.zean.card(kind)
        expect(zean.get_by_role("button", name=approval)).to_be_enabled()
        press(zean, approval)
    buyer.gets_the_reply()
    larger, price = style["offer"]["quantity"], style["forecast"]["price"]
    assert {quantity: str(each) for quantity, each in buyer.prices()[0].items()} == {
        1000: style["quoted"]["1000"]["price"],
        larger: price,
    }

    buyer.writes(f"We confirm {larger} pcs at {price}.")
    mai.get_by_role("link", name="Inbox").click()
    listed(mai, "Outcome ·").click()
    press(mai, "Record outcome")
    zean.get_by_role("link", name="RFQs").click()
    zean.get_by_role("link", name="RFQ for spring").click()
    expect(zean.get_by_text(f"Won at revision 2, for {larger:,} pieces.")).to_be_visible()
    press(zean, "Compare revisions")
    expect(zean.get_by_role("dialog")).to_contain_text("Quantity and colours")
