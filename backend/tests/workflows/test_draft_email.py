from email import message_from_bytes, policy

import pytest

from tests.desk import blockers, refusal
from tests.mails import ASK, rfq_mail


def sent_mail(factory):
    revision = factory.approve("reply")["subject_id"]
    factory.mai.post(f"/revisions/{revision}/sent")
    return message_from_bytes(
        factory.mai.http.get(f"/revisions/{revision}/reply.eml").content, policy=policy.default
    )


def price_in(card):
    return card["draft"]["quotation"]["items"][0]["tiers"][0]["unit_price"]


def test_the_mail_holds_exactly_the_recipients_words_and_files_that_were_approved(factory):
    card = factory.card_at("reply")
    assert "Anna" in card["draft"]["body"].splitlines()[0]
    chart = factory.mai.upload("Bảng size.pdf", b"%PDF-1.4 size chart")
    card = factory.mai.edit(
        card,
        "set_recipients",
        to=[{"address": "Anna@Northfield.example"}],
        cc=[{"address": "zean@factory.example"}],
    )
    card = factory.mai.edit(card, "set_addenda", files=[chart])
    factory.mai.edit(card, "set_words", subject="Re: our offer", body="Chào Anna,\n\nSee the PDF.\n")

    mail = sent_mail(factory)

    assert (mail["From"], mail["To"], mail["Cc"]) == (
        "Mai <mai@factory.example>",
        "Anna Berg <anna@northfield.example>",
        "zean@factory.example",
    )
    assert (mail["Subject"], mail.get_body().get_content().splitlines()) == (
        "Re: our offer",
        ["Chào Anna,", "", "See the PDF."],
    )
    attached = [(part.get_filename(), part.get_content()) for part in mail.iter_attachments()]
    assert attached == [(file["name"], factory.mai.download(file)) for file in (card["draft"]["pdf"], chart)]


def test_a_swapped_digit_blocks_and_cannot_be_waved_through(factory):
    card = factory.settled(factory.card_at("reply"))
    right = price_in(card)
    wrong = right[:-2] + right[-1] + right[-2] if right[-1] != right[-2] else f"1{right}"

    card = factory.mai.edit(card, "set_words", body=card["draft"]["body"].replace(right, wrong))

    assert blockers(card) == ["reply.figure_disagrees"]
    figure = card["draft"]["figures"][0]["text"]
    assert refusal(factory.mai.try_edit(card, "confirm_figure", text=figure)) == (
        422,
        "reply.figure_disagrees",
    )
    factory.mai.decide(card, "regenerate", tone="casual")
    card = factory.mai.card("reply")
    assert (blockers(card), card["draft"]["body"].splitlines()[0]) == ([], "Hi Anna,")


@pytest.mark.parametrize("written_in_first", [False, True])
def test_the_buyers_questions_block_until_answered_and_a_new_figure_until_confirmed(
    factory, written_in_first
):
    card = factory.card_at("reply", rfq_mail(f"{ASK}\n\nCan you send a proto sample first?"))
    card = factory.mai.edit(card, "confirm_recipient", address="anna@northfield.example")
    assert blockers(card) == ["reply.unanswered"]
    if written_in_first:
        card = factory.mai.edit(card, "set_words", body=f"Good morning!\n\n{card['draft']['body']}")

    card = factory.mai.edit(card, "answer", index=0, answer="No.")
    card = factory.mai.edit(card, "answer", index=0, answer="Yes, a sample takes 9 days.")

    body = card["draft"]["body"]
    assert "> Can you send a proto sample first?\nYes, a sample takes 9 days." in body
    assert ("No." in body, body.startswith("Good morning!")) == (False, written_in_first)
    assert blockers(card) == ["reply.figure_unconfirmed"]
    assert blockers(factory.mai.edit(card, "confirm_figure", text=card["draft"]["figures"][0]["text"])) == []


