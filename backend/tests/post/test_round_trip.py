from tests.desk import eventually, ok
from tests.factory import STAGES
from tests.mails import rfq_mail
from tests.post.office import parsed


def quote(factory, box, rfq):
    """Only the worker looks at the mailbox."""
    box.receive(rfq)
    ok(factory.admin.http.post(f"/settings/mailboxes/{box.id}/check"))
    factory.mai.card("intake")
    factory.approve(*STAGES)
    taken = "SELECT id FROM mail_copies WHERE is_sent AND state = 'taken'"
    eventually(lambda: factory.sql(taken), "the sent copy")
    factory.at_rest()

    [raw], view = box.outlet.delivered, factory.rfq()
    reply, [revision] = parsed(raw), view["revisions"]
    assert reply["In-Reply-To"] == reply["References"] == parsed(rfq)["Message-ID"]
    assert (reply["From"], reply["Subject"]) == ("Mai <mai@factory.example>", "Re: RFQ for spring")
    assert "X-Unsent" not in reply
    assert [part.get_content() for part in reply.iter_attachments()] == [
        factory.mai.download(revision["pdf"])
    ]
    assert (view["stage"], revision["reply"]["sent_by"]) == ("quoted", None)
    assert box.sent_copies() == [raw]
    thread = factory.mai.get(f"/mails/{view['mail_id']}/thread")
    assert [each["mail"]["message_id"] for each in thread] == [reply["In-Reply-To"], reply["Message-ID"]]
    assert factory.zean.waiting() == []


def test_an_rfq_in_an_imap_mailbox_gets_one_threaded_reply_with_the_approved_pdf(imap, factory):
    with imap.user.client() as client:
        client.create_folder("Posted")

    quote(factory, imap.connect(), rfq_mail(Cc="tom@northfield.example"))

    [envelope] = imap.outlet.accepted
    assert envelope.mail_from == "mai@factory.example"
    assert envelope.rcpt_tos == ["anna@northfield.example", "tom@northfield.example"]
    assert [is_read for _, is_read in imap.user.messages("INBOX")] == [False]
    assert imap.user.messages("Posted") == [(envelope.content, True)]


def test_an_rfq_in_gmail_gets_one_threaded_reply_with_the_approved_pdf(gmail, factory):
    quote(factory, gmail.connect(), rfq_mail())

    rfq, reply = gmail.account.messages.values()
    assert (reply.thread_id, rfq.labels) == (rfq.thread_id, {"INBOX", "UNREAD"})
