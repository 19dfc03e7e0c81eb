from io import BytesIO

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from tests.desk import blockers, eventually, refusal, warnings
from tests.mails import rfq_mail, tech_pack, three_style_mail

VAGUE = "Hi,\n\nIt was good to meet you last week. Talk soon.\n\nAnna"


def locked_pdf():
    pdf = BytesIO()
    canvas = Canvas(pdf, encrypt=StandardEncryption("secret"))
    canvas.drawString(72, 720, "Bill of materials")
    canvas.save()
    return pdf.getvalue()


def test_a_mail_is_stored_whole_and_read(factory):
    eml = rfq_mail("Please quote style NF-2041, 600 or 1,200 pcs, CIF Hamburg. Target USD 9.50.")
    arrival = factory.mai.drop_mail(eml)
    draft = factory.mai.card("intake")["draft"]

    [style] = draft["styles"]
    assert (draft["kind"], style["style_ref"], style["quantities"]) == ("rfq", "NF-2041", [600, 1200])
    assert (draft["terms"]["incoterm"], draft["terms"]["named_place"]) == ("CIF", "Hamburg")
    assert factory.admin.download(factory.admin.get(f"/mails/{arrival['mail_id']}")["original"]) == eml


def test_one_mail_from_two_mailboxes_is_one_rfq_but_a_reused_message_id_is_not(factory):
    eml = rfq_mail(Message_ID="<one@northfield.example>")
    first = factory.mai.drop_mail(eml)
    copy = factory.zean.drop_mail(b"Delivered-To: zean@factory.example\n" + eml.replace(b"\n", b"\r\n"))
    assert copy == first | {"outcome": "duplicate"}

    factory.approve("intake")
    assert factory.mai.drop_mail(eml)["rfq_id"] == factory.rfq()["id"]
    other = rfq_mail("Please quote style NF-9000, 500 pcs.", Message_ID="<one@northfield.example>")
    assert factory.mai.drop_mail(other)["outcome"] == "new"


def test_three_styles_become_three_items_each_with_its_own_pack(factory):
    factory.mai.drop_mail(three_style_mail())
    factory.approve("intake")

    specs = [factory.mai.card("style", f"NF-300{number}")["draft"]["spec"] for number in (1, 2, 3)]
    assert [[file["name"] for file in spec["files"]] for spec in specs] == [
        ["pack 0.pdf"],
        ["pack 1.pdf"],
        ["pack 2.pdf"],
    ]
    assert [spec["description"] for spec in specs] == ["Men's shirt", "Camp shirt", "Work shirt"]


def test_refs_are_whole_tokens_and_order_or_standard_numbers_are_none(factory):
    ask = "Please quote styles J26WGW153 and J27WGW153, 800 pcs each. Our PO12345 needs an ISO9001 factory."
    styles = factory.card_at("intake", rfq_mail(ask, files={}))["draft"]["styles"]
    assert [style["style_ref"] for style in styles] == ["J26WGW153", "J27WGW153"]


def test_filing_starts_nothing_and_can_be_undone(factory):
    card = factory.card_at("intake")
    factory.mai.decide(card, "file")
    eventually(lambda: factory.mai.get(f"/mails/{card['subject_id']}")["thread_state"] == "filed")
    eventually(lambda: factory.sql("SELECT status FROM runs") == [("finished",)])
    assert (factory.mai.waiting(), factory.mai.get("/rfqs")) == ([], [])

    factory.mai.start("intake-email", mail_id=card["subject_id"])
    factory.approve("intake")
    assert factory.rfq()["stage"] == "style"


def test_spam_mutes_its_thread_and_no_other(factory):
    card = factory.card_at("intake", rfq_mail(Message_ID="<junk@x.example>"))
    factory.mai.decide(card, "spam")
    eventually(lambda: factory.mai.get(f"/mails/{card['subject_id']}")["thread_state"] == "muted")

    follow_up = factory.mai.drop_mail(rfq_mail("Any news?", In_Reply_To="<junk@x.example>"))
    assert (follow_up["outcome"], factory.mai.waiting()) == ("muted", [])
    assert factory.mai.drop_mail(rfq_mail())["outcome"] == "new"


