"""What the intake workflow's steps do with their mail."""

from dataclasses import replace
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address
from vinmake.cutmake.records import Rfq
from vinmake.cutmake.rfqs import open_rfq, rfq_of_mail
from vinmake.engine.arrivals import INTAKE
from vinmake.engine.context import StepContext
from vinmake.engine.post.audiences import is_held
from vinmake.engine.post.following_up import quotation_meant
from vinmake.engine.post.threads import unread_answers
from vinmake.engine.runs import newest_run
from vinmake.engine.subjects import MailParameters, its_mail
from vinmake.intake.answer_drafts import add_to_intake
from vinmake.intake.mail_card import IntakeDraft, QuotedRfq, ReadAgain, confirmed_items, confirmed_request
from vinmake.intake.mail_draft import background_of, draft_intake
from vinmake.sourcing.asked import supplier_of
from vinmake.sourcing.proposals import reader_for

Context = StepContext[MailParameters]


def read_mail(
    ctx: Context, stored: StoredMail, earlier: IntakeDraft | None, correction: ReadAgain | None = None
) -> IntakeDraft:
    background = background_of(ctx.db, stored.mail)
    if not background.client and supplier_of(ctx.db, stored.mail):
        background = replace(background, is_supplier=True)
    # Until it is read, any mail may be a supplier's, and so may a model's answer about it.
    with ctx.slow_work(audience="costs"):
        draft = draft_intake(stored, background, ctx.services.bom, earlier, correction, ctx.ask)
    draft.held = stored.audience != "staff"
    return draft


def offers_prices(ctx: Context, stored: StoredMail, draft: IntakeDraft) -> bool:
    if draft.kind != "supplier":
        return False
    read_prices = reader_for(ctx.db, stored.mail, ctx.services.blobs.get, {})
    with ctx.slow_work(audience="costs"):
        return read_prices().has_prices


def bring_up_to_date(
    ctx: Context, stored: StoredMail, draft: IntakeDraft, earlier: IntakeDraft | None
) -> None:
    """With the buyer's later mail, the quotation that it is about, and who may see it now."""
    refs = [style.style_ref for style in draft.styles]
    for answer in unread_answers(ctx, "intake", draft.answers, refs):
        add_to_intake(draft, answer, earlier)
    draft.held = draft.held and is_held(ctx.db, stored)
    if rfq := quotation_meant(ctx.db, ctx.services, stored)[0]:
        draft.quoted = QuotedRfq(rfq_id=rfq.id, number=rfq.quotation_number or rfq.title)
    if draft.audience == "staff" and stored.audience != "staff":
        ctx.services.knowledge.release(draft.mail_id)


def open_request(ctx: Context, draft: IntakeDraft) -> Rfq:
    ctx.services.knowledge.release(draft.mail_id)
    ctx.services.knowledge.set_thread_state(its_mail(ctx).thread_id, "open")
    owner = Address(address=ctx.person.email, name=ctx.person.name)
    request, items = confirmed_request(draft), confirmed_items(draft)
    rfq = open_rfq(ctx.db, draft.mail_id, draft.title, request, items, owner)
    ctx.run.rfq_id = rfq.id
    return rfq


def is_beside_a_request(ctx: Context, stored: StoredMail) -> bool:
    """Another mail of its thread is an RFQ, or may yet become one."""
    thread = ctx.services.knowledge.thread(stored.thread_id, EVERYTHING)
    others = [each.id for each in thread if each.id != stored.id]
    return any(rfq_of_mail(ctx.db, each) or is_waiting(ctx.db, each) for each in others)


def is_waiting(db: Session, mail_id: UUID) -> bool:
    run = newest_run(db, INTAKE, mail_id)
    return run is not None and run.status == "live"
