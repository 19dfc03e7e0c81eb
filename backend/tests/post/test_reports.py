from email.message import EmailMessage

import pytest

from tests.post.office import bounce_of, parsed
from vinmake.mail.sent_copies import delivery_report

SENT = b"Message-ID: <ours@factory.example>\r\n\r\n"


@pytest.mark.parametrize(
    ("subject", "has_failed"),
    [
        ("Mail delivery failed: returning message to sender", True),
        ("Warning: message delayed 24 hours", False),
    ],
)
def test_a_report_in_plain_words_is_understood(subject, has_failed):
    words = f"SMTP error from remote mail server: 550 No such user\n\n{SENT.decode()}"
    head = "From: Mailer-Daemon@mx.example\nX-Failed-Recipients: Anna@northfield.example\n"

    report = delivery_report(f"{head}Subject: {subject}\n\n{words}".encode(), words)

    assert (report.message_ids, report.has_failed) == (["<ours@factory.example>"], has_failed)
    assert (report.addresses, report.cause) == (["anna@northfield.example"], "550 No such user")


def test_a_persons_mail_with_a_bounce_attached_is_no_bounce():
    mail = EmailMessage()
    mail["From"] = "anna@northfield.example"
    mail.set_content("Please quote NF-2041. My colleague got this.")
    mail.add_attachment(parsed(bounce_of(SENT)))

    assert delivery_report(mail.as_bytes(), "") is None


def test_a_read_receipt_is_no_failure():
    receipt = (
        b"From: anna@northfield.example\nReferences: <ours@factory.example>\n"
        b"Content-Type: multipart/report; report-type=disposition-notification; boundary=b\n\n"
        b"--b\n\nRead.\n--b--\n"
    )

    assert not delivery_report(receipt, "Read.").has_failed
