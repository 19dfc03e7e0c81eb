"""An admin's changes to the mailboxes. A mailbox is saved only once its server has let Brain in."""

from contextlib import closing
from typing import Annotated
from uuid import UUID

from pydantic import EmailStr, Field
from sqlalchemy import Text, cast, select, update
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, NotFoundError, say
from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.mail.boxes import google_sign_in
from vinmake.mail.boxes.google_sign_in import GoogleClient
from vinmake.mail.boxes.servers import MailServers
from vinmake.mail.boxes.tables import Account, Copy, Mailbox


class ImapChoice(Account):
    address: EmailStr
    password: Annotated[str, Field(max_length=1000)] = ""
    """Empty keeps the stored one, as long as the servers stay the same."""


def connect_imap(servers: MailServers, choice: ImapChoice) -> Mailbox:
    account, address = Account(**choice.model_dump(exclude={"address", "password"})), choice.address.lower()
    if not all(text.isascii() and text.isprintable() for text in (choice.password, choice.username)):
        raise BrainError(say("mailbox.plain_password"))
    sealed = (
        servers.secrets.seal(choice.password)
        if choice.password
        else _stored_password(servers, address, account)
    )
    with servers.of(Mailbox(address=address, account=account, sealed_secret=sealed)) as server:
        server.check()
    return _save(servers, address, account, sealed)


def connect_gmail(servers: MailServers, user_id: UUID, code: str, state: str) -> Mailbox:
    with servers.database.transaction() as db:
        client = GoogleClient.load(db)
    token = google_sign_in.refresh_token(servers.google, client, servers.secrets, user_id, code, state)
    with closing(servers.gmail(token)) as server:
        return _save(servers, server.address(), None, servers.secrets.seal(token))


def get_mailbox(db: Session, mailbox_id: UUID) -> Mailbox:
    mailbox = db.get(Mailbox, mailbox_id)
    if mailbox is None or mailbox.sealed_secret is None:
        raise NotFoundError(say("mailbox.no_such_mailbox"))
    return mailbox


def disconnect(mailbox: Mailbox) -> None:
    """Its mail stays."""
    mailbox.sealed_secret = mailbox.due_at = None


def _stored_password(servers: MailServers, address: str, account: Account) -> str:
    """It never goes to a server that it was not typed for."""
    with servers.database.transaction() as db:
        known = db.scalar(select(Mailbox).filter_by(address=address))
    if known and known.sealed_secret and known.account and _servers_of(known.account) == _servers_of(account):
        return known.sealed_secret
    raise BrainError(say("mailbox.needs_password"))


def _servers_of(account: Account) -> object:
    return account.imap, account.smtp, account.certificate


def _store_of(account: Account | None) -> object:
    return account and (account.imap.host.lower(), account.username)


def _forget_ids(db: Session, mailbox: Mailbox) -> None:
    """Another server may give the same ids to other mail, which would then pass for mail that was read."""
    mailbox.cursor, copies = None, update(Copy).filter_by(mailbox_id=mailbox.id)
    db.execute(copies.where(Copy.received_at.is_(None)).values(state="gone"))
    db.execute(copies.values(remote_id=cast(Copy.id, Text)))


def _save(servers: MailServers, address: str, account: Account | None, sealed: str) -> Mailbox:
    """Reconnecting keeps the cursor, so that nothing which came meanwhile is lost."""
    with servers.database.transaction() as db:
        lock(db, "mailboxes")
        mailbox = db.scalar(select(Mailbox).filter_by(address=address)) or Mailbox(address=address)
        if mailbox.sealed_secret is None:
            # Servers give times in whole seconds.
            mailbox.connected_at, mailbox.listed_at = now().replace(microsecond=0), None
            mailbox.cursor = None
        if mailbox in db and _store_of(mailbox.account) != _store_of(account):
            _forget_ids(db, mailbox)
        mailbox.account, mailbox.sealed_secret, mailbox.due_at = account, sealed, now()
        mailbox.problem, mailbox.needs_reconnect, mailbox.failures = None, False, 0
        db.add(mailbox)
    return mailbox
