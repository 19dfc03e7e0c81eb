from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import Field, HttpUrl
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Name
from brain_contracts.messages import BrainError, Message, say
from vinmake.api.dependencies import Admin, Brain, Db, Me
from vinmake.db.base import now
from vinmake.engine.post.audiences import is_a_managers_own
from vinmake.mail.boxes import connecting, health
from vinmake.mail.boxes.connecting import ImapChoice, get_mailbox
from vinmake.mail.boxes.google_sign_in import GoogleClient, consent_url
from vinmake.mail.boxes.health import FailedMessage, Health, health_of
from vinmake.mail.boxes.tables import Account, Mailbox, connected
from vinmake.replies.envelope import mailboxes_for

router = APIRouter()


class MailboxView(Health):
    id: UUID
    account: Account | None
    """None for Gmail."""
    for_managers: bool
    is_a_managers_own: bool
    """Its address is a manager's, so it is for managers whatever `for_managers` says."""
    failed_messages: list[FailedMessage]


class MailboxChange(Contract):
    for_managers: bool


class MailboxTest(Contract):
    works: bool
    message: Message


class GoogleView(Contract):
    client_id: str | None


class GoogleChange(Contract):
    client_id: Name
    client_secret: Name


class ConsentRequest(Contract):
    back_to: HttpUrl
    """The settings page, as the OAuth client lists it."""
    address: Line = ""


class Consent(Contract):
    url: str


class Granted(Contract):
    code: Annotated[str, Field(max_length=2000)]
    state: Annotated[str, Field(max_length=5000)]


@router.get("/mailboxes")
def list_mailbox_health(db: Db, me: Me) -> list[Health]:
    return [health_of(db, mailbox) for mailbox in connected(db)]


@router.get("/senders")
def list_senders(signer: Line, db: Db, me: Me) -> list[str]:
    """The mailboxes that a mail with this signer's address may leave from."""
    return [mailbox.address for mailbox in mailboxes_for(db, signer)]


@router.get("/settings/mailboxes")
def list_mailboxes(db: Db, me: Admin) -> list[MailboxView]:
    return [_view(db, mailbox) for mailbox in connected(db)]


@router.post("/settings/mailboxes")
def connect_imap(body: ImapChoice, brain: Brain, db: Db, me: Admin) -> MailboxView:
    """Also reconnects the mailbox of that address."""
    return _view(db, connecting.connect_imap(brain.mail_servers, body))


@router.put("/settings/mailboxes/{mailbox_id}")
def change_mailbox(mailbox_id: UUID, body: MailboxChange, db: Db, me: Admin) -> MailboxView:
    mailbox = get_mailbox(db, mailbox_id)
    mailbox.for_managers = body.for_managers
    return _view(db, mailbox)


@router.delete("/settings/mailboxes/{mailbox_id}", status_code=204)
def disconnect_mailbox(mailbox_id: UUID, db: Db, me: Admin) -> None:
    connecting.disconnect(get_mailbox(db, mailbox_id))


@router.post("/settings/mailboxes/{mailbox_id}/test")
def test_mailbox(mailbox_id: UUID, brain: Brain, db: Db, me: Admin) -> MailboxTest:
    """Signs in, and sends nothing."""
    mailbox = get_mailbox(db, mailbox_id)
    db.commit()
    try:
        with brain.mail_servers.of(mailbox) as server:
            server.check()
    except BrainError as error:
        return MailboxTest(works=False, message=error.message)
    return MailboxTest(works=True, message=say("mailbox.works", address=mailbox.address))


@router.post("/settings/mailboxes/{mailbox_id}/check", status_code=204)
def check_mailbox_now(mailbox_id: UUID, db: Db, me: Admin) -> None:
    get_mailbox(db, mailbox_id).due_at = now()


@router.post("/settings/failed-messages/{copy_id}/retry", status_code=204)
def retry_message(copy_id: UUID, db: Db, me: Admin) -> None:
    health.retry(health.failed_copy(db, copy_id))


@router.post("/settings/failed-messages/{copy_id}/dismiss", status_code=204)
def dismiss_message(copy_id: UUID, db: Db, me: Admin) -> None:
    health.failed_copy(db, copy_id).state = "dismissed"


@router.get("/settings/google")
def get_google_client(db: Db, me: Admin) -> GoogleView:
    return GoogleView(client_id=GoogleClient.load(db).client_id)


@router.put("/settings/google")
def set_google_client(body: GoogleChange, brain: Brain, db: Db, me: Admin) -> GoogleView:
    sealed = brain.mail_servers.secrets.seal(body.client_secret.strip())
    GoogleClient(client_id=body.client_id.strip(), sealed_secret=sealed).save(db)
    return get_google_client(db, me)


@router.post("/settings/gmail/consent")
def ask_google(body: ConsentRequest, brain: Brain, db: Db, me: Admin) -> Consent:
    servers, client = brain.mail_servers, GoogleClient.load(db)
    return Consent(
        url=consent_url(servers.google, client, servers.secrets, me.id, str(body.back_to), body.address)
    )


@router.post("/settings/gmail/finish")
def connect_gmail(body: Granted, brain: Brain, db: Db, me: Admin) -> MailboxView:
    return _view(db, connecting.connect_gmail(brain.mail_servers, me.id, body.code, body.state))


def _view(db: Session, mailbox: Mailbox) -> MailboxView:
    return MailboxView(
        **dict(health_of(db, mailbox)),
        id=mailbox.id,
        account=mailbox.account,
        for_managers=mailbox.for_managers,
        is_a_managers_own=is_a_managers_own(db, mailbox),
        failed_messages=health.failed_messages(db, mailbox),
    )
