from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from tests.factory import STAGES
from tests.mails import rfq_mail, three_style_mail
from tests.post.boxes import GmailBox
from tests.post.office import days_ago, enquiry, subjects_with_cards

ZEAN = "zean@factory.example"


def encrypted_pdf():
    pdf = BytesIO()
    canvas = Canvas(pdf, encrypt="a password")
    canvas.showPage()
    canvas.save()
    return pdf.getvalue()


def test_bad_mail_and_a_dead_token_do_not_stop_the_next_rfq(gmail, google, factory):
    thai = b"From: som@siam.example\r\nSubject: Thai\r\nContent-Type: text/plain; charset=windows-874\r\n\r\n"
    gmail.connect().poll()
    gmail.receive(enquiry("NUL").replace(b"Dear", b"De\0ar"))
    # From another buyer, or it would join the request above as the pack that was missing.
    gmail.receive(
        rfq_mail(subject="Locked", sender="tom@oriel.example", files={"NF-2041.pdf": encrypted_pdf()})
    )
    gmail.receive(thai + "ขอใบเสนอราคา".encode("cp874"))
    gmail.poll()
    factory.at_rest()
    google.revoke_tokens()
    gmail.receive(enquiry("Good"))

    view = gmail.poll()
    assert view["needs_reconnect"] is True
    assert view["problem"]["code"] == "mailbox.reconnect"
    view = gmail.connect().poll()

    factory.at_rest()
    assert (view["problem"], view["failed"]) == (None, 0)
    assert subjects_with_cards(factory) == ["Good", "Locked", "NUL", "Thai"]
    assert [card["status"] for card in factory.zean.waiting()] == ["open"] * 4
    assert factory.sql("SELECT id FROM mails WHERE mail ->> 'text' = 'ขอใบเสนอราคา'")


def test_a_mail_with_three_styles_in_two_mailboxes_is_one_rfq_of_three_styles(imap, google, factory):
    rfq, sales = three_style_mail(), GmailBox(factory, google, "sales@factory.example")
    for box in (imap, sales):
        box.connect().receive(f"Delivered-To: {box.address}\n".encode() + rfq)
        box.poll()

    factory.approve(STAGES[0])

    assert [item["spec"]["style_ref"] for item in factory.rfq()["items"]] == ["NF-3001", "NF-3002", "NF-3003"]
    assert (factory.count("mails"), factory.count("rfqs"), factory.zean.waiting("intake")) == (1, 1, [])


def test_a_managers_mail_is_kept_from_staff_until_it_is_released_or_reaches_them_too(imap, google, factory):
    zeans, shared = GmailBox(factory, google, ZEAN), enquiry("Shared", To=ZEAN)
    zeans.receive(enquiry("Old", To=ZEAN), at=days_ago(2))
    zeans.connect().receive(enquiry("Private", To=ZEAN))
    zeans.receive(shared)
    zeans.poll()
    factory.at_rest()

    def staff_may_read():
        mails = factory.sql("SELECT id, mail ->> 'subject' FROM mails ORDER BY 2")
        return [subject for mail_id, subject in mails if factory.mai.http.get(f"/mails/{mail_id}").is_success]

    assert (factory.mai.waiting(), staff_may_read()) == ([], [])

    imap.connect().receive(shared)
    imap.poll()
    factory.at_rest()
    assert (len(factory.mai.waiting()), staff_may_read()) == (1, ["Shared"])

    [held] = [card for card in factory.zean.waiting() if card["role"] == "manager"]
    factory.zean.decide(factory.zean.fresh(held), "release")
    factory.at_rest()
    assert (len(factory.mai.waiting()), staff_may_read()) == (2, ["Private", "Shared"])


def test_old_mail_is_for_staff_only_where_it_is_plainly_a_buyers(idle_factory, imap):
    salary = enquiry("Salaries", sender=ZEAN, To="lan@factory.example", body="The new salaries are agreed.")
    imap.address = "sales@factory.example"
    imap.receive(salary, at=days_ago(2))
    imap.receive(enquiry(To=imap.address), at=days_ago(2))

    imap.connect().poll()

    audiences = dict(idle_factory.sql("SELECT mail ->> 'subject', audience FROM mails"))
    assert audiences == {"Salaries": "costs", "RFQ for spring": "staff"}
