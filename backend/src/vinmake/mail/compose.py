"""An approved reply as the bytes of a standard mail."""

import hashlib
import re
from datetime import datetime
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import formataddr
from mimetypes import MimeTypes

from email_validator import EmailNotValidError, validate_email

from brain_contracts.mail import Address
from brain_contracts.messages import BrainError, TooLargeError, say
from brain_contracts.provenance import FileRef

_MAX_ATTACHMENT_MEGABYTES = 25
MAX_ATTACHMENT_BYTES = _MAX_ATTACHMENT_MEGABYTES * 1024 * 1024

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_MEDIA_TYPES = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "xls": "application/vnd.ms-excel",
}
_UNKNOWN_MEDIA_TYPE = "application/octet-stream"
# Headers are folded here. The policy's own folding drops spaces from Thai names, and it encodes an id that is
# longer than a line, as Outlook's are, which loses the thread.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")
_FOLD = "\n "


def compose_mail(
    *,
    sender: Address,
    to: list[Address],
    cc: list[Address],
    subject: str,
    body: str,
    in_reply_to: str | None,
    references: list[str],
    attachments: list[tuple[FileRef, bytes]],
    message_id: str,
    date: datetime,
) -> bytes:
    """The same input gives the same bytes. `references` may leave out the mail that is answered."""
    if sum(len(content) for _, content in attachments) > MAX_ATTACHMENT_BYTES:
        raise TooLargeError(say("replies.attachments_too_large", limit=_MAX_ATTACHMENT_MEGABYTES))

    mail = EmailMessage(policy=_POLICY)
    for header, addresses in (("From", [sender]), ("To", to), ("Cc", cc)):
        if addresses:
            mail.set_raw(header, f",{_FOLD}".join(map(_mailbox, addresses)))
    mail.set_raw("Subject", Header(_one_line(subject), header_name="Subject").encode())
    mail["Date"] = date
    mail.set_raw("Message-ID", _one_line(message_id))
    _join_thread(mail, in_reply_to, references)
    mail.set_content(body, cte="quoted-printable")
    for file, content in attachments:
        maintype, subtype = _media_type(file).split("/")
        mail.add_attachment(content, maintype=maintype, subtype=subtype, filename=_one_line(file.name))
    if attachments:
        # The default is random. Neither quoted-printable nor base64 can produce "=_".
        mail.set_boundary(f"=_{hashlib.sha256(message_id.encode()).hexdigest()[:32]}")
    return mail.as_bytes()


def _join_thread(mail: EmailMessage, in_reply_to: str | None, references: list[str]) -> None:
    answered = _MESSAGE_ID.findall(in_reply_to or "")[:1]
    earlier = [found for found in _MESSAGE_ID.findall(" ".join(references)) if found not in answered]
    if answered:
        mail.set_raw("In-Reply-To", answered[0])
    if earlier or answered:
        mail.set_raw("References", _FOLD.join(dict.fromkeys(earlier + answered)))


def as_draft(raw: bytes) -> bytes:
    """So that a person's mail program opens it ready to send."""
    return b"X-Unsent: 1\r\n" + raw


def wire_address(address: str) -> str:
    try:
        checked = validate_email(address, check_deliverability=False, allow_smtputf8=False)
    except EmailNotValidError as error:
        raise BrainError(say("replies.bad_address", address=_one_line(address))) from error
    return f"{checked.local_part}@{checked.ascii_domain}"


def _mailbox(address: Address) -> str:
    name, mailbox = _one_line(address.name), wire_address(address.address)
    return formataddr((name, mailbox)) if name.isascii() else f"{Header(name).encode()}{_FOLD}<{mailbox}>"


def _one_line(text: str) -> str:
    """Also breaks up "=?", which readers would decode, to a line break if the writer so chose."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split()).replace("=?", "= ?")


def _media_type(file: FileRef) -> str:
    if file.kind == "image":
        # A new table holds Python's own types only, and so is the same on every machine.
        return MimeTypes().guess_type(file.name)[0] or _UNKNOWN_MEDIA_TYPE
    return _MEDIA_TYPES.get(file.kind, _UNKNOWN_MEDIA_TYPE)
