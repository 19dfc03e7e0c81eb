"""An approved reply's way through the outbox."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, NotFoundError, say
from brain_contracts.provenance import FileRef
from vinmake.cutmake.clients import confirm_contact, get_client
from vinmake.cutmake.records import Revision
from vinmake.db.blobs import Blobs
from vinmake.documents.kinds import describe_file
from vinmake.mail.boxes.tables import Mailbox
from vinmake.mail.compose import as_draft, compose_mail, wire_address
from vinmake.mail.outbox import OutgoingMail, mail_carrying
from vinmake.mail.sent_copies import content_digest
from vinmake.replies.draft import ReplyDraft
from vinmake.replies.envelope import Envelope


def put_in_outbox(
    db: Session,
    blobs: Blobs,
    draft: Envelope,
    carries: UUID,
    attachments: list[FileRef],
    approved_at: datetime,
    by: str,
) -> OutgoingMail:
    # It is the same after a restored backup, so that the copy in Sent is known again.
    times_before = db.scalar(select(func.count()).where(OutgoingMail.carries == carries))
    domain = wire_address(draft.written_from.address).rpartition("@")[2]
    message_id = f"<{carries}{f'.{times_before}' if times_before else ''}@{domain}>"
    content = compose_mail(
        sender=draft.written_from,
        to=[recipient.bare for recipient in draft.to],
        cc=[recipient.bare for recipient in draft.cc],
        subject=draft.subject,
        body=draft.body,
        in_reply_to=draft.request.message_id,
        references=draft.request.references,
        attachments=[(file, blobs.get(file.sha256)) for file in attachments],
        message_id=message_id,
        date=approved_at,
    )
    # It gets no row among the files until it has gone, so the one way to it is through the outbox.
    blobs.put(content)
    outgoing = OutgoingMail(
        carries=carries,
        client_id=draft.client_id,
        answers=None if draft.starts_thread else draft.mail_id,
        mailbox=db.scalar(select(Mailbox).filter_by(address=draft.mailbox)) if draft.mailbox else None,
        to=[recipient.bare for recipient in draft.to + draft.cc],
        subject=draft.subject,
        body=draft.body,
        eml=describe_file(
            f"{attachments[0].name.removesuffix('.pdf') if attachments else 'letter'}.eml", content
        ),
        message_ids=[message_id],
        digest=content_digest(content),
        approved_by=by,
    )
    db.add(outgoing)
    db.flush()
    return outgoing


def reply_to_outbox(
    db: Session, blobs: Blobs, draft: ReplyDraft, approved_at: datetime, by: str
) -> OutgoingMail:
    _keep_contacts(db, draft)
    return put_in_outbox(db, blobs, draft, draft.revision_id, [draft.pdf, *draft.addenda], approved_at, by)


def saved_copy(blobs: Blobs, outgoing: OutgoingMail) -> bytes:
    """While Brain may still be sending it, a copy in a person's hands could go as well."""
    if outgoing.delivery not in ("not_sent", "sent"):
        raise ConflictError(say("delivery.not_by_hand"))
    content = blobs.get(outgoing.eml.sha256)
    return content if outgoing.delivery == "sent" else as_draft(content)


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
