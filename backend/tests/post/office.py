"""Mail for the mailbox tests, and short ways to where each one starts."""

from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy

from tests.mails import rfq_mail


def enquiry(subject="RFQ for spring", **headers):
    """With no pack, so there is something to ask the buyer, and no document to read."""
    return rfq_mail(files={}, subject=subject, **headers)


def days_ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def parsed(raw):
    return message_from_bytes(raw, policy=policy.default)


def bounce_of(raw, action="failed"):
    returned = raw.partition(b"\r\n\r\n")[0].decode()
    return f"""From: Mail Delivery System <MAILER-DAEMON@mx.northfield.example>
To: mai@factory.example
Subject: Delivery report: {action}
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b

This is the mail system.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.northfield.example

Final-Recipient: rfc822; anna@northfield.example
Action: {action}
Diagnostic-Code: smtp; 552 5.2.2 Mailbox full
--b
Content-Type: text/rfc822-headers

{returned}
--b--
""".encode()


def stored_subjects(factory):
    return sorted(subject for (subject,) in factory.sql("SELECT mail ->> 'subject' FROM mails"))


def subjects_with_cards(factory):
    query = "SELECT mail ->> 'subject' FROM runs JOIN mails ON mails.id = subject_id"
    return sorted(subject for (subject,) in factory.sql(query))


def deliveries(factory):
    factory.at_rest()
    return [delivery for (delivery,) in factory.sql("SELECT delivery FROM outbox ORDER BY created_at")]


def letter_card(factory, box):
    box.connect().receive(enquiry())
    box.poll()
    factory.mai.decide(factory.mai.card("intake"), "ask_buyer")
    return factory.mai.card("letter")


def reply_card(factory, box):
    card = factory.settled(factory.card_at("reply"))
    return factory.mai.edit(card, "set_mailbox", address=box.connect().address)


def action_names(card):
    return [action["name"] for action in card["actions"]]
