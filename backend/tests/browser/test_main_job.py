import re
from email import message_from_bytes, policy

from playwright.sync_api import expect

from tests.clicks import drop_mail, expect_ready, listed, press, type_in
from tests.mails import pdf_text, rfq_mail


def cost_the_shirt(page):
    """Only the shell costs more than nothing: 1.5 m at 4.00 with no waste, and 30 minutes at 0.10."""
    press(page, "Confirm the client")
    for price in page.get_by_role("textbox", name=re.compile("^Price of (?!Trucking|Shell)")).all():
        price.fill("0.000001")
        price.press("Enter")
    figures = {"Price of Shell": "4", "Waste of Shell": "0", "Sewing minutes (SAM)": "30"}
    figures |= {"Cost per minute": "0.05", "Efficiency": "50", "Defect allowance": "0"}
    type_in(page, figures | {"Price of Trucking and export papers": "590"})
    press(page, "Accept all guesses")


def test_a_mail_goes_through_six_cards_while_two_people_watch_each_others_work_arrive(sign_in):
    mai, zean = sign_in("mai"), sign_in("zean")
    enquiry = rfq_mail(Message_ID="<spring@northfield.example>")
    zean.get_by_role("tab", name="Everyone").click()

    drop_mail(mai, enquiry)
    expect(listed(zean, "RFQ for spring")).to_contain_text("Intake")
    press(mai, "Confirm RFQ")
    press(mai, "Approve and draft BOM")
    press(mai, "Page 1")
    expect(mai.locator("[data-line-panel] img")).not_to_have_js_property("naturalWidth", 0)
    expect(mai.get_by_role("button", name="Approve and cost")).to_be_disabled()
    press(mai, "Confirm all")
    expect_ready(mai, "Approve and cost")
    mai.keyboard.press("Control+Enter")

    listed(zean, "Cost ·").click()
    expect(listed(mai, "NF-2041")).to_have_count(0)
    cost_the_shirt(zean)
    expect(zean.get_by_role("group", name="Actions")).to_contain_text("9.59 USD each at 1,000")
    press(zean, "Approve and quote")
    type_in(zean, {"Margin of NF-2041": "20", "Lead time": "60"})
    expect(zean.get_by_role("link", name=re.compile(r"Download Q-.*\.pdf"))).to_be_visible()
    press(zean, "Approve and draft reply")

    listed(mai, "Reply ·").click()
    expect(mai.get_by_label("Text of the reply")).to_have_value(re.compile("USD 11.99"))
    expect(mai.locator("main")).not_to_contain_text("9.59")
    press(mai, "Confirm anna@northfield.example")
    press(mai, "Approve reply")
    expect(mai.get_by_text("This reply has not been sent")).to_be_visible()
    expect(listed(zean, "RFQ for spring")).to_have_count(0)
    with mai.expect_download() as download:
        mai.get_by_role("link", name="Download the reply").click()

    reply = message_from_bytes(download.value.path().read_bytes(), policy=policy.default)
    assert reply["In-Reply-To"] == "<spring@northfield.example>"
    assert reply["To"].addresses[0].addr_spec == "anna@northfield.example"
    assert "USD 11,990.00" in pdf_text(next(reply.iter_attachments()).get_content())


def test_a_manager_approves_on_a_phone(factory, sign_in):
    factory.settled(factory.card_at("quotation"))
    zean = sign_in("zean", viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)

    listed(zean, "Quotation ·").tap()
    approval = zean.get_by_role("button", name="Approve and draft reply")
    expect(approval).to_be_in_viewport(ratio=1)
    assert zean.evaluate("document.documentElement.scrollWidth") == 390
    approval.tap()

    assert factory.mai.card("reply")["title"] == "RFQ for spring"


def test_a_lost_connection_shows_keeps_what_was_typed_and_mends_itself(factory, sign_in):
    factory.card_at("style")
    mai = sign_in("mai")
    listed(mai, "Style ·").click()
    season = mai.get_by_label("Season", exact=True)
    season.fill("SS28")

    mai.context.set_offline(True)
    expect(mai.get_by_role("status").filter(has_text="onnection")).to_be_visible()
    factory.mai.drop_mail(rfq_mail(subject="While she was away"))
    mai.context.set_offline(False)

    expect(listed(mai, "While she was away")).to_be_visible()
    expect(season).to_have_value("SS28")
