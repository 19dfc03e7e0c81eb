from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.desk import eventually, ok
from tests.post.boxes import GmailBox
from tests.post.gmail_account import DroppedError, GoogleError
from tests.post.office import days_ago, enquiry, stored_subjects, subjects_with_cards


def test_a_first_sync_stores_a_month_of_mail_and_raises_cards_only_for_what_is_new(idle_factory, box):
    box.receive(enquiry("Last year"), at=days_ago(365))
    box.receive(enquiry("Last week"), at=days_ago(7))
    box.receive(enquiry("Minutes ago"), at=days_ago(0.002))
    box.connect().receive(enquiry("New"))

    view = box.poll()

    assert stored_subjects(idle_factory) == ["Last week", "Minutes ago", "New"]
    assert subjects_with_cards(idle_factory) == ["New"]
    assert (view["problem"], view["waiting"], view["failed"]) == (None, 0, 0)


def test_a_new_uidvalidity_loses_nothing_and_repeats_nothing(idle_factory, imap):
    imap.receive(enquiry("Old"), at=days_ago(0.002))
    imap.connect().receive(enquiry("Seen"))
    imap.poll()
    imap.receive(enquiry("Unseen"))
    imap.user.renumber_inbox()

    imap.poll()

    assert stored_subjects(idle_factory) == ["Old", "Seen", "Unseen"]
    assert subjects_with_cards(idle_factory) == ["Seen", "Unseen"]


def test_filed_mail_is_read_and_spam_only_once_it_is_rescued(idle_factory, imap):
    imap.connect().poll()
    imap.receive(enquiry("Filed"), "Khách hàng/Northfield: 2027")
    imap.receive(enquiry("Rescued"), "Junk")
    imap.poll()
    assert subjects_with_cards(idle_factory) == ["Filed"]

    with imap.user.client() as client:
        for folder in ("Junk", "Khách hàng/Northfield: 2027"):
            client.select_folder(folder)
            client.move([1], "INBOX")
    imap.poll()

    assert subjects_with_cards(idle_factory) == ["Filed", "Rescued"]


def test_gmails_drafts_and_deleted_mail_are_passed_over_and_rescued_spam_is_read(idle_factory, gmail):
    gmail.connect().poll()
    gmail.receive(enquiry("Draft"), labels=["DRAFT"])
    del gmail.account.messages[gmail.receive(enquiry("Deleted")).id]
    spam = gmail.receive(enquiry("Rescued"), labels=["SPAM"])
    assert (gmail.poll()["failed"], stored_subjects(idle_factory)) == (0, [])

    gmail.account.rescue(spam)
    gmail.poll()

    assert subjects_with_cards(idle_factory) == ["Rescued"]


def test_an_expired_cursor_loses_nothing_even_where_search_lags(idle_factory, gmail):
    gmail.receive(enquiry("Old"), at=days_ago(2))
    gmail.connect().poll()
    subjects = [f"RFQ {number}" for number in range(8)]
    for number, subject in enumerate(subjects):
        gmail.receive(enquiry(subject), at=days_ago(0) if number in (2, 5) else None)
    gmail.account.expire_cursors()

    assert gmail.poll()["problem"] is None
    assert subjects_with_cards(idle_factory) == subjects


def test_a_busy_gmail_is_asked_less_and_less_often_and_no_message_is_blamed(idle_factory, gmail):
    gmail.connect().receive(enquiry())
    gmail.account.fail("get_message", GoogleError(429, "rateLimitExceeded"), times=6)
    gmail.account.fail("get_message", GoogleError(429, "rateLimitExceeded", {"Retry-After": "2000"}))

    for seconds in (30, 60, 120, 240, 480, 900, 2000):
        view = gmail.poll()
        assert (view["problem"]["code"], view["waiting"]) == ("mailbox.gmail_busy", 1)
        assert gmail.seconds_to_next_poll() == pytest.approx(seconds, abs=14)

    assert (gmail.poll()["problem"], subjects_with_cards(idle_factory)) == (None, ["RFQ for spring"])
    assert gmail.seconds_to_next_poll() <= 30


