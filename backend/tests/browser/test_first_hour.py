import re

import pytest
from playwright.sync_api import expect

from tests.api.test_stationery import logo_png
from tests.clicks import press, type_in
from tests.factory import PASSWORD, serving
from tests.mails import pdf_text, rfq_mail
from vinmake import bootstrap
from vinmake.hosts.standalone import create_app
from vinmake.runtime.config import Config

PRICE_LIST = b"""Code,Name,Unit,Price (USD)
CP-1204,"100% cotton poplin 120 gsm, 145 cm",m,4.00
BT-1800,Polyester 4-hole button 18L,pc,0.02
LB-0007,Woven damask main label,pc,0.05
"""


@pytest.fixture
def empty_home(tmp_path, database_url):
    with (
        bootstrap.open_brain(tmp_path, Config(database_url=database_url)) as services,
        bootstrap.worker(services),
        serving(create_app(services)) as url,
    ):
        yield url


def give_file(place, name, content):
    place.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})


def go_on(page, button, step):
    press(page, button)
    expect(page.get_by_role("heading", name=step, level=2).first).to_be_visible()


def test_from_an_empty_home_to_a_quotation_with_no_terminal(empty_home, new_page):
    lan = new_page()
    lan.goto(empty_home)
    door = {"Your name": "Lan", "Email address": "lan@factory.example", "Password": PASSWORD}
    door |= {"Company name": "Hai Van", "Company address": "Da Nang", "Mail domain": "factory.example"}
    for label, value in door.items():
        lan.get_by_label(label).fill(value)
    press(lan, "Set up Brain")

    give_file(lan.get_by_role("region", name="Letterhead"), "logo.png", logo_png())
    expect(lan.get_by_alt_text("Your logo")).to_be_visible()
    lan.get_by_label("General conditions").fill("Quantity may differ by 3%.")
    expect(lan.get_by_alt_text("A specimen quotation")).not_to_have_js_property("naturalWidth", 0)
    go_on(lan, "Next", "Labour")

    expect(lan.get_by_label("Cost per minute", exact=True)).to_have_value("")
    lan.get_by_text("Work it out").click()
    type_in(
        lan,
        {"Costs in a month": "62400", "Sewing operators": "100", "Working days": "26", "Hours a day": "8"},
    )
    press(lan, "Use 0.05")
    expect(lan.get_by_label("Cost per minute", exact=True)).to_have_value("0.05")
    type_in(lan, {"Efficiency": "50"})
    go_on(lan, "Next", "Overheads")
    type_in(lan, {"Trucking and export papers": "300", "Defect allowance": "2"})
    go_on(lan, "Next", "Margin and delivery")
    type_in(lan, {"Usual margin": "20", "Production time": "45"})
    go_on(lan, "Next", "Material prices")

    give_file(lan.locator("main"), "prices.csv", PRICE_LIST)
    type_in(lan, {"Supplier": "An Phat"})
    press(lan, "Import 3 prices")
    go_on(lan, "Next", "Colleagues")

    press(lan, "Invite a colleague")
    type_in(lan, {"Email address": "mai@factory.example"})
    mai = new_page()
    mai.goto(lan.get_by_role("dialog").locator("input[readonly]").input_value())
    mai.get_by_label("Your name").fill("Mai")
    type_in(mai, {"Password": PASSWORD})
    press(lan, "Close")
    go_on(lan, "Next", "Mailbox")
    go_on(lan, "Skip for now", "Language model")
    go_on(lan, "Skip for now", "First request")
    steps = lan.get_by_role("navigation", name="Steps")
    expect(steps.get_by_role("img", name="Done")).to_have_count(6)
    expect(steps.get_by_role("link", name="Skipped Mailbox")).to_be_visible()

    press(lan, "Add a mail or tech pack")
    give_file(lan.get_by_role("dialog"), "rfq.eml", rfq_mail())
    for button in (
        "Confirm RFQ",
        "Approve and draft BOM",
        "Confirm all",
        "Approve and cost",
        "Confirm the client",
    ):
        press(lan, button)
    expect(lan.get_by_label("Price of Shell", exact=True)).to_have_value("4")
    for price in lan.get_by_role("textbox", name=re.compile("^Price of")).all():
        if not price.input_value():
            price.fill("0.01")
            price.press("Enter")
    expect(lan.get_by_role("button", name="Approve and quote")).to_be_disabled()
    press(lan, "Accept all guesses")
    press(lan, "Approve and quote")

    with lan.expect_download() as download:
        lan.get_by_role("link", name=re.compile(r"Download Q-.*\.pdf")).click()
    press(lan, "Approve and draft reply")
    text = pdf_text(download.value.path().read_bytes())
    assert [
        each
        for each in ("Hai Van", "NF-2041", "FOB Da Nang", "45 days", "may differ by 3%")
        if each not in text
    ] == []
    expect(mai.get_by_role("list", name="Cards")).to_contain_text("Reply")
    expect(lan.get_by_role("link", name="Getting started")).to_have_count(0)
