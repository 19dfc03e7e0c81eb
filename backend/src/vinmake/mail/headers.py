"""What a message's headers say."""

import re
from datetime import UTC, datetime
from email.message import Message as Part
from email.parser import BytesHeaderParser
from email.policy import Compat32
from email.utils import getaddresses, parsedate_to_datetime

from brain_contracts.mail import Address, Mail
from vinmake.mail.decoding import clean, decode, header_text

ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,400}>")
_LONGEST_SUBJECT = 500
_LONGEST_NAME = 200
_LONGEST_ADDRESS_LIST = 50_000


class RawHeaders(Compat32):
    """Leaves encoded words alone: the default policy garbles those in a character set that Python lacks."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def is_mail(message: Part) -> bool:
    return any(
        name in message for name in ("From", "To", "Subject", "Message-ID", "Received", "MIME-Version")
    )


def read_heading(raw: bytes) -> Mail:
    return read_headers(BytesHeaderParser(policy=RawHeaders()).parsebytes(raw))


def read_headers(message: Part) -> Mail:
    return Mail(
        message_id=next(iter(_message_ids(message, "Message-ID")), None),
        references=list(dict.fromkeys(_message_ids(message, "References", "In-Reply-To"))),
        sender=next(iter(_addresses(message, "From")), None),
        reply_to=_addresses(message, "Reply-To"),
        to=_addresses(message, "To"),
        cc=_addresses(message, "Cc"),
        subject=subject_line(message.get("Subject", "")),
        sent_at=_sent_at(message),
        automatic=_is_automatic(message),
        authentication_failed=_failed_authentication(message),
    )


def subject_line(value: str) -> str:
    return header_text(value)[:_LONGEST_SUBJECT]


def named_address(name: str, address: str) -> Address:
    return Address(address=address.lower(), name=header_text(name).strip("\"' ")[:_LONGEST_NAME])


def file_name(part: Part) -> str:
    name = part.get_param("filename", header="Content-Disposition") or part.get_param("name") or ""
    if isinstance(name, tuple):
        charset, _, escaped = name
        name = decode(escaped.encode("latin-1", "replace"), charset)
    return header_text(name)


def _addresses(message: Part, header: str) -> list[Address]:
    listed = clean(", ".join(message.get_all(header, [])))[:_LONGEST_ADDRESS_LIST]
    pairs = getaddresses([listed.replace("\n", " ").replace(";", ",")])
    return [named_address(name, address) for name, address in pairs if ADDRESS.fullmatch(address)]


def _message_ids(message: Part, *headers: str) -> list[str]:
    return _MESSAGE_ID.findall(" ".join(message.get(header, "") for header in headers))


def _sent_at(message: Part) -> datetime | None:
    try:
        sent_at = parsedate_to_datetime(message.get("Date", ""))
    except (ValueError, OverflowError):
        return None
    if not 1970 < sent_at.year < 2200:
        return None
    return sent_at if sent_at.tzinfo else sent_at.replace(tzinfo=UTC)


def _is_automatic(message: Part) -> bool:
    return (
        not message.get("Auto-Submitted", "no").strip().lower().startswith("no")
        or message.get("Precedence", "").strip().lower() in {"bulk", "junk", "list", "auto_reply"}
        or message.get_content_type() == "multipart/report"
        or any(name in message for name in ("List-Unsubscribe", "List-Id", "X-Autoreply", "X-Autorespond"))
    )


def _failed_authentication(message: Part) -> bool:
    # Only the first such header is the receiving server's own; the sender can write those below it.
    results = message.get("Authentication-Results", "").lower()
    if "dmarc=pass" in results:
        return False
    return "dmarc=fail" in results or ("spf=fail" in results and "dkim=pass" not in results)