def test_a_message_that_gmail_cannot_give_fails_alone_and_is_read_on_retry(idle_factory, gmail):
    gmail.connect().poll()
    gmail.receive(enquiry("Stuck"))
    gmail.receive(enquiry("Next"))
    gmail.account.fail("get_message", GoogleError(500, "backendError"))
    assert (gmail.poll()["problem"], subjects_with_cards(idle_factory)) == (None, ["Next"])

    gmail.account.fail("get_message", GoogleError(500, "backendError"), times=4)
    for _ in range(5):
        view = gmail.poll()
    [failed] = view["failed_messages"]
    assert failed["problem"]["code"] == "mailbox.gmail_away"

    idle_factory.admin.post(f"/settings/failed-messages/{failed['id']}/retry")
    assert (gmail.poll()["failed"], subjects_with_cards(idle_factory)) == (0, ["Next", "Stuck"])


def test_an_outage_shows_as_lag_and_mends_itself(idle_factory, gmail):
    gmail.connect().poll()
    idle_factory.sql("UPDATE mailboxes SET listed_at = now() - interval '1 hour'")
    gmail.receive(enquiry())
    # Google's client repeats a dropped request once.
    gmail.account.fail("list_history", DroppedError(), times=2)

    gmail.poll()
    [health] = idle_factory.mai.get("/mailboxes")
    assert (health["problem"]["code"], health["needs_reconnect"]) == ("mailbox.gmail_away", False)
    assert health["lag_seconds"] >= 3600
    assert gmail.poll()["lag_seconds"] < 3600
    assert subjects_with_cards(idle_factory) == ["RFQ for spring"]


def test_a_changed_password_asks_for_a_reconnection_and_is_seldom_tried(imap):
    imap.connect().user.set_password("a new one")

    # Dovecot reads its passwords again only once a second.
    problem = eventually(lambda: imap.poll()["problem"])

    assert (problem["code"], imap.view()["needs_reconnect"]) == ("mailbox.password_refused", True)
    assert imap.seconds_to_next_poll() > 3000


def test_an_unreadable_message_is_kept_and_listed_until_it_is_dismissed(idle_factory, imap):
    imap.connect().receive(b"These bytes are no mail.\r\n")
    imap.receive(enquiry())

    listed = imap.poll()["failed_messages"]

    assert [each["problem"]["code"] for each in listed] == ["mail.not_a_mail"]
    assert subjects_with_cards(idle_factory) == ["RFQ for spring"]
    [(sha256,)] = idle_factory.sql("SELECT raw ->> 'sha256' FROM mail_copies WHERE state = 'failed'")
    assert idle_factory.services.blobs.get(sha256) == b"These bytes are no mail.\r\n"
    ok(idle_factory.admin.http.post(f"/settings/failed-messages/{listed[0]['id']}/dismiss"))
    assert imap.poll()["failed_messages"] == []


def test_what_staff_write_to_outsiders_starts_nothing(idle_factory, imap, google):
    offer = enquiry(
        "Our offer", sender="mai@factory.example", To="anna@northfield.example", Cc="sales@factory.example"
    )
    on_copy = GmailBox(idle_factory, google, "sales@factory.example").connect()
    imap.connect().receive(offer, "Posted")
    on_copy.receive(offer)

    imap.poll()
    on_copy.poll()

    assert (stored_subjects(idle_factory), subjects_with_cards(idle_factory)) == (["Our offer"], [])


def test_check_now_is_not_lost_to_a_poll_that_is_finishing(gmail, idle_factory):
    gmail.connect().poll()
    hold = gmail.account.hold_after("list_history")
    with ThreadPoolExecutor() as pool:
        polling = pool.submit(gmail.poll)
        hold.wait()
        idle_factory.admin.post(f"/settings/mailboxes/{gmail.id}/check")
        hold.release()
    polling.result()

    assert gmail.seconds_to_next_poll() <= 0
    gmail.poll()
    assert gmail.seconds_to_next_poll() > 0