def test_a_recipient_blocks_until_confirmed_and_only_the_clients_own_become_contacts(factory):
    headers = {"Cc": "Tom <tom@agent.example>"}
    card = factory.card_at("reply", rfq_mail(**headers))
    assert blockers(card) == ["replies.new_contact", "replies.outside_client"]
    sent_mail(factory)

    second = factory.card_at("reply", rfq_mail(**headers))

    assert [blocker["target"] for blocker in second["findings"]["blockers"]] == ["tom@agent.example"]
    assert second["draft"]["comparison"] != []
    second = factory.mai.edit(second, "set_recipients", to=[{"address": "anna@northfie1d.example"}], cc=[])
    assert blockers(second) == ["replies.look_alike"]
    assert blockers(factory.mai.edit(second, "set_recipients", to=[], cc=[])) == ["reply.no_recipient"]


def test_typed_text_cannot_start_a_header(factory):
    card = factory.card_at("reply")
    assert factory.mai.try_edit(card, "set_words", subject="Offer\r\nBcc: eve@x.example").status_code == 422
    assert (
        factory.mai.try_edit(
            card, "set_recipients", to=[{"address": "a@x.example\nBcc: e@x.example"}], cc=[]
        ).status_code
        == 422
    )


def test_a_vietnamese_mail_is_answered_in_vietnamese(factory):
    body = "Chào chị Mai,\n\nNhờ chị báo giá áo sơ mi mã NF-2041, số lượng 1.000 chiếc.\n\nCảm ơn,\nHương"
    eml = rfq_mail(body=body, subject="Yêu cầu báo giá", sender="Trần Thu Hương <huong@anphu.example>")
    factory.add_client("An Phú", "anphu.example")

    draft = factory.card_at("reply", eml)["draft"]

    assert (draft["language"], draft["quotation"]["language"], draft["subject"]) == (
        "vi",
        "vi",
        "Re: Yêu cầu báo giá",
    )
    assert "Hương" in draft["body"].splitlines()[0]


def revise(factory, **terms):
    factory.zean.start("generate-quotation", rfq_id=factory.rfq()["id"])
    factory.zean.edit(factory.zean.card("quotation"), "set_terms", values=terms)
    factory.approve("quotation")
    factory.zean.idle()
    return factory.mai.card("reply")


def test_a_typed_body_is_kept_for_each_new_revision_but_blocks_until_confirmed_or_rewritten(factory):
    typed = "Dear Anna,\n\nWe ask for a deposit, and the balance against shipment.\n"
    factory.mai.edit(factory.settled(factory.card_at("reply")), "set_words", body=typed)

    card = revise(factory, payment_terms="L/C at sight")

    assert (card["draft"]["body"], blockers(card)) == (typed, ["reply.written_for_earlier"])
    assert factory.mai.try_decide(card).status_code >= 400
    card = factory.mai.edit(card, "set_words", body=typed.replace("Dear", "Hi"))
    assert blockers(card) == ["reply.written_for_earlier"]
    assert blockers(factory.mai.edit(card, "confirm_words")) == []

    card = revise(factory, payment_terms="Cash against documents")
    assert blockers(card) == ["reply.written_for_earlier"]
    factory.mai.decide(card, "regenerate")
    assert blockers(factory.mai.card("reply")) == []


def test_a_typed_answer_blocks_after_a_new_revision_even_in_a_rewritten_body(factory):
    card = factory.settled(factory.card_at("reply", rfq_mail(f"{ASK}\n\nDo you accept LC?")))
    factory.mai.edit(card, "answer", index=0, answer="No, we do not.")

    factory.mai.decide(revise(factory, payment_terms="L/C at sight"), "regenerate")

    card = factory.mai.card("reply")
    assert blockers(card) == ["reply.written_for_earlier"]
    assert blockers(factory.mai.edit(card, "confirm_words")) == []


def test_an_overtaken_reply_can_be_marked_as_sent_and_the_newer_one_stays_unsent(factory):
    factory.card_at("reply")
    overtaken = factory.approve("reply")["subject_id"]
    assert blockers(revise(factory, lead_time_days=45)) == []
    factory.approve("reply")

    rfq = factory.mai.post(f"/revisions/{overtaken}/sent")

    assert [revision["reply"]["delivery"] for revision in rfq["revisions"]] == ["sent", "not_sent"]
    assert (rfq["revisions"][0]["reply"]["sent_by"], rfq["stage"]) == ("Mai", "to_send")
