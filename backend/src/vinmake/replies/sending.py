"""An approved reply's way through the outbox."""

from datetime import datetime

from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, NotFoundError, say
from vinmake.cutmake.clients import confirm_contact, get_client
from vinmake.cutmake.records import Revision
from vinmake.db.blobs import Blobs
from vinmake.documents.kinds import describe_file
from vinmake.mail.compose import compose_mail
from vinmake.mail.outbox import OutgoingMail, mail_carrying
from vinmake.replies.draft import ReplyDraft


def put_in_outbox(db: Session, blobs: Blobs, draft: ReplyDraft, approved_at: datetime, by: str) -> None:
    request = draft.request
    content = compose_mail(
        sender=draft.sender,
        to=[recipient.bare for recipient in draft.to],
        cc=[recipient.bare for recipient in draft.cc],
        subject=draft.subject,
        body=draft.body,
        in_reply_to=request.message_id,
        references=request.references,
        attachments=[(file, blobs.get(file.sha256)) for file in [draft.pdf, *draft.addenda]],
        message_id=f"<{draft.revision_id}@{draft.sender.domain}>",
        date=approved_at,
    )
    eml = describe_file(f"{draft.pdf.name.removesuffix('.pdf')}.eml", content)
    # It gets no row among the files, so the one way to it is `sendable_reply`.
    blobs.put(content)
    outgoing = OutgoingMail(
        carries=draft.revision_id,
        client_id=draft.client_id,
        to=[recipient.bare for recipient in draft.to + draft.cc],
        subject=draft.subject,
        body=draft.body,
        eml=eml,
        approved_by=by,
    )
    db.add(outgoing)
    _keep_contacts(db, draft)


def approved_reply(db: Session, revision: Revision) -> OutgoingMail:
    outgoing = mail_carrying(db, revision.id)
    if outgoing is None:
        raise NotFoundError(say("reply.not_approved"))
    return outgoing


def sendable_reply(db: Session, revision: Revision) -> OutgoingMail:
    """A reply that has gone stays as it went. One that has not is refused once its quotation is overtaken."""
    outgoing = approved_reply(db, revision)
    if outgoing.delivery != "sent" and revision.rfq.revision is not revision:
        raise ConflictError(say("reply.overtaken"))
    return outgoing


def _keep_contacts(db: Session, draft: ReplyDraft) -> None:
    """The buyer and their colleagues become contacts. An outsider on copy is asked about each time."""
    domains = get_client(db, draft.client_id).domains
    for recipient in draft.to + draft.cc:
        is_clients = recipient.domain in domains or (not domains and recipient in draft.to)
        if recipient.confirmed_by and is_clients:
            confirm_contact(db, draft.client_id, recipient.bare, recipient.confirmed_by)
