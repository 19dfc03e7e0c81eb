"""Sorts a message's MIME parts into words, documents and attached mail."""

import mimetypes
import quopri
import re
from dataclasses import dataclass, field
from email.errors import CloseBoundaryNotFoundDefect, InvalidBase64LengthDefect
from email.message import Message as Part
from email.policy import Policy, compat32
from typing import Any

from brain_contracts.messages import BrainError, TooLargeError, say
from vinmake.mail.attachments import Attachments, looks_like_logo
from vinmake.mail.decoding import decode, header_text
from vinmake.mail.headers import file_name
from vinmake.mail.html_text import CELL_SEPARATOR, html_to_text

LONGEST_BODY_MB = 5
MOST_PARTS = 1000
MOST_HEADERS = 2000
DEEPEST_PARTS = 30

_MACHINERY = {
    "application/applefile",
    "application/pgp-signature",
    "application/pkcs7-signature",
    "application/x-pkcs7-signature",
    "message/delivery-status",
    "message/disposition-notification",
    "text/rfc822-headers",
}
_ENCRYPTED = {"multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"}
_SOFT_BREAK = re.compile(rb"=[ \t]*(?:\r\n?|\n)")
# The standard library takes quadratic time over a header's parameters.
_MOST_PARAMETERS = 100


@dataclass
class PartBudget:
    """Makes the parts of a mail and of the mail attached to it, so that the parser stops at a limit."""

    made: int = 0

    def new_part(self, policy: "Policy[Any]" = compat32) -> Part:
        self.made += 1
        if self.made > MOST_PARTS:
            raise TooLargeError(say("mail.too_many_parts", limit=f"{MOST_PARTS:,}"))
        return _BoundedPart(policy)


class _BoundedPart(Part):
    depth = 0

    def attach(self, payload: Any) -> None:
        if self.depth >= DEEPEST_PARTS:
            raise BrainError(say("mail.too_intricate"))
        payload.depth = self.depth + 1
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        has_parameters = name.lower() in {"content-type", "content-disposition"}
        if len(self) >= MOST_HEADERS or (has_parameters and value.count(";") > _MOST_PARAMETERS):
            raise TooLargeError(say("mail.too_many_headers"))
        # The standard library does not decode a part whose transfer encoding is followed by a space.
        super().set_raw(name, value.rstrip())


@dataclass
class Parts:
    attachments: Attachments
    words: list[str] = field(default_factory=list)
    attached_mail: list[Part | bytes] = field(default_factory=list)

    def take(self, part: Part) -> None:
        content_type = part.get_content_type()
        if any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in part.defects):
            self.attachments.report(say("mail.cut_short"))
        if content_type in _MACHINERY:
            return
        if content_type in _ENCRYPTED:
            self.attachments.report(say("mail.encrypted"))
        elif not part.is_multipart():
            self._take_leaf(part)
        elif part.get_content_maintype() == "message":
            self.attached_mail += _children(part)
        elif content_type == "multipart/alternative":
            self._take_fullest(_children(part))
        else:
            for child in _children(part):
                self.take(child)

    def _take_fullest(self, alternatives: list[Part]) -> None:
        versions = []
        for alternative in alternatives:
            version = Parts(self.attachments, attached_mail=self.attached_mail)
            version.take(alternative)
            versions.append("\n\n".join(version.words))
        if not versions:
            return
        # The plain version of a table has lost its rows, and some plain versions only point to the HTML.
        plain, richest = versions[0], versions[-1]
        self.words.append(richest if CELL_SEPARATOR in richest or len(richest) > 2 * len(plain) else plain)

    def _take_leaf(self, part: Part) -> None:
        name = file_name(part)
        content = _content(part)
        if not isinstance(content, bytes):
            return
        if any(isinstance(defect, InvalidBase64LengthDefect) for defect in part.defects):
            self.attachments.report(say("mail.attachment_damaged", name=name or part.get_content_type()))
        elif not name and _is_words(part):
            self.words.append(self._words(part, content))
        elif name.lower().endswith(".eml"):
            self.attached_mail.append(content)
        elif not _is_logo(part, name, content):
            extension = mimetypes.guess_extension(part.get_content_type()) or ""
            location = header_text(part.get("Content-Location", "")).partition("?")[0]
            self.attachments.add(name or location or f"attachment{extension}", content)

    def _words(self, part: Part, content: bytes) -> str:
        if len(content) > LONGEST_BODY_MB * 2**20:
            self.attachments.report(say("mail.body_too_long", megabytes=LONGEST_BODY_MB))
        text = decode(content[: LONGEST_BODY_MB * 2**20], part.get_content_charset())
        if "\ufffd" in text:
            self.attachments.report(say("mail.unreadable_characters"))
        if part.get_content_subtype() == "html":
            return html_to_text(text, self.attachments.report)
        return _unflowed(text, part) if str(part.get_param("format")).lower() == "flowed" else text


def _content(part: Part) -> object:
    if part.get("Content-Transfer-Encoding", "").lower() != "quoted-printable":
        return part.get_payload(decode=True)
    # The decoder misses a soft line break that is padded, and drops the text after one that ends in CR.
    del part["Content-Transfer-Encoding"]
    encoded = part.get_payload(decode=True)
    return quopri.decodestring(_SOFT_BREAK.sub(b"=\n", encoded)) if isinstance(encoded, bytes) else None


def _children(part: Part) -> list[Part]:
    return [child for child in part.get_payload() if isinstance(child, Part)]


def _is_words(part: Part) -> bool:
    # A multipart whose boundary never comes is left as one piece of text.
    is_text = (
        part.get_content_type() in {"text/plain", "text/html"} or part.get_content_maintype() == "multipart"
    )
    return is_text and part.get_content_disposition() != "attachment"


def _unflowed(text: str, part: Part) -> str:
    joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
    return re.sub(r"(?m)^(?!>|-- $)(.*\S) \n(?=[^>\n])", rf"\1{joint}", text)


def _is_logo(part: Part, name: str, content: bytes) -> bool:
    is_in_text = "Content-ID" in part and (
        part.get_content_disposition() != "attachment" or re.match(r"image\d{3}\.", name)
    )
    return bool(is_in_text) and part.get_content_maintype() == "image" and looks_like_logo(name, content)
