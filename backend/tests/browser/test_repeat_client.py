"""A repeat client's new style, from its open intake card to the sent reply, among other RFQs."""

import re

import pytest
from playwright.sync_api import expect

from tests.clicks import listed, press
from tests.desk import eventually
from tests.mails import SHIRT, rfq_mail, tech_pack
from tests.post.boxes import ImapBox
from tests.post.conftest import authority, dovecot, smtp  # noqa: F401
from tests.post.office import parsed

NO_CONSUMPTION = ((*SHIRT[0][:3], "", ""), *SHIRT[1:])
COUNT_CLICKS = "addEventListener('pointerdown', () => window.clicked(), true)"


@pytest.fixture
def delivered(factory, dovecot, smtp, authority):  # noqa: F811
    factory.card_at("reply")
    factory.approve("reply")
    # Those of the first quotation that a factory sets once.
    figures = factory.zean.get("/book/figures")["values"]
    factory.zean.put("/book/figures", seen=figures, wanted=figures | {"production_days": 45})
    for ref, stages in (("NF-1001", ("intake", "style", "bom")), ("NF-1002", ())):
        ask = f"Please quote style {ref}, a shirt: 500 pcs in Navy. We need your price by 2 March 2031."
        factory.mai.drop_mail(rfq_mail(ask, files={}, subject=f"Urgent {ref}"))
        factory.approve(*stages)
    box = ImapBox(factory, dovecot, smtp, authority).connect()
    ask = "Please quote style NF-2077, a men's shirt: 2,000 pcs in White, FOB Da Nang."
    box.receive(
        rfq_mail(ask, subject="New NF-2077", files={"pack.pdf": tech_pack("NF-2077", rows=NO_CONSUMPTION)})
    )
    box.poll()
    factory.at_rest()
    return lambda: [parsed(raw) for raw in eventually(lambda: smtp.delivered, "the reply")]


def at_desks(factory, sign_in):
    mai, zean, clicks = sign_in("mai"), sign_in("zean"), []
    mai.goto(f"{factory.url}/api/brain/ui?card={factory.mai.card('intake', 'NF-2077')['id']}")
    for page in (mai, zean):
        page.expose_function("clicked", lambda: clicks.append(1))
        page.evaluate(COUNT_CLICKS)
    return mai, zean, clicks


def approval(page, name):
    return page.get_by_role("article", name=re.compile("NF-2077")).get_by_role("button", name=name)


def check_reply(factory, replies):
    [reply] = replies
    assert (reply["Subject"], reply["To"].addresses[0].addr_spec) == (
        "Re: New NF-2077",
        "anna@northfield.example",
    )
    assert next(reply.iter_attachments()).get_filename().endswith(f"{factory.rfq()['quotation_number']}.pdf")


def test_in_ten_clicks(factory, delivered, sign_in):
    mai, zean, clicks = at_desks(factory, sign_in)

    approval(mai, "Confirm RFQ").click()
    approval(mai, "Approve and draft BOM").click()
    expect(approval(mai, "Approve and cost")).to_be_disabled()
    press(mai, re.compile("^Confirm (all|the) "))
    approval(mai, "Approve and cost").click()

    listed(zean, re.compile("NF-2077.*Cost")).click()
    expect(approval(zean, "Approve and quote")).to_be_disabled()
    press(zean, "Accept all guesses")
    approval(zean, "Approve and quote").click()
    approval(zean, "Approve and draft reply").click()

    listed(mai, re.compile("NF-2077.*Reply")).click()
    approval(mai, "Approve and send").click()

    expect(mai.get_by_text("Approved by Mai").first).to_be_visible()
    check_reply(factory, delivered())
    assert len(clicks) == 10


def test_by_keys_alone(factory, delivered, sign_in):
    mai, zean, clicks = at_desks(factory, sign_in)

    def approve(page, name, guesses=False):
        if guesses:
            expect(approval(page, name)).to_be_disabled()
            page.keyboard.press("Control+.")
        expect(approval(page, name)).to_be_enabled()
        page.keyboard.press("Control+Enter")

    def find(page, stage):
        expect(listed(page, re.compile(f"NF-2077.*{stage}"))).to_be_visible()
        page.keyboard.type("/2077")
        page.keyboard.press("Enter")

    approve(mai, "Confirm RFQ")
    approve(mai, "Approve and draft BOM")
    approve(mai, "Approve and cost", guesses=True)
    find(zean, "Cost")
    approve(zean, "Approve and quote", guesses=True)
    approve(zean, "Approve and draft reply")
    find(mai, "Reply")
    approve(mai, "Approve and send")

    expect(mai.get_by_text("Approved by Mai").first).to_be_visible()
    check_reply(factory, delivered())
    assert clicks == []
