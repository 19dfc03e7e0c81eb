"""A request's later mail, for the stages that read it."""

from typing import Any
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import STAFF, Reader
from brain_contracts.knowledge import Knowledge, StoredMail
from brain_contracts.mail import Address, Mail
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.records import Rfq
from vinmake.cutmake.rfqs import rfq_of_mail
from vinmake.engine.context import StepContext
from vinmake.engine.services import Services
from vinmake.intake.answer_drafts import ReadAnswer, read_answer
from vinmake.intake.mail_draft import background_of
from vinmake.replies.conversation import Conversation, conversation_about
from vinmake.runtime.settings import Company


def conversation(db: Session, services: Services, request_id: UUID) -> Conversation:
    """It is read whole and not searched, so a draft neither waits for the index nor varies with it."""
    knowledge = services.knowledge
    rfq = rfq_of_mail(db, request_id)
    request = (
        _in_place_of_a_request(db, services, rfq)
        if rfq and rfq.is_imported
        else knowledge.mail(request_id, STAFF)
    )
    others = thread_with_answers(db, knowledge, STAFF, request.thread_id, request_id)
    other_requests = db.scalars(select(Rfq.mail_id).where(Rfq.mail_id.in_([each.id for each in others])))
    return conversation_about(request, others, {*other_requests}, Company.load(db).mail_domain)


def thread_with_answers(
    db: Session, knowledge: Knowledge, reader: Reader, thread_id: UUID, request_id: UUID
) -> list[StoredMail]:
    """The thread, and then any answer to the request that came outside it."""
    mails = knowledge.thread(thread_id, reader)
    joined = {each.mail_id for each in answers(db, request_id=request_id)} - {each.id for each in mails}
    return mails + [knowledge.mail(mail_id, reader) for mail_id in joined]


def _in_place_of_a_request(db: Session, services: Services, rfq: Rfq) -> StoredMail:
    """A quotation from before Brain has no thread until the buyer writes."""
    if joined := answers(db, request_id=rfq.mail_id):
        return services.knowledge.mail(joined[0].mail_id, STAFF)
    subject = " ".join(filter(None, [rfq.quotation_number, rfq.title]))
    contact = next(
        (
            Address(address=each.address, name=each.name)
            for each in (rfq.client.contacts if rfq.client else [])
        ),
        None,
    )
    typed = Mail(sender=contact, subject=subject, sent_at=rfq.created_at, text=subject, full_text=subject)
    return services.knowledge.add_typed(typed).model_copy(update={"received_at": rfq.created_at})


def unread_answers(
    ctx: StepContext[Any], kind: str, read: list[UUID], refs: list[str | None]
) -> list[ReadAnswer]:
    """Call it before the step writes anything, since it lets go of the RFQ."""
    waiting = [
        each.mail_id
        for each in answers(ctx.db, subject_id=ctx.run.subject_id, kind=kind)
        if each.mail_id not in read
    ]
    if not waiting:
        return []
    mails = [ctx.services.knowledge.mail(mail_id, STAFF) for mail_id in waiting]
    backgrounds = [background_of(ctx.db, stored.mail) for stored in mails]
    with ctx.slow_work():
        return [read_answer(*pair, refs, ctx.services.bom) for pair in zip(mails, backgrounds, strict=True)]
