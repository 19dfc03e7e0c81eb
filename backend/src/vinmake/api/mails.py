from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Response
from pydantic import EmailStr, Field

from brain_contracts.base import Contract, Line, Prose
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.api.files import download
from vinmake.engine.arrivals import Arrival, receive_mail, receive_request
from vinmake.engine.post.deliveries import downloadable
from vinmake.engine.post.threads import thread_with_answers
from vinmake.replies.sending import saved_copy

router = APIRouter()


class NewMail(Contract):
    file: FileRef
    """An uploaded `.eml`."""


class TypedRequest(Contract):
    text: Prose = ""
    subject: Line = ""
    buyer_email: EmailStr | None = None
    buyer_name: Line = ""
    files: Annotated[list[FileRef], Field(max_length=50)] = []


@router.post("/mails")
def add_mail(body: NewMail, brain: Brain, me: Me) -> Arrival:
    return receive_mail(brain, me, body.file)


@router.post("/requests")
def add_typed_request(body: TypedRequest, brain: Brain, me: Me) -> Arrival:
    buyer = Address(address=body.buyer_email.lower(), name=body.buyer_name) if body.buyer_email else None
    return receive_request(brain, me, body.subject, body.text, buyer, body.files)


@router.get("/mails/{mail_id}")
def get_mail(mail_id: UUID, brain: Brain, me: Me) -> StoredMail:
    return brain.knowledge.mail(mail_id, me.reader)


@router.get("/mails/{mail_id}/thread")
def get_thread(mail_id: UUID, brain: Brain, db: Db, me: Me) -> list[StoredMail]:
    """Oldest first, with any answer that came outside the thread."""
    thread_id = brain.knowledge.mail(mail_id, me.reader).thread_id
    mails = thread_with_answers(db, brain.knowledge, me.reader, thread_id, mail_id)
    return sorted(mails, key=lambda each: each.received_at)


@router.get("/outbox/{outgoing_id}/mail.eml")
def download_outgoing(outgoing_id: UUID, brain: Brain, db: Db, me: Me) -> Response:
    outgoing = downloadable(db, brain.registry, me.reader, outgoing_id)
    return download(saved_copy(brain.blobs, outgoing), outgoing.eml.name)
