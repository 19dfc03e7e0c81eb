from email import message_from_bytes, policy

from tests.desk import warnings
from tests.mails import rfq_mail

MARKER = "7.7731"


def later(factory, words, **more):
    first = factory.mai.get(f"/mails/{factory.rfq()['mail_id']}")["mail"]["message_id"]
    usual = {"files": {}, "subject": "Re: RFQ for spring", "In_Reply_To": first, "References": first}
    factory.mai.drop_mail(rfq_mail(body=words, **(usual | more)))
    factory.zean.idle()


def test_the_reply_answers_the_buyers_latest_mail_with_its_tone_questions_and_addenda(factory):
    factory.card_at("quotation")
    words = "This is urgent now. Do you accept LC? Please also send your size chart."
    later(factory, words, Message_ID="<second@buyer.example>", Cc="Tom <tom@northfield.example>")
    factory.approve("quotation")

    card = factory.mai.card("reply")

    draft = card["draft"]
    assert (draft["tone"], draft["questions"][0]["text"]) == ("urgent", "Do you accept LC?")
    assert [each["address"] for each in draft["cc"]] == ["tom@northfield.example"]
    assert ([each["topic"] for each in draft["discussed"]], warnings(card)) == (
        ["size_chart"],
        ["reply.discussed"],
    )
    revision = factory.approve("reply")["subject_id"]
    saved = factory.mai.http.get(f"/revisions/{revision}/reply.eml").content
    mail = message_from_bytes(saved, policy=policy.default)
    assert (mail["In-Reply-To"], mail["X-Unsent"]) == ("<second@buyer.example>", "1")


def test_a_colleagues_note_or_a_strangers_mail_in_the_thread_reaches_neither_reply_nor_model(
    factory, stand_in
):
    factory.card_at("quotation")
    files = {"costs.txt": MARKER.encode()}
    later(factory, f"Our cost is {MARKER}. Can we go lower?", sender="zean@factory.example", files=files)
    later(factory, f"Is {MARKER} your price?", sender="eve@elsewhere.example")
    factory.admin.put("/settings/model", **stand_in.settings())
    stand_in.answer("Reading", {"tone": "formal", "signals": [], "anchors": [], "questions": []})
    factory.approve("quotation")

    draft = factory.mai.card("reply")["draft"]

    assert stand_in.asked("Composed")
    assert MARKER not in str([draft, *(request.body for request in stand_in.requests)])
    assert [file["name"] for file in draft["buyers_files"]] == ["NF-2041.pdf"]
    assert [each["address"] for each in draft["to"] + draft["cc"]] == ["anna@northfield.example"]


def test_a_second_reply_asks_only_about_what_came_after_the_first(factory):
    factory.card_at("quotation")
    later(factory, "Do you accept LC?")
    factory.mai.post(f"/revisions/{factory.approve('quotation', 'reply')['subject_id']}/sent")
    later(factory, "Can you pack in tens?")
    factory.zean.start("generate-quotation", rfq_id=factory.rfq()["id"])
    factory.zean.edit(factory.zean.card("quotation"), "set_terms", values={"lead_time_days": 45})
    factory.approve("quotation")

    assert [each["text"] for each in factory.mai.card("reply")["draft"]["questions"]] == [
        "Can you pack in tens?"
    ]


def test_whoever_asked_for_the_quotation_gets_it_though_a_colleague_wrote_last(factory):
    factory.card_at("quotation")
    later(factory, "Any news?", sender="tom@northfield.example")
    factory.approve("quotation")

    draft = factory.mai.card("reply")["draft"]

    assert [each["address"] for each in draft["to"] + draft["cc"]] == [
        "tom@northfield.example",
        "anna@northfield.example",
    ]
