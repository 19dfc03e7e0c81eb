"""What every mail to be approved has: who it is from and to, its words, and the checks on those."""

from functools import partial
from typing import Annotated, ClassVar, Literal
from uuid import UUID

from pydantic import EmailStr, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Line, Prose
from brain_contracts.findings import Findings
from brain_contracts.mail import Address, Mail
from brain_contracts.messages import BrainError, Language, Message, NotFoundError, say
from vinmake.accounts.users import User
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.price_book import supplier_domains
from vinmake.mail.boxes.tables import Mailbox, connected, copies_of
from vinmake.replies.recipients import doubt
from vinmake.runtime.settings import Company


class Recipient(Address):
    doubt: Message | None = None
    confirmed_by: str | None = None

    @property
    def bare(self) -> Address:
        return Address(address=self.address, name=self.name)


class Envelope(Contract):
    starts_thread: ClassVar[bool] = False
    """It answers nothing, so `mail_id` names no stored mail and `request` is empty."""

    mail_id: UUID
    """The mail that is answered."""
    request: Mail
    """Its headers."""
    client_id: UUID | None
    sender: Address
    """Who signs it."""
    mailbox: str | None = None
    """The address of the mailbox that it leaves from. With None, a person sends it."""
    to: list[Recipient]
    cc: list[Recipient]
    subject: Line
    language: Language
    body: Prose = ""
    body_edited_by: str | None = None

    @property
    def written_from(self) -> Address:
        return Address(address=self.mailbox or self.sender.address, name=self.sender.name)


class TypedAddress(Contract):
    address: EmailStr
    name: Line = ""

    @property
    def bare(self) -> Address:
        return Address(address=self.address.lower(), name=self.name)


class SetWords(Contract):
    op: Literal["set_words"]
    subject: Line | None = None
    body: Prose | None = None


class SetRecipients(Contract):
    op: Literal["set_recipients"]
    to: Annotated[list[TypedAddress], Field(max_length=50)]
    cc: Annotated[list[TypedAddress], Field(max_length=50)]


class ConfirmRecipient(Contract):
    op: Literal["confirm_recipient"]
    address: str


class SignAsMe(Contract):
    op: Literal["sign_as_me"]


class SetMailbox(Contract):
    op: Literal["set_mailbox"]
    address: Line | None


EnvelopeEdit = SetWords | SetRecipients | ConfirmRecipient | SignAsMe | SetMailbox


def headers_of(mail: Mail) -> Mail:
    return mail.model_copy(update={"text": "", "full_text": "", "attachments": [], "excerpts": {}})


def mailboxes_for(db: Session, address: str) -> list[Mailbox]:
    """A person's own, and then the shared ones. Nobody writes from a colleague's."""
    mailboxes = connected(db)
    personal = {*db.scalars(select(User.email))} if mailboxes else set()
    shared = [box for box in mailboxes if box.address not in personal | {address} and not box.for_managers]
    return [box for box in mailboxes if box.address == address] + shared


def choose_mailbox(db: Session, draft: Envelope) -> None:
    """The one that the buyer wrote to, where the signer may use it."""
    allowed = [box.address for box in mailboxes_for(db, draft.sender.address)]
    written_to = {copy.mailbox.address for copy in copies_of(db, draft.mail_id)} if allowed else set()
    draft.mailbox = next((address for address in allowed if address in written_to), next(iter(allowed), None))


def address_to(db: Session, draft: Envelope, to: list[Address], cc: list[Address]) -> None:
    """Whoever was already on the mail keeps their name and their confirmation."""
    client = get_client(db, draft.client_id) if draft.client_id else None
    names = {contact.address: contact.name for contact in (client.contacts if client else [])}
    doubt_about = partial(
        doubt,
        mail=draft.request,
        contacts=list(names),
        client_domains=client.domains if client else [],
        own_domain=Company.load(db).mail_domain,
        supplier_domains=supplier_domains(db),
    )
    before = {recipient.address: recipient for recipient in draft.to + draft.cc}

    def recipient(given: Address) -> Recipient:
        was = before.get(given.address)
        return Recipient(
            address=given.address,
            name=given.name or (was.name if was else names.get(given.address, "")),
            doubt=doubt_about(given),
            confirmed_by=was.confirmed_by if was else None,
        )

    addressed = {given.address: recipient(given) for given in to}
    copied = {given.address: recipient(given) for given in cc if given.address not in addressed}
    draft.to, draft.cc = list(addressed.values()), list(copied.values())


def edit_envelope(db: Session, draft: Envelope, edit: EnvelopeEdit, person: Person) -> None:
    match edit:
        case SetWords():
            if edit.subject is not None:
                draft.subject = edit.subject
            if edit.body is not None and edit.body != draft.body:
                draft.body, draft.body_edited_by = edit.body, person.name
        case SetRecipients():
            address_to(db, draft, [each.bare for each in edit.to], [each.bare for each in edit.cc])
        case ConfirmRecipient():
            _confirm_recipient(draft, edit.address, person)
        case SignAsMe():
            _sign(db, draft, person)
        case SetMailbox():
            if edit.address and edit.address not in [
                box.address for box in mailboxes_for(db, draft.sender.address)
            ]:
                raise BrainError(say("mailbox.not_the_signers", address=edit.address))
            draft.mailbox = edit.address


def check_envelope(db: Session, draft: Envelope, found: Findings) -> None:
    if not draft.to:
        found.block(say("reply.no_recipient"), "to")
    for recipient in draft.to + draft.cc:
        if recipient.doubt and not recipient.confirmed_by:
            found.block(recipient.doubt, recipient.address)
    if not draft.subject.strip() or not draft.body.strip():
        found.block(say("reply.empty"), "body")
    if draft.mailbox:
        box = next(
            (box for box in mailboxes_for(db, draft.sender.address) if box.address == draft.mailbox), None
        )
        if box is None:
            found.block(say("mailbox.not_the_signers", address=draft.mailbox), "mailbox")
        elif box.problem:
            found.warn(box.problem, "mailbox")


def above_signature(body: str, passage: str) -> str:
    above, gap, signature = body.rstrip().rpartition("\n\n")
    return f"{above}{gap}{passage}{signature}\n" if gap else f"{signature}\n\n{passage}"


def _confirm_recipient(draft: Envelope, address: str, person: Person) -> None:
    recipient = next((each for each in draft.to + draft.cc if each.address == address), None)
    if recipient is None:
        raise NotFoundError(say("engine.no_such_line"))
    recipient.confirmed_by = person.name


def _sign(db: Session, draft: Envelope, person: Person) -> None:
    if draft.body_edited_by:
        head, signed, tail = draft.body.rpartition(draft.sender.name)
        draft.body = f"{head}{person.name}{tail}" if signed else draft.body
    draft.sender = Address(address=person.email, name=person.name)
    choose_mailbox(db, draft)
