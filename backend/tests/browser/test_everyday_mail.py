from playwright.sync_api import expect

from tests.clicks import listed, press, type_in
from tests.desk import eventually
from tests.mails import everyday_mail, rfq_mail, tech_pack
from tests.post.conftest import *  # noqa: F403
from tests.post.office import parsed
from vinmake.evaluation.sets import sets_in


def go_to(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_a_buyers_question_becomes_tasks_and_a_sent_reply(factory, sign_in, imap):
    imap.connect().receive(eml := everyday_mail())
    imap.poll()
    page = sign_in("mai")
    listed(page, "Certificate and lab dips").click()
    page.get_by_role("button", name="Answer", exact=True).click()
    field = page.get_by_label("Answer to: Do you hold a GOTS certificate?")
    expect(field).to_be_editable()
    field.fill("Yes, we do.")
    press(page, "Approve and send")

    [raw] = eventually(lambda: imap.outlet.delivered, "the reply")
    assert parsed(raw)["In-Reply-To"] == parsed(eml)["Message-ID"]
    assert "Yes, we do." in parsed(raw).get_body().get_content()

    go_to(page, "Tasks")
    page.get_by_label("Done: Do you hold").click()
    expect(page.get_by_label("Task", exact=True)).to_have_count(1)
    expect(page.get_by_label("Due")).to_have_value("15 Mar 2031")
    press(page, "Anna Berg")
    expect(page.get_by_role("dialog")).to_contain_text("Please send the lab dips")
    page.keyboard.press("Escape")

    go_to(page, "Dashboard")
    expect(page.get_by_role("table", name="Open tasks")).to_contain_text("Mai")
    go_to(page, "Runs")
    page.get_by_role("link", name="Answer a mail").click()
    expect(page.get_by_role("region", name="Corrections")).to_contain_text("Yes, we do.")


def test_a_correction_becomes_an_eval_case(factory, sign_in, tmp_path):
    factory.mai.drop_mail(rfq_mail())
    page = sign_in("mai")
    listed(page, "RFQ for spring").click()
    type_in(page, {"Ref of NF-2041": "NF-2041B"})
    press(page, "Confirm RFQ")
    factory.mai.card("style")

    page = sign_in("zean")
    go_to(page, "Dashboard")
    go_to(page, "Eval cases")
    press(page, "Accept")
    expect(page.get_by_role("region", name="Accepted")).to_contain_text("Has NF-2041B")
    [own] = sets_in(tmp_path / "evals")
    assert (own.kind, own.cases[0]["styles"][0]["style_ref"]) == ("mail", "NF-2041B")


def test_a_document_is_added_asked_about_and_deleted(factory, sign_in):
    page = sign_in("mai")
    go_to(page, "Documents")
    file = {
        "name": "shirt.pdf",
        "mimeType": "application/pdf",
        "buffer": tech_pack(note="Wash at 40 degrees."),
    }
    page.get_by_label("Add documents").set_input_files(file)
    expect(page.get_by_text("Being read")).to_be_visible()
    factory.index()
    expect(page.get_by_text("Being read")).to_be_hidden()

    type_in(page, {"Question": "How do you wash NF-2041?"})
    press(page, "From shirt.pdf, page 1")
    expect(page.get_by_role("img", name="Page 1 of shirt.pdf")).to_be_visible()
    page.keyboard.press("Escape")

    press(page, "Delete shirt.pdf")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Nothing yet.")).to_be_visible()
