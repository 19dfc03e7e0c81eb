from datetime import UTC, datetime

from brain_contracts.mail import Address, Mail
from vinmake.intake.reading.reader import read_request

TUESDAY = datetime(2026, 3, 10, tzinfo=UTC)


def read(text, subject="", as_rfq=True, **headers):
    sender = Address(address="ines@other.example")
    mail = Mail(sender=sender, subject=subject, text=text, full_text=text, sent_at=TUESDAY, **headers)
    return read_request(mail, own_domain="factory.example", as_rfq=as_rfq)
