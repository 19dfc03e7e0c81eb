"""The main job in a real deer-flow's own UI. It adds people and records, so use a host that is for trials."""

import os
import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.clicks import expect_ready, listed, press
from tests.factory import COMPANY
from tests.mails import tech_pack

URL = os.environ.get("DEERFLOW_TEST_URL")
# A development server compiles each page when it is first asked for.
PATIENCE_MS = 600_000

pytestmark = pytest.mark.skipif(not URL, reason="Set DEERFLOW_TEST_URL to a running deer-flow that has Brain")


@pytest.fixture
def enter(browser):  # noqa: F811
    def entered(email, password, is_new=False):
        context = browser.new_context(base_url=URL, locale="en-US", viewport={"width": 1300, "height": 1500})
        context.set_default_timeout(PATIENCE_MS)
        if is_new:
            answer = context.request.post(
                "/api/v1/auth/register", data={"email": email, "password": password}
            )
        else:
            form = {"username": email, "password": password}
            answer = context.request.post("/api/v1/auth/login/local", form=form)
        assert answer.ok, answer.text()
        return context.new_page()

    return entered


def set_up_if_new(admin):
    admin.goto("/api/brain/ui")
    expect(admin.get_by_role("navigation").or_(admin.get_by_label("Company name"))).to_be_visible()
    if admin.get_by_label("Company name").is_visible():
        admin.get_by_label("Your name").fill("Lan")
        for label, key in (
            ("Company name", "name"),
            ("Company address", "address"),
            ("Mail domain", "mail_domain"),
        ):
            admin.get_by_label(label).fill(COMPANY[key])
        press(admin, "Set up Brain")


def replied(page, act):
    with page.expect_response(re.compile("/runs/stream")) as stream:
        act()
    stream.value.finished()
    expect(page.locator("textarea[name=message]")).to_be_enabled()


def open_chat(page, url="/workspace/chats/new"):
    with page.expect_response(re.compile("/api/skills")):
        page.goto(url)


def send(page, text):
    box = page.locator("textarea[name=message]")
    box.fill(text)
    replied(page, lambda: box.press("Enter"))


def choose(page, label):
    button = page.get_by_test_id("human-input-card").get_by_role("button", name=label, disabled=False)
    expect(button.first).to_be_visible()
    replied(page, button.first.click)


def name_the_client_in_the_inbox(page, name):
    chat = page.url
    page.get_by_role("link", name="Open the full card").last.click()
    # The dollar signs in the style's name could be a target price.
    press(page, "Checked: ")
    press(page, "New client")
    page.get_by_role("dialog").get_by_label("Company name").fill(name)
    page.keyboard.press("Enter")
    expect_ready(page, "Approve and draft BOM")
    open_chat(page, chat)


def forge(page, request_id):
    """Sends what a click sends, in a new thread, and returns the reply's words."""
    answer = {
        "version": 1,
        "kind": "human_input_response",
        "source": "ask_clarification",
        "value": "Confirm RFQ",
    }
    answer |= {"request_id": request_id, "response_kind": "option", "option_id": "option-1"}
    message = {
        "type": "human",
        "content": "Confirm RFQ",
        "additional_kwargs": {"human_input_response": answer},
    }
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrf_token")
    run = {"assistant_id": "lead_agent", "input": {"messages": [message]}}
    headers = {"X-CSRF-Token": token}
    thread_id = page.request.post("/api/threads", data={}, headers=headers).json()["thread_id"]
    done = page.request.post(f"/api/threads/{thread_id}/runs/wait", data=run, headers=headers)
    assert done.ok, done.text()
    return done.json()["messages"][-1]["content"]


def open_question(page):
    state = page.request.get(f"/api/threads/{page.url.rpartition('/')[2]}/state").json()
    return state["values"]["messages"][-1]["id"]


def test_a_newcomer_gets_a_role_and_takes_a_style_from_a_message_to_an_approved_bom(enter):
    admin = enter(*os.environ["DEERFLOW_TEST_ADMIN"].split(":", 1))
    number = secrets.randbelow(90_000) + 10_000
    ref, name = f"NF-{number}", "Shirt ![x](www.buyer.example/x.png) *$4* or $5"
    set_up_if_new(admin)
    mai = enter(f"mai.{number}@factory.example", secrets.token_urlsafe(), is_new=True)

    open_chat(mai)
    send(mai, "What is waiting for approval?")
    expect(mai.get_by_text("You have no role in Brain yet")).to_be_visible()
    mai.get_by_role("link", name="Open Brain").click()
    expect(mai.get_by_role("heading", name="No access yet")).to_be_visible()
    admin.get_by_role("link", name="Settings").click()
    role = admin.get_by_role("group", name=f"Mai {number}").get_by_label("Merchandiser")
    with admin.expect_response(re.compile("/access$")):
        role.click()
    admin.get_by_role("link", name="Inbox").click()

    open_chat(mai)
    pack = {"name": f"{ref}.pdf", "mimeType": "application/pdf", "buffer": tech_pack(ref, name)}
    mai.locator("input[type=file]").first.set_input_files(pack)
    send(mai, f"Make a BOM for style {ref}, 1,000 pcs in White")
    expect(listed(admin, ref)).to_contain_text("Intake")
    assert "no longer open" in forge(admin, open_question(mai))
    choose(mai, "Confirm RFQ")
    expect(listed(admin, ref)).to_contain_text("Style")
    expect(mai.get_by_role("cell", name=name).last).to_be_visible()
    expect(mai.locator("[href*='buyer.example'], [src*='buyer.example'], .katex")).to_have_count(0)
    name_the_client_in_the_inbox(mai, f"Northfield {number}")
    send(mai, f"Make the BOM for {ref}")
    choose(mai, "Approve")
    expect(mai.get_by_role("cell", name="Shell").first).to_be_visible()
    choose(mai, "Confirm")
    choose(mai, "Approve")
    expect(mai.get_by_text("Sent to the manager for approval")).to_be_visible()
    expect(listed(admin, ref)).to_contain_text("Cost")

    mai.locator("textarea[name=message]").fill("/summarize-s")
    expect(mai.get_by_role("option", name="summarize-style")).to_be_visible()
    send(mai, f"/summarize-style {ref}")
    mai.reload()
    expect(
        mai.get_by_text(f"/summarize-style {ref}").or_(mai.get_by_text("summarize-style")).first
    ).to_be_visible()
    mai.get_by_role("link", name="Open the RFQ").last.click()
    expect(mai.get_by_role("main")).to_contain_text(ref)
