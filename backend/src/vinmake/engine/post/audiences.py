"""Whether all staff may see a mail that came through a mailbox."""

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from brain_contracts.knowledge import StoredMail
from vinmake.accounts.users import User
from vinmake.intake.clients import certain_client
from vinmake.intake.mail_draft import background_of
from vinmake.mail.boxes.tables import Mailbox, copies_of
from vinmake.mail.forwards import is_colleague


def is_a_managers_own(db: Session, mailbox: Mailbox) -> bool:
    owner = exists().where(User.email == mailbox.address, User.roles.contains(["manager"]))
    return bool(db.scalar(select(owner)))


def is_held(db: Session, stored: StoredMail) -> bool:
    """It is only in managers' mailboxes, has not been passed on, and is not from a client's contact."""
    copies = [] if stored.audience == "staff" else copies_of(db, stored.id)
    if not copies or not all(
        copy.mailbox.for_managers or is_a_managers_own(db, copy.mailbox) for copy in copies
    ):
        return False
    # A forward bears the buyer's name, and may hold a colleague's note too.
    is_its_senders = not stored.mail.authentication_failed and not stored.mail.forwarded_by
    client = certain_client(db, stored.mail.sender) if is_its_senders else None
    return client is None or client.basis != "contact"


def is_for_staff(db: Session, stored: StoredMail) -> bool:
    """For a mail that gets no card, and so no person's eye. Any doubt keeps it from staff."""
    if stored.mail.forwarded_by or is_held(db, stored):
        return False
    mail, background = stored.mail, background_of(db, stored.mail)
    people = [*filter(None, [mail.sender]), *mail.to, *mail.cc]
    outsiders = [each for each in people if not is_colleague(each, mail, background.own_domain)]
    if mail.sender not in outsiders:
        return bool(outsiders) and all(certain_client(db, each) for each in outsiders)
    kind = background.read(mail, as_rfq=False).kind
    return kind == "rfq" or (kind != "supplier" and background.client is not None)
