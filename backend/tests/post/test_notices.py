from tests.markers import LISTED, SUPPLIER_MAIL
from tests.post.office import enquiry, parsed, stored_subjects
from vinmake.engine.inbox.notices import send_notices

INBOX = "https://brain.factory.example/api/brain/ui"


def time_passes(factory):
    factory.at_rest()
    factory.sql("UPDATE cards SET updated_at = updated_at - interval '6 minutes'")
    send_notices(factory.services)


def test_an_approver_who_asks_is_told_once_and_of_no_figure(factory, box):
    cost = factory.settled(factory.card_at("cost"))
    factory.zean.drop_mail(SUPPLIER_MAIL.replace(b"Our new price list", f"Poplin at {LISTED}".encode()))
    box.connect()
    time_passes(factory)
    assert box.outlet.delivered == []

    factory.zean.put("/me/notices", url=INBOX)
    time_passes(factory)
    time_passes(factory)

    [notice] = map(parsed, box.outlet.delivered)
    words = notice.get_content()
    assert (notice["To"], notice["Subject"]) == ("Zean <zean@factory.example>", "Waiting for you in Brain: 2")
    assert f"Cost · RFQ 1 · Northfield Outfitters Ltd\n{INBOX}?card={cost['id']}" in words.replace("\r", "")
    assert [
        secret for secret in (LISTED, "Marker", cost["draft"]["tiers"][0]["unit_cost"][:4]) if secret in words
    ] == []


def test_a_notice_that_lands_in_a_connected_mailbox_raises_no_card_but_a_forged_one_does(factory, box):
    box.connect().receive(enquiry())
    box.poll()
    factory.mai.put("/me/notices", url=INBOX)
    factory.at_rest()
    send_notices(factory.services)
    assert box.outlet.delivered == []

    time_passes(factory)
    box.receive(box.outlet.delivered[0])
    box.receive(enquiry("Forged", Comments="0" * 32))

    assert box.poll()["failed"] == 0
    assert stored_subjects(factory) == ["Forged", "RFQ for spring"]


def test_a_refused_notice_is_tried_again_and_one_that_may_have_gone_is_not(factory, imap, smtp):
    factory.card_at("intake")
    imap.connect()
    factory.mai.put("/me/notices", url=INBOX)
    smtp.refuse("RCPT", "451 Try later")
    time_passes(factory)
    assert (smtp.delivered, factory.count("notices")) == ([], 0)

    smtp.drop_after_accepting()
    time_passes(factory)
    time_passes(factory)
    assert len(smtp.delivered) == 1
