"""Which request a buyer's later mail belongs to."""

from dataclasses import dataclass
from uuid import UUID

from brain_contracts.mail import Address, Mail, StyleRequest
from vinmake.bom.categories import guess_category
from vinmake.intake.mail_draft import Background
from vinmake.intake.packs import same_ref
from vinmake.mail.senders import is_free_mail

_DOCUMENTS = ("pdf", "xlsx", "xls", "image")


@dataclass(frozen=True)
class Waiting:
    """A style whose card is not yet decided."""

    subject_id: UUID
    kind: str
    style_ref: str | None
    has_pack: bool
    description: str


@dataclass(frozen=True)
class WaitingRequest:
    mail_id: UUID
    asker: Address | None
    in_thread: bool
    """The later mail is in this request's thread."""
    asked: list[str]
    """The addresses that an unanswered question went to."""
    refs: list[str | None]
    waiting: list[Waiting]


def may_be_an_answer(mail: Mail) -> bool:
    return mail.sender is not None and not mail.automatic and not mail.authentication_failed


def answered_by(
    mail: Mail, background: Background, requests: list[WaitingRequest]
) -> tuple[WaitingRequest, list[Waiting]] | None:
    if background.is_supplier or background.is_own(mail):
        return None
    fits = [
        (request, concerned) for request in requests if (concerned := _concerned(mail, background, request))
    ]
    fits = [fit for fit in fits if fit[0].in_thread] or fits
    return fits[0] if len(fits) == 1 else None


def _concerned(mail: Mail, background: Background, request: WaitingRequest) -> list[Waiting]:
    """Knowing a thread's Message-ID is not enough: the sender must be the buyer, or their colleague."""
    assert mail.sender is not None
    was_asked = mail.sender.address in request.asked
    if not (was_asked or _are_colleagues(mail.sender, request.asker)):
        return []
    # A reply's subject names every style, whichever the answer is about.
    words = mail.model_copy(update={"subject": ""}) if request.in_thread else mail
    styles = background.knowing(request.refs).read(words, as_rfq=True).styles
    named = [style.style_ref for style in styles if style.style_ref]
    known = [ref for ref in named if any(same_ref(ref, each) for each in request.refs)]
    # It may give the ref that a style lacked. Otherwise a new ref is a new request.
    if len(named) - len(known) > request.refs.count(None):
        return []
    # What it says of a style that has moved on would be lost on the others' cards.
    if not all(any(same_ref(ref, each.style_ref) for each in request.waiting) for ref in known):
        return []
    if any(_is_another_garment(style, request.waiting) for style in styles if style.style_ref not in known):
        return []
    concerned = [
        each for each in request.waiting if not known or any(same_ref(ref, each.style_ref) for ref in known)
    ]
    if request.in_thread:
        return concerned
    has_document = any(file.kind in _DOCUMENTS for file in mail.attachments)
    if known:
        return [each for each in concerned if was_asked or (has_document and not each.has_pack)]
    is_only_a_pack = has_document and not any(style.quantities for style in styles)
    return [each for each in concerned if not each.has_pack] if was_asked and is_only_a_pack else []


def _is_another_garment(style: StyleRequest, waiting: list[Waiting]) -> bool:
    category, categories = (
        guess_category(style.description),
        {guess_category(each.description) for each in waiting},
    )
    return bool(style.quantities and category and not {None, category} & categories)


def _are_colleagues(one: Address, other: Address | None) -> bool:
    if other is None:
        return False
    return one.address == other.address or (one.domain == other.domain and not is_free_mail(one.domain))
