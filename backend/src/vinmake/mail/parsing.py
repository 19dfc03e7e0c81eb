"""Reads a raw mail: its headers, its new words and its documents."""

import codecs
import re
from dataclasses import dataclass
from email import message_from_bytes
from email.message import Message as Part

from brain_contracts.mail import Mail
from brain_contracts.messages import BrainError, TooLargeError, say
from vinmake.mail.attachments import DEEPEST_NESTING, TNEF_SIGNATURE, Attachments, mail_around_winmail
from vinmake.mail.excerpts import read_excerpts
from vinmake.mail.forwards import is_colleague, read_body
from vinmake.mail.headers import RawHeaders, is_mail, read_headers
from vinmake.mail.parts import PartBudget, Parts

LARGEST_MAIL_MB = 100

_OUTLOOK_MSG_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")
_HEADERS_END = re.compile(rb"\n\r?\n|\r\r|\Z")


@dataclass(frozen=True)
class ParsedMail:
    mail: Mail
    contents: dict[str, bytes]
    """Each attachment's bytes, by its sha256."""


def parse_mail(raw: bytes, own_domain: str | None = None) -> ParsedMail:
    """Raises only where nothing can be read; a part that cannot is named in the mail's `problems`."""
    check_size(len(raw))
    attachments, budget = Attachments(), PartBudget()
    try:
        mail = _read(_message(raw, budget), own_domain, attachments, budget, depth=0)
    except RecursionError:
        raise BrainError(say("mail.too_intricate")) from None
    if attachments.has_rich_text and not mail.full_text:
        attachments.report(say("mail.rich_text"))
    documents = {
        "attachments": list(attachments.files.values()),
        "excerpts": read_excerpts(attachments.files.values(), attachments.contents),
        "problems": attachments.problems,
    }
    return ParsedMail(mail.model_copy(update=documents), attachments.contents)


def check_size(size: int) -> None:
    if size > LARGEST_MAIL_MB * 2**20:
        raise TooLargeError(say("mail.too_large", megabytes=LARGEST_MAIL_MB))


def _message(raw: bytes, budget: PartBudget) -> Part:
    if raw.startswith(TNEF_SIGNATURE):
        return mail_around_winmail(raw)
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BrainError(say("mail.saved_as_utf16"))
    if raw.startswith(_OUTLOOK_MSG_SIGNATURE):
        raise BrainError(say("mail.office_file"))
    raw = raw.removeprefix(codecs.BOM_UTF8).lstrip()
    if not raw:
        raise BrainError(say("mail.empty"))
    message = message_from_bytes(_without_nul_in_headers(raw), budget.new_part, policy=RawHeaders())
    if not is_mail(message):
        raise BrainError(say("mail.not_a_mail"))
    return message


def _without_nul_in_headers(raw: bytes) -> bytes:
    """A NUL in a header's name would end the headers there, and the rest would pass for the text."""
    end = next(_HEADERS_END.finditer(raw)).start()
    return raw[:end].replace(b"\0", b"") + raw[end:] if b"\0" in raw[:end] else raw


def _read(
    message: Part, own_domain: str | None, attachments: Attachments, budget: PartBudget, depth: int
) -> Mail:
    parts = Parts(attachments)
    parts.take(message)
    mail = read_headers(message)
    mail.full_text = "\n\n".join(parts.words).strip() or attachments.outlook_body
    mail = read_body(mail, own_domain)
    if mail.automatic:
        # What a bounce returns is the factory's own mail.
        return mail
    own_domain = own_domain or next((recipient.domain for recipient in mail.to), None)
    attached = _read_attached(parts, own_domain, budget, depth + 1)
    from_outside = [inner for inner in attached if not is_colleague(inner.sender, mail, own_domain)]
    return _with_attached(mail, from_outside, own_domain, attachments) if from_outside else mail


def _read_attached(parts: Parts, own_domain: str | None, budget: PartBudget, depth: int) -> list[Mail]:
    if parts.attached_mail and depth > DEEPEST_NESTING:
        parts.attachments.report(say("mail.nested_too_deep", name="*.eml", limit=DEEPEST_NESTING))
        return []
    attached = []
    for inner in parts.attached_mail:
        try:
            message = inner if isinstance(inner, Part) else _message(inner, budget)
        except TooLargeError as error:
            parts.attachments.report(error.message)
        except BrainError:
            parts.attachments.report(say("mail.attachment_damaged", name="*.eml"))
        else:
            attached.append(_read(message, own_domain, parts.attachments, budget, depth))
    return attached


def _with_attached(
    mail: Mail, attached: list[Mail], own_domain: str | None, attachments: Attachments
) -> Mail:
    full_text = "\n\n".join([mail.full_text, *(inner.full_text for inner in attached)]).strip()
    if not is_colleague(mail.sender, mail, own_domain):
        text = "\n\n".join([mail.text, *(inner.text for inner in attached)]).strip()
        return mail.model_copy(update={"text": text, "full_text": full_text})
    for other in attached[1:]:
        attachments.report(say("mail.another_forward", subject=other.subject))
    return attached[0].model_copy(update={"forwarded_by": mail.sender, "full_text": full_text})
