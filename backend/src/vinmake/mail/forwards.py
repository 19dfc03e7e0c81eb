"""Finds who is really asking when a mail was passed on."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from babel.dates import get_month_names
from dateutil import parser

from brain_contracts.mail import Address, Mail
from vinmake.documents.years import common_era
from vinmake.mail.headers import ADDRESS, named_address, subject_line
from vinmake.mail.history import Earlier, is_forward, split_history, without_forward_prefix

_LONGEST_CHAIN = 5
_OLDEST_FORWARD = timedelta(days=366)
_LOCAL_MONTHS = {
    name.lower(): get_month_names("wide", locale="en")[month]
    for locale in ("vi", "th")
    for width in ("wide", "abbreviated")
    for month, name in get_month_names(width, locale=locale).items()
}
_LOCAL_MONTH = re.compile("|".join(map(re.escape, sorted(_LOCAL_MONTHS, key=len, reverse=True))))


def is_colleague(person: Address | None, mail: Mail, own_domain: str | None) -> bool:
    """Where the company's domain is not given, it is taken to be that of the mail's first recipient."""
    domain = own_domain or next((recipient.domain for recipient in mail.to), None)
    if person is None or domain is None:
        return False
    return f".{person.domain}".endswith(f".{domain.strip().lstrip('@').lower()}")


def read_body(mail: Mail, own_domain: str | None) -> Mail:
    """Sets the new words. A colleague's forward becomes the mail that it passes on."""
    text, earlier = split_history(mail.full_text)
    original = _outside_original(mail, earlier, own_domain)
    if original is None:
        return mail.model_copy(update={"text": text})
    if is_colleague(mail.sender, mail, own_domain):
        return original
    # An agent who passes on a buyer's request is still the one to answer.
    return mail.model_copy(update={"text": f"{text}\n\n{original.text}".strip()})


def _outside_original(mail: Mail, earlier: Earlier | None, own_domain: str | None) -> Mail | None:
    subject = mail.subject
    for _ in range(_LONGEST_CHAIN):
        if earlier is None or not (earlier.is_marked_as_forward or is_forward(subject)):
            return None
        headers = earlier.headers
        subject = subject_line(headers.get("subject", without_forward_prefix(subject)))
        sender = _sender(headers.get("sender", ""))
        text, earlier = split_history(earlier.body)
        if is_colleague(sender, mail, own_domain) or (sender is None and is_forward(subject)):
            continue
        original = {
            "sender": sender,
            "forwarded_by": mail.sender,
            "reply_to": _addresses(headers.get("reply_to", "")),
            "to": _addresses(headers.get("to", "")) or mail.to,
            "cc": _addresses(headers.get("cc", "")),
            "subject": subject,
            "sent_at": _sent_at(headers.get("date", ""), mail.sent_at),
            "text": text,
        }
        return mail.model_copy(update=original)
    return None


def _sender(line: str) -> Address | None:
    addresses = ADDRESS.findall(line)
    name = re.split(r"[<\[(]", line)[0].strip("* ")
    return named_address("" if "@" in name else name, addresses[-1].strip("'")) if addresses else None


def _addresses(line: str) -> list[Address]:
    return [named_address("", address.strip("'")) for address in dict.fromkeys(ADDRESS.findall(line))]


def _sent_at(line: str, forwarded_at: datetime | None) -> datetime | None:
    """The reading of a pasted date that comes last before the forward."""
    if forwarded_at is None:
        return None
    line = _LOCAL_MONTH.sub(lambda month: f" {_LOCAL_MONTHS[month[0]]} ", line.lower())
    line = re.sub(r"\b25\d\d\b", lambda year: str(common_era(int(year[0]))), line)
    line = re.sub(r"\bth(?:ứ)? \d\b", "", line)
    readings = []
    for day_first in (True, False):
        with suppress(ValueError, OverflowError):
            written = parser.parse(line, default=forwarded_at, dayfirst=day_first, fuzzy=True, ignoretz=True)
            readings.append(written.replace(tzinfo=forwarded_at.tzinfo))
    earliest, latest = forwarded_at - _OLDEST_FORWARD, forwarded_at + timedelta(days=1)
    return max((reading for reading in readings if earliest < reading < latest), default=forwarded_at)
