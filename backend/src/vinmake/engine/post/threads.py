"""A request's later mail, for the stages that read it."""

from typing import Any
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import STAFF
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.records import Rfq
from vinmake.engine.context import StepContext
from vinmake.engine.services import Services
from vinmake.intake.answer_drafts import ReadAnswer, read_answer
from vinmake.intake.mail_draft import background_of
from vinmake.replies.conversation import Conversation, conversation_about
from vinmake.runtime.settings import Company


def conversation(db: Session, services: Services, request_id: UUID) -> Conversation:
    """It is read whole and not searched, so a draft neither waits for the index nor varies with it."""
    knowledge = services.knowledge
    request = knowledge.mail(request_id, STAFF)
    others = knowledge.thread(request.thread_id, STAFF)
    joined = {each.mail_id for each in answers(db, request_id=request_id)} - {each.id for each in others}
    others += [knowledge.mail(mail_id, STAFF) for mail_id in joined]
    other_requests = db.scalars(select(Rfq.mail_id).where(Rfq.mail_id.in_([each.id for each in others])))
    return conversation_about(request, others, {*other_requests}, Company.load(db).mail_domain)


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
