from playwright.sync_api import expect

from tests.clicks import listed


def test_a_merchandiser_gives_feedback_and_is_told_when_the_models_text_is_set_aside(factory, model, sign_in):
    model.answer("Reading", {"tone": "formal", "signals": [], "anchors": [], "questions": []})
    model.answer(
        "Composed", lambda given: {"opening": "Here it is:", "closing": given["feedback"] or "Yours."}
    )
    factory.card_at("reply")
    mai = sign_in("mai")
    listed(mai, "Reply ·").click()
    expect(mai.get_by_text("A model wrote the opening and the closing.")).to_be_visible()

    mai.get_by_role("button", name="Regenerate").click()
    mai.get_by_label("What should change?").fill("Offer a discount.")
    mai.get_by_role("dialog").get_by_role("button", name="Regenerate").click()

    expect(mai.get_by_text("held a discount or something free")).to_be_visible()
    assert "discount" not in mai.get_by_label("Text of the reply").input_value()
