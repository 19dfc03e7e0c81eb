"""An answer quotes the mail, so it is as private as that."""

import pytest

from tests.desk import eventually, ok
from tests.mails import everyday_mail
from tests.markers import LISTED, SUPPLIER_MAIL, everything_seen_by
from tests.post.office import days_ago


@pytest.mark.parametrize("by_hand", [True, False])
def test_it_is_the_managers_from_its_card_to_its_sent_copy(factory, gmail, by_hand):
    other, mailbox = factory.hire("Binh", "merchandiser"), gmail.connect().address
    mail_id = factory.zean.drop_mail(SUPPLIER_MAIL.replace(b"To: zean@", b"To: mai@"))["mail_id"]
    factory.at_rest()
    started = factory.mai.start("answer-email", mail_id=mail_id)
    assert (started["answer"]["code"], started["card_id"]) == ("engine.sent_for_approval", None)

    card = factory.zean.edit(factory.zean.card("answer"), "set_words", body=f"Thank you for {LISTED}.")
    assert card["draft"]["sender"]["name"] == "Zean"
    factory.sql("UPDATE mailboxes SET address = 'zean@factory.example' WHERE address = :own", own=mailbox)
    card = factory.zean.edit(card, "set_mailbox", address=None if by_hand else "zean@factory.example")
    for blocker in card["findings"]["blockers"]:
        card = factory.zean.edit(card, "confirm_figure", text=blocker["message"]["args"]["words"])
    factory.zean.decide(card)
    if by_hand:
        factory.zean.decide(factory.zean.card("delivery"), "was_sent")
    else:
        factory.at_rest()
        ok(factory.admin.http.post(f"/settings/mailboxes/{gmail.id}/check"))
        eventually(lambda: factory.sql("SELECT id FROM mail_copies WHERE state = 'taken'"), "the sent copy")
    factory.at_rest()

    assert factory.sql("SELECT delivery FROM outbox") == [("sent",)]
    assert LISTED not in everything_seen_by(factory, other)


def test_answering_does_not_share_a_mail_that_a_mailbox_kept_from_staff(factory, gmail):
    other = factory.hire("Binh", "merchandiser")
    gmail.receive(
        everyday_mail("We can do the poplin for you at 1.37.", sender="wu@mill.example"), at=days_ago(2)
    )
    gmail.connect().poll()
    factory.at_rest()
    [(mail_id,)] = factory.sql("SELECT id::text FROM mails")
    asking = {"parameters": {"mail_id": mail_id}}
    assert other.http.post("/workflows/answer-email/runs", json=asking).status_code == 404

    factory.mai.start("answer-email", mail_id=mail_id)
    factory.zean.card("answer")
    assert other.http.get(f"/mails/{mail_id}").status_code == 404
