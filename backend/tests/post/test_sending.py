from tests.desk import refusal, warnings
from tests.post.gmail_account import GoogleError
from tests.post.office import (
    action_names,
    bounce_of,
    deliveries,
    letter_card,
    parsed,
    reply_card,
)
from vinmake.engine.post.sending import deliver_mail


def deliver_again(factory):
    for (outgoing_id,) in factory.sql("SELECT id FROM outbox"):
        deliver_mail(factory.services, outgoing_id)


def revise_the_quotation(factory):
    factory.zean.start("generate-quotation", rfq_id=factory.rfq()["id"])
    factory.zean.edit(factory.zean.card("quotation"), "set_terms", values={"lead_time_days": 45})
    factory.approve("quotation")


def test_a_drop_after_smtp_accepted_asks_a_person_and_is_never_sent_again(imap, factory):
    imap.outlet.drop_after_accepting()
    factory.mai.decide(reply_card(factory, imap))

    card = factory.mai.card("delivery")
    deliver_again(factory)

    assert (card["draft"]["delivery"], action_names(card)) == ("unknown", ["was_sent", "send_again"])
    assert (
        refusal(factory.mai.http.get(f"/outbox/{card['subject_id']}/mail.eml"))[1] == "delivery.not_by_hand"
    )
    assert (factory.rfq()["stage"], imap.sent_copies()) == ("to_send", [])
    factory.mai.decide(card, "was_sent")
    assert (deliveries(factory), factory.rfq()["stage"]) == (["sent"], "quoted")
    assert len(imap.outlet.delivered) == 1
    assert imap.sent_copies() == imap.outlet.delivered


def test_drops_after_gmail_accepted_send_one_mail_and_leave_no_draft(gmail, factory):
    gmail.account.drop_after("create_draft")
    gmail.outlet.drop_after_accepting()
    factory.mai.decide(letter_card(factory, gmail))

    assert deliveries(factory) == ["sent"]
    deliver_again(factory)
    assert (len(gmail.outlet.delivered), gmail.account.drafts) == (1, {})
    assert factory.mai.waiting("delivery") == []


def test_an_unknown_outcome_settles_itself_when_the_sent_copy_turns_up(gmail, factory):
    card = letter_card(factory, gmail)
    factory.at_rest()
    factory.sql("UPDATE mailboxes SET due_at = NULL")
    hold = gmail.outlet.hold_before_sending()
    gmail.outlet.drop_after_accepting()
    factory.mai.decide(card)
    hold.wait()
    gmail.account.fail("get_thread", GoogleError(503, "backendError"))
    hold.release()
    assert factory.mai.card("delivery")["draft"]["delivery"] == "unknown"

    gmail.poll()

    assert (deliveries(factory), factory.mai.waiting("delivery")) == (["sent"], [])
    assert len(gmail.outlet.delivered) == 1


def test_gmail_sends_once_after_a_refusal_and_a_fault_even_where_the_thread_is_deleted(gmail, factory):
    card = letter_card(factory, gmail)
    gmail.account.messages.clear()
    gmail.account.fail("send_draft", GoogleError(429, "rateLimitExceeded"))
    gmail.account.fail("send_draft", GoogleError(503, "backendError"))
    factory.mai.decide(card)

    for delivery, drafts in (("refused", 0), ("unknown", 1)):
        assert (deliveries(factory), len(gmail.account.drafts)) == ([delivery], drafts)
        factory.mai.decide(factory.mai.card("delivery"), "send_again")

    assert (deliveries(factory), len(gmail.outlet.delivered), gmail.account.drafts) == (["sent"], 1, {})


def test_a_refused_mail_names_the_cause_and_goes_unchanged_when_a_person_says_so(imap, factory):
    body = "Dear Anna,\n.\n.. Chúng tôi cần tài liệu.\n"
    imap.outlet.refuse("DATA", "451 4.3.0 Disk full")
    factory.mai.decide(factory.mai.edit(letter_card(factory, imap), "set_words", body=body))

    card = factory.mai.card("delivery")
    assert action_names(card) == ["send_again", "by_hand", "write_again"]
    assert card["draft"]["cause"]["args"]["answer"] == "451 4.3.0 Disk full"
    assert factory.mai.try_decide(card, "was_sent").is_client_error
    factory.mai.decide(card, "send_again")

    assert deliveries(factory) == ["sent"]
    [raw] = imap.outlet.delivered
    assert parsed(raw).get_content().splitlines() == body.splitlines()


