from playwright.sync_api import expect

from tests.clicks import listed, press
from tests.model_server import KEY, Status


def test_an_admin_sets_up_a_model_tests_it_and_turns_it_off(factory, stand_in, sign_in):
    stand_in.answer("Ready", Status(401), {"ready": True})
    lan = sign_in("lan")
    lan.get_by_role("link", name="Settings").click()
    section = lan.get_by_role("region", name="Language model")
    section.get_by_label("Provider").select_option("compatible")
    typed = {"Model": "local-model", "Server address": f"{stand_in.url}/v1", "API key": KEY}
    typed |= {"Input price": "100", "Output price": "250", "Budget for each day": "lots"}
    for label, value in typed.items():
        section.get_by_label(label, exact=True).fill(value)
    lan.keyboard.press("Enter")

    press(section, "Save and test")
    expect(section).to_contain_text("Not saved")
    section.get_by_label("Budget for each day").fill("7,5")
    section.get_by_label("Budget for each day").press("Enter")
    press(section, "Save and test")
    expect(section.get_by_role("alert")).to_contain_text("did not accept the API key")
    expect(section.get_by_label("API key")).to_have_value("")
    press(section, "Save and test")

    expect(section.get_by_role("status")).to_contain_text("local-model answered")
    # 200 tokens in at 100 a million, and 40 out at 250.
    expect(section).to_contain_text("Spent today: 0.03 USD of 7.50 USD")
    assert stand_in.requests[-1].headers["authorization"] == f"Bearer {KEY}"
    section.get_by_label("Provider").select_option("")
    section.get_by_role("button", name="Save", exact=True).click()
    expect(lan.get_by_text("Brain uses no model")).to_be_visible()
    assert factory.admin.get("/settings/model")["provider"] is None


def test_a_card_says_which_model_helped_and_where_it_failed(factory, stand_in, sign_in):
    factory.card_at("quotation")
    factory.admin.put("/settings/model", **stand_in.settings())
    stand_in.answer("Reading", {"tone": "formal", "signals": [], "anchors": [], "questions": []})
    stand_in.otherwise(Status(401))
    factory.approve("quotation")
    mai = sign_in("mai")

    listed(mai, "Reply ·").click()

    card = mai.get_by_role("article")
    expect(card.locator("header").first).to_contain_text("claude-sonnet-4-6 helped")
    expect(card.get_by_role("status").filter(has_text="did not accept the API key")).to_be_visible()