def test_a_mail_that_was_not_taken_for_an_rfq_is_read_again_with_a_correction(factory):
    card = factory.card_at("intake", rfq_mail(body=VAGUE, subject="Hello", files={}))
    assert blockers(card) == ["intake.no_styles"]

    factory.mai.decide(card, "read_again", note="Style NF-7007, 2,400 pcs, DDP Oslo")

    draft = factory.mai.card("intake")["draft"]
    assert [(style["style_ref"], style["quantities"]) for style in draft["styles"]] == [("NF-7007", [2400])]
    assert (draft["kind"], draft["terms"]["incoterm"]) == ("rfq", "DDP")


def test_reading_again_keeps_what_a_person_typed(factory):
    card = factory.card_at("intake")
    card = factory.mai.edit(
        card, "set_styles", styles=[{"position": 0, "style_ref": "NF-2041", "quantities": [900, 300]}]
    )
    factory.mai.decide(card, "read_again", note="EXW")

    draft = factory.mai.card("intake")["draft"]
    assert (draft["styles"][0]["quantities"], draft["terms"]["incoterm"]) == ([300, 900], "EXW")


def test_an_ambiguous_date_blocks_until_a_person_gives_it(factory):
    eml = rfq_mail("Please quote style NF-2041, 1,000 pcs. Ship by 03/04/2031.")
    card = factory.card_at("intake", eml)
    assert (blockers(card), card["draft"]["terms"]["ship_by"]) == (["mail.unclear_ship_date"], None)

    card = factory.mai.edit(card, "set_terms", terms=card["draft"]["terms"] | {"ship_by": "2031-04-03"})
    assert (blockers(card), card["draft"]["questions"][0]["settled_by"]) == ([], "Mai")


def test_a_tech_pack_with_a_typed_request_takes_its_ref_from_the_pack(factory):
    request = {
        "text": "1200 pcs, navy, FOB Haiphong",
        "files": [factory.mai.upload("scan 3.pdf", tech_pack())],
    }
    factory.mai.post("/requests", **request)

    [style] = factory.mai.card("intake")["draft"]["styles"]
    assert (style["style_ref"], style["quantities"]) == ("NF-2041", [1200])
    assert factory.mai.post("/requests", **request)["outcome"] == "duplicate"
    assert refusal(factory.mai.http.post("/requests", json={"text": " "})) == (422, "intake.empty_request")


def test_a_file_that_is_no_mail_is_refused_with_the_cause_and_the_next_is_read(factory):
    answer = factory.mai.http.post("/mails", json={"file": factory.mai.upload("pack.eml", tech_pack())})
    assert refusal(answer) == (422, "mail.not_a_mail")
    assert (
        factory.card_at("intake", rfq_mail(body="Please quote NF-2041,\x00 500 pcs."))["draft"]["kind"]
        == "rfq"
    )


@pytest.mark.parametrize(
    ("content", "cause"), [(locked_pdf(), "password"), (tech_pack()[:700], "damaged")], ids=["locked", "cut"]
)
def test_an_unreadable_pack_is_named_and_blocks_the_style_until_it_is_replaced(factory, content, cause):
    intake = factory.card_at("intake", rfq_mail(files={"NF-2041.pdf": content}))
    [code] = warnings(intake)
    factory.approve("intake")
    style = factory.mai.card("style")

    assert blockers(style) == [code]
    text = factory.mai.try_decide(style).json()["text"]
    assert "NF-2041.pdf" in text
    assert cause in text
    factory.mai.decide(style, "add_files", files=[factory.mai.upload("again.pdf", tech_pack())])
    style = factory.mai.card("style")
    assert (blockers(style), [file["name"] for file in style["draft"]["spec"]["files"]]) == (
        [],
        ["again.pdf"],
    )