def test_a_refused_quotation_is_sent_by_hand_and_its_copy_in_sent_is_enough_to_say_so(imap, factory):
    imap.outlet.refuse("RCPT", "550 5.7.1 Relaying denied")
    factory.mai.decide(reply_card(factory, imap))
    card = factory.mai.card("delivery")
    factory.mai.decide(card, "by_hand")
    assert (deliveries(factory), factory.mai.waiting()) == (["not_sent"], [])

    saved = factory.mai.http.get(f"/outbox/{card['subject_id']}/mail.eml").content
    imap.receive(saved.replace(b"Message-ID: <", b"Message-ID: <outlook."), "Posted")
    imap.poll()

    assert (deliveries(factory), factory.rfq()["stage"]) == (["sent"], "quoted")
    assert (imap.outlet.delivered, factory.count("mails")) == ([], 2)


def test_a_bounce_raises_a_card_and_the_same_words_can_be_sent_anew(box, factory):
    factory.mai.decide(letter_card(factory, box))
    factory.at_rest()
    box.receive(bounce_of(box.outlet.delivered[0], "delayed"))
    box.poll()
    assert deliveries(factory) == ["sent"]

    box.receive(bounce_of(box.outlet.delivered[0]))
    box.poll()
    card = factory.mai.card("delivery")
    assert (card["draft"]["delivery"], action_names(card)) == ("bounced", ["was_sent", "write_again"])
    assert card["draft"]["cause"]["args"] == {
        "addresses": "anna@northfield.example",
        "cause": "552 5.2.2 Mailbox full",
    }

    factory.mai.decide(card, "write_again")
    factory.mai.decide(factory.mai.card("letter"))
    assert deliveries(factory) == ["cancelled", "sent"]
    box.poll()
    assert len({parsed(raw)["Message-ID"] for raw in box.outlet.delivered}) == 2
    assert [each["kind"] for each in factory.zean.waiting()] == ["intake"]


def test_a_bounce_that_is_read_before_gmails_sent_copy_still_finds_its_mail(gmail, factory):
    card = letter_card(factory, gmail)
    factory.at_rest()
    # A mailbox that is backing off gets no poll after sending, so the test's own are the only ones.
    factory.sql("UPDATE mailboxes SET due_at = NULL, failures = 1")
    factory.mai.decide(card)
    factory.at_rest()
    gmail.receive(bounce_of(gmail.outlet.delivered[0]))
    gmail.account.fail("get_message", GoogleError(503, "backendError"))

    gmail.poll()
    gmail.poll()

    assert deliveries(factory) == ["bounced"]
    assert sorted(each["kind"] for each in factory.zean.waiting()) == ["delivery", "intake"]


def test_a_bounced_quotation_is_written_again_for_another_address(imap, factory):
    factory.mai.decide(reply_card(factory, imap))
    factory.at_rest()
    imap.receive(bounce_of(imap.outlet.delivered[0]))
    imap.poll()
    card = factory.mai.card("delivery")
    assert factory.rfq()["stage"] == "to_send"

    factory.mai.decide(card, "write_again")
    factory.mai.edit(
        factory.mai.card("reply"), "set_recipients", to=[{"address": "tom@northfield.example"}], cc=[]
    )
    factory.approve("reply")

    assert (deliveries(factory), factory.rfq()["stage"]) == (["cancelled", "sent"], "quoted")
    assert imap.outlet.accepted[1].rcpt_tos == ["tom@northfield.example"]


def test_a_quotation_that_is_overtaken_on_its_way_out_does_not_leave(imap, factory):
    hold = imap.outlet.hold_before_sending()
    factory.mai.decide(reply_card(factory, imap))
    hold.wait()
    revise_the_quotation(factory)
    hold.release()

    assert (deliveries(factory), imap.outlet.delivered) == (["not_sent"], [])
    assert factory.rfq()["revisions"][0]["reply"]["problem"]["code"] == "delivery.overtaken"
    assert [card["kind"] for card in factory.mai.waiting()] == ["reply"]


def test_a_quotation_that_is_overtaken_while_its_card_waits_cannot_be_sent_from_it(imap, factory):
    imap.outlet.refuse("RCPT", "450 4.2.0 Greylisted")
    factory.mai.decide(reply_card(factory, imap))
    card = factory.mai.card("delivery")
    revise_the_quotation(factory)

    factory.mai.decide(card, "send_again")

    card = factory.mai.card("delivery")
    assert (warnings(card), action_names(card)) == (["delivery.overtaken"], ["write_again"])
    factory.mai.decide(card, "write_again")
    assert (deliveries(factory), imap.outlet.delivered) == (["cancelled"], [])
    assert [card["kind"] for card in factory.mai.waiting()] == ["reply"]
