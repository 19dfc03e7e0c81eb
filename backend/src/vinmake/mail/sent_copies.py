"""Knowing one of Brain's own mails again: as a copy that a server kept, or inside a bounce."""

import hashlib
import json
import re
from dataclasses import dataclass
from email import message_from_bytes
from email.parser import BytesParser

from vinmake.mail.decoding import clean, decode
from vinmake.mail.headers import ADDRESS, RawHeaders, read_headers

_ROBOTS = ("mailer-daemon", "postmaster")
_MESSAGE_ID = re.compile(rb"<[!-;=?-~]{1,400}@[!-;=?-~]{1,255}>")
_RETURNED_ID = re.compile(rb"(?im)^[> ]*Message-ID:\s+(" + _MESSAGE_ID.pattern + rb")")
_DELAY = re.compile(
    r"delay|warning|still (?:being )?(?:trying|retr)|will (?:keep trying|retry|be retried)", re.IGNORECASE
)
_SMTP_ANSWER = re.compile(r"\b[45]\d\d[ -].{0,300}")
_LONGEST_CAUSE = 300


@dataclass(frozen=True)
class Report:
    """A mail server's word on a mail that it was given."""

    message_ids: list[str]
    has_failed: bool
    """False for a delay, or a receipt."""
    addresses: list[str]
    cause: str


def content_digest(raw: bytes) -> str:
    """The same after a server has replaced the Message-ID, added headers or encoded the parts anew."""
    message = message_from_bytes(raw, policy=RawHeaders())
    headers, parts = read_headers(message), list[object]()
    for part in message.walk():
        if isinstance(content := part.get_payload(decode=True), bytes):
            is_words = part.get_content_type() == "text/plain" and not part.get_filename()
            parts.append(
                decode(content, part.get_content_charset()).split()
                if is_words
                else hashlib.sha256(content).hexdigest()
            )
    recipients = sorted(each.address for each in headers.to + headers.cc)
    return hashlib.sha256(json.dumps([headers.subject, recipients, parts]).encode()).hexdigest()


def delivery_report(raw: bytes, words: str) -> Report | None:
    """None for a person's mail, even one that has a report attached."""
    parser = BytesParser(policy=RawHeaders())
    top = parser.parsebytes(raw, headersonly=True)
    headers = read_headers(top)
    is_robots = bool(headers.sender and headers.sender.address.partition("@")[0] in _ROBOTS)
    if not is_robots and top.get_content_type() != "multipart/report":
        return None
    message = parser.parsebytes(raw)
    statuses = [part for part in message.walk() if part.get_content_type() == "message/delivery-status"]
    ids = [*headers.references[-1:], *(found.decode() for found in _RETURNED_ID.findall(raw)[:20])]
    if not statuses:
        answer = _SMTP_ANSWER.search(words)
        has_failed = is_robots and not _DELAY.search(f"{headers.subject} {words[:_LONGEST_CAUSE]}")
        return Report(
            ids,
            has_failed,
            _addresses(message.get("X-Failed-Recipients", "")),
            answer[0] if answer else headers.subject,
        )
    failed = [
        block
        for part in statuses
        for block in part.walk()
        if block.get("Action", "").lower().startswith("failed")
    ]
    cause = next(
        (block["Diagnostic-Code"] for block in failed if "Diagnostic-Code" in block), headers.subject
    )
    addresses = _addresses(" ".join(block.get("Final-Recipient", "") for block in failed))
    return Report(
        ids, bool(failed), addresses, " ".join(clean(cause).removeprefix("smtp;").split())[:_LONGEST_CAUSE]
    )


def _addresses(text: str) -> list[str]:
    return list(dict.fromkeys(ADDRESS.findall(text[:10_000].lower())))
