import re

import pytest
from playwright.sync_api import expect

from tests.clicks import expect_ready, press
from tests.mails import ASK, rfq_mail, tech_pack

PACK = {"name": "NF-2041.pdf", "mimeType": "application/pdf", "buffer": tech_pack()}
TURNS = re.compile(r"/api/brain/chat/")


@pytest.fixture
def chat(sign_in):
    def opened(name, **device):
        page = sign_in(name, **device)
        # As on a factory's own network, which is plain HTTP.
        page.evaluate("delete Crypto.prototype.randomUUID")
        page.get_by_role("link", name="Chat").click()
        return page

    return opened


def box(page):
    return page.get_by_role("textbox", name="Message", exact=True)


def send(page, text):
    box(page).fill(text)
    box(page).press("Enter")


def attach(page, file):
    with page.expect_file_chooser() as chooser:
        press(page, "Attach files")
    chooser.value.set_files(file)


def said(page):
    return page.get_by_role("group", name="You", exact=True)


def folded(page, stage):
    return page.get_by_role("log").get_by_role("button", name=f"{stage} ·", expanded=False)


def test_a_message_with_a_pack_becomes_an_approved_bom_without_leaving_the_chat(factory, chat):
    factory.add_client("Northfield Outfitters")
    mai = chat("mai")
    attach(mai, PACK)
    send(mai, f"Make the BOM from this tech pack. {ASK}")

    press(mai, "Confirm RFQ")
    press(mai, "Who is this RFQ from?")
    mai.keyboard.press("Enter")
    mai.get_by_role("dialog").get_by_role("option", name="Northfield").click()
    press(mai, "Approve and draft BOM")
    expect(folded(mai, "Style")).to_contain_text("Approved")
    mai.reload()
    expect(said(mai)).to_contain_text([PACK["name"]])
    press(mai, "Confirm all")
    expect_ready(mai, "Approve and cost")
    mai.locator("[data-card-body]").press("Control+Enter")

    expect(mai.get_by_role("log")).to_contain_text("is now with the manager")
    expect(folded(mai, "BOM")).to_contain_text("Approved")
    assert "NF-2041" in factory.zean.card("cost")["title"]
    folded(mai, "Intake").click()
    folded(mai, "Style").click()
    expect(mai.get_by_role("article")).to_have_count(1)
    mai.get_by_role("article").get_by_role("link", name="Open in the Inbox").click()
    expect(mai.get_by_role("heading", level=1)).to_contain_text("NF-2041")


def test_a_command_from_the_menu_asks_which_style_and_only_the_last_question_can_be_answered(factory, chat):
    factory.card_at("bom")
    mai = chat("mai")
    box(mai).fill("/draft-quo")
    expect(mai.get_by_role("option")).to_have_text([re.compile("Draft the quotation")])
    box(mai).fill("/bill of mat")
    box(mai).press("Enter")
    expect(box(mai)).to_have_value("/generate-bom ")
    box(mai).press("Enter")
    choices = mai.get_by_role("log").get_by_role("button", name=re.compile(r"NF-2041.*RFQ"))
    expect(choices).to_be_enabled()
    send(mai, "/generate-bom")
    expect(choices).to_have_count(2)

    mai.reload()
    expect(choices.first).to_be_disabled()
    choices.last.click()

    expect(mai.get_by_role("button", name="Approve and cost")).to_be_visible()
    expect(choices.last).to_be_disabled()
    factory.approve("bom")
    expect(mai.get_by_role("article")).to_contain_text("Approved by Mai")
    press(mai, "New conversation")
    mai.reload()
    expect(mai.get_by_role("list", name="Things to ask")).to_be_visible()


def test_keys_in_the_message_box_only_write_and_send(factory, chat):
    card = factory.settled(factory.card_at("style"))
    mai = chat("mai")
    send(mai, "/create-style NF-2041")
    expect_ready(mai, "Approve and draft BOM")
    expect(mai.get_by_role("log").get_by_role("status")).to_have_count(0)

    mai.keyboard.press("Control+Enter")
    mai.keyboard.type("n? <b>c</b>")
    mai.keyboard.press("Shift+Enter")
    keyboard = mai.context.new_cdp_session(mai)
    keyboard.send("Input.imeSetComposition", {"text": "việt", "selectionStart": 4, "selectionEnd": 4})
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "code": "Enter"})
    keyboard.send("Input.insertText", {"text": "việt"})
    expect(box(mai)).to_have_value("n? <b>c</b>\nviệt")
    mai.keyboard.press("Control+Enter")

    expect(said(mai)).to_have_count(2)
    assert said(mai).last.inner_text() == "n? <b>c</b>\nviệt"
    box(mai).blur()
    mai.keyboard.press("Control+Enter")
    expect(mai.get_by_role("log").get_by_role("status")).to_have_count(0)
    factory.mai.idle()
    assert factory.mai.get(f"/cards/{card['id']}")["status"] == "open"


def test_a_turn_that_did_not_arrive_keeps_its_file_and_is_sent_again_with_the_same_key(factory, chat):
    mai = chat("mai")
    keys = []
    mai.on(
        "request",
        lambda sent: TURNS.search(sent.url) and sent.post_data and keys.append(sent.post_data_json["key"]),
    )
    attach(mai, {"name": "enquiry.eml", "mimeType": "message/rfc822", "buffer": rfq_mail()})
    expect(mai.get_by_role("list", name="Attached files")).to_contain_text("KB")
    mai.context.set_offline(True)
    send(mai, "/intake-email from Anna")
    expect(mai.get_by_role("log").get_by_role("alert")).to_contain_text("did not arrive")
    mai.context.set_offline(False)

    mai.reload()
    expect(said(mai)).to_contain_text("from Anna")
    press(mai, "Send again")

    expect(mai.get_by_role("article")).to_contain_text("RFQ for spring")
    expect(said(mai)).to_have_count(1)
    assert keys == [keys[0], keys[0]]


def test_a_dropped_or_pasted_file_joins_the_message_and_its_card_fits_a_phone(factory, chat):
    mai = chat("mai", viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    holding = """([name, text]) => {
        const held = new DataTransfer();
        held.items.add(new File([text], name));
        return held;
    }"""
    mail = mai.evaluate_handle(holding, ["enquiry.eml", rfq_mail().decode()])
    note = mai.evaluate_handle(holding, ["note.txt", "Not for Brain"])
    box(mai).dispatch_event("drop", {"dataTransfer": mail})
    paste = """(box, clipboardData) =>
        box.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}))"""
    box(mai).evaluate(paste, note)
    expect(mai.get_by_role("list", name="Attached files")).to_contain_text(
        re.compile("enquiry.eml.*note.txt")
    )
    press(mai, "Remove note.txt")
    press(mai, "Send")

    expect(mai.get_by_role("button", name="Confirm RFQ")).to_be_in_viewport(ratio=1)
    expect(said(mai)).not_to_contain_text("note.txt")
    assert mai.evaluate("document.documentElement.scrollWidth") == 390
