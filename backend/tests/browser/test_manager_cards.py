from playwright.sync_api import expect

from tests.clicks import expect_ready, listed, press
from tests.mails import ASK


def test_a_manager_reads_the_buyers_mail_on_both_cards_and_accepts_an_earlier_commission(factory, sign_in):
    factory.zean.edit(factory.card_at("quotation"), "set_margin", commission="0.05")
    factory.approve("quotation")
    factory.settled(factory.card_at("cost"))
    zean = sign_in("zean")

    listed(zean, "Cost ·").click()
    expect(zean.get_by_role("tabpanel", name="Buyer's mail")).to_contain_text(ASK)
    press(zean, "Approve and quote")

    expect(zean.get_by_role("img", name="Page 1 of the quotation")).to_be_visible()
    zean.get_by_role("tab", name="Buyer's mail").click()
    expect(zean.get_by_role("tabpanel", name="Buyer's mail")).to_contain_text(ASK)
    expect(zean.get_by_role("button", name="Approve and draft reply")).to_be_disabled()
    press(zean, "Accept: Commission")
    expect_ready(zean, "Approve and draft reply")
