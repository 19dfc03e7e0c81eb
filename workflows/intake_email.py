"""Stage 1: what is this mail, and what does it ask for?"""

from dataclasses import replace
from uuid import UUID

from langgraph.graph import END
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.records import Rfq
from vinmake.cutmake.rfqs import get_rfq, open_rfq, rfq_of_mail
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.post.audiences import is_held
from vinmake.engine.post.following_up import hand_to, quotation_meant
from vinmake.engine.post.threads import unread_answers
from vinmake.engine.registry import register_workflow
from vinmake.engine.runs import newest_run
from vinmake.engine.subjects import MailParameters, Reason, decline_items, note_for_buyer
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake import mail_card
from vinmake.intake.answer_drafts import add_to_intake
from vinmake.intake.asking_buyer import from_intake
from vinmake.intake.briefs import intake_brief, intake_shortcuts
from vinmake.intake.mail_card import IntakeDraft, QuotedRfq, ReadAgain
from vinmake.intake.mail_draft import background_of, draft_intake
from vinmake.sourcing.asked import supplier_of
from vinmake.sourcing.proposals import reader_for

Context = StepContext[MailParameters]

CARD = CardType(
    "intake",
    IntakeDraft,
    edits=mail_card.IntakeEdit,
    apply=mail_card.apply_edit,
    check=mail_card.check,
    brief=intake_brief,
    shortcuts=intake_shortcuts,
)


def read(ctx: Context) -> str:
    stored, standing = _mail(ctx), ctx.own_draft(CARD)
    draft = standing or _read(ctx, stored, None)
    # A mail that the manager has already seen as proposals comes back for an intake card.
    is_priced = not newest_run(ctx.db, "supplier-prices", stored.id) and _offers_prices(ctx, stored, draft)
    _present(ctx, stored, draft, standing)
    return _to_proposals(ctx) if is_priced else "review"


def read_again(ctx: Context) -> str:
    stored = _mail(ctx)
    draft = _read(ctx, stored, ctx.payload(ReadAgain))
    is_priced = _offers_prices(ctx, stored, draft)
    _present(ctx, stored, draft, ctx.draft(CARD))
    return _to_proposals(ctx) if is_priced else "review"


def release(ctx: Context) -> None:
    _present(ctx, _mail(ctx), ctx.draft(CARD).model_copy(update={"held": False}), None)


def ask_buyer(ctx: Context) -> None:
    draft = ctx.draft(CARD)
    _present(ctx, _mail(ctx), draft, draft)
    note_for_buyer(ctx, draft.mail_id, "ask", from_intake(draft))


def confirm(ctx: Context) -> None:
    ctx.reach("RFQ_CONFIRMED", _open(ctx).id)


def decline(ctx: Context) -> None:
    """It is still recorded, so that what the factory turns down can be counted."""
    decline_items(ctx, _open(ctx).items)


def to_revision(ctx: Context) -> None:
    _hand_to_its_quotation(ctx, "revision")


def to_outcome(ctx: Context) -> None:
    _hand_to_its_quotation(ctx, "outcome")


def _hand_to_its_quotation(ctx: Context, kind: str) -> None:
    quoted = ctx.draft(CARD).quoted
    assert quoted is not None
    hand_to(ctx.db, ctx.services, get_rfq(ctx.db, quoted.rfq_id), kind, [ctx.params.mail_id])


def file(ctx: Context) -> None:
    ctx.services.knowledge.set_thread_state(_mail(ctx).thread_id, "filed")


def mute(ctx: Context) -> None:
    """An automatic answer in a request's thread must not silence the buyer."""
    thread_id = _mail(ctx).thread_id
    others = [
        each.id
        for each in ctx.services.knowledge.thread(thread_id, EVERYTHING)
        if each.id != ctx.params.mail_id
    ]
    if not any(rfq_of_mail(ctx.db, each) or if_waiting(ctx.db, each) for each in others):
        ctx.services.knowledge.set_thread_state(thread_id, "muted")


def if_waiting(db: Session, mail_id: UUID) -> list[MailParameters]:
    run = newest_run(db, IntakeEmail.name, mail_id)
    return [MailParameters(mail_id=mail_id)] if run and run.status == "live" else []


def requests_answered(db: Session, mail_id: UUID) -> list[MailParameters]:
    joined = answers(db, mail_id=mail_id, kind=CARD.kind)
    return [params for each in joined for params in if_waiting(db, each.subject_id)]


def _is_a_request(draft: IntakeDraft) -> bool:
    return bool(draft.styles) and draft.audience == "staff"


@register_workflow
class IntakeEmail(Workflow[MailParameters]):
    name = "intake-email"
    description = "Classify a mail and raise its Inbox card"
    examples = (
        "a buyer just sent this mail, take it in",
        "is this message a request for quotation?",
        "read the mail that I attached",
        "put this enquiry in the Inbox",
        "sort this mail for me",
    )
    parameters = MailParameters
    permission = "merchandiser"
    follows = {"BUYER_ANSWERED": requests_answered, "MAIL_SHARED": if_waiting}

    flow = Flow(
        Step(read, then=("review", END), slow=True),
        Gate(
            "review",
            CARD,
            approve=Action("confirm", approves=True),
            to_revision=Action("to_revision", offered=lambda draft: draft.quoted),
            to_outcome=Action("to_outcome", offered=lambda draft: draft.quoted),
            file=Action("file"),
            spam=Action("mute"),
            read_again=Action("read_again", payload=ReadAgain),
            release=Action("release", offered=lambda draft: draft.held and draft.kind != "supplier"),
            ask_buyer=Action("ask_buyer", offered=_is_a_request),
            decline=Action("decline", payload=Reason, offered=_is_a_request),
        ),
        Step(read_again, then=("review", END), slow=True),
        Step(release, then="review"),
        Step(ask_buyer, then="review"),
        Step(confirm),
        Step(decline),
        Step(to_revision),
        Step(to_outcome),
        Step(file),
        Step(mute),
    )

    def subject(self, db: Session, params: MailParameters) -> Subject:
        if rfq := rfq_of_mail(db, params.mail_id):
            raise ConflictError(say("intake.already_an_rfq", rfq=rfq.number))
        # It has no heading until it is read, since it may turn out not to be for all staff.
        return Subject(params.mail_id, trace_id=params.mail_id)


def _mail(ctx: Context) -> StoredMail:
    return ctx.services.knowledge.mail(ctx.params.mail_id, EVERYTHING)


def _read(ctx: Context, stored: StoredMail, correction: ReadAgain | None) -> IntakeDraft:
    background, earlier = background_of(ctx.db, stored.mail), ctx.earlier_draft(CARD)
    if not background.client and supplier_of(ctx.db, stored.mail):
        background = replace(background, is_supplier=True)
    # Until it is read, any mail may be a supplier's, and so may a model's answer about it.
    with ctx.slow_work(audience="costs"):
        draft = draft_intake(stored, background, ctx.services.bom, earlier, correction, ctx.ask)
    draft.held = stored.audience != "staff"
    return draft


def _offers_prices(ctx: Context, stored: StoredMail, draft: IntakeDraft) -> bool:
    if draft.kind != "supplier":
        return False
    read_mail = reader_for(ctx.db, stored.mail, ctx.services.blobs.get, {})
    with ctx.slow_work(audience="costs"):
        return read_mail().has_prices


def _to_proposals(ctx: Context) -> str:
    """Their card takes this one's place."""
    ctx.reach("PRICES_OFFERED", ctx.params.mail_id)
    return END


def _present(ctx: Context, stored: StoredMail, draft: IntakeDraft, earlier: IntakeDraft | None) -> None:
    refs = [style.style_ref for style in draft.styles]
    for answer in unread_answers(ctx, CARD.kind, draft.answers, refs):
        add_to_intake(draft, answer, earlier)
    draft.held = draft.held and is_held(ctx.db, stored)
    if rfq := quotation_meant(ctx.db, ctx.services, stored)[0]:
        draft.quoted = QuotedRfq(rfq_id=rfq.id, number=rfq.quotation_number or rfq.title)
    if draft.audience == "staff" and stored.audience != "staff":
        ctx.services.knowledge.release(draft.mail_id)
    heading = Subject(
        draft.mail_id, draft.mail_id, draft.title, draft.party, draft.terms.quote_by, tag=draft.kind
    )
    ctx.present(CARD, draft, heading, draft.audience)


def _open(ctx: Context) -> Rfq:
    draft = ctx.draft(CARD)
    ctx.services.knowledge.release(draft.mail_id)
    ctx.services.knowledge.set_thread_state(_mail(ctx).thread_id, "open")
    owner = Address(address=ctx.person.email, name=ctx.person.name)
    request, items = mail_card.confirmed_request(draft), mail_card.confirmed_items(draft)
    rfq = open_rfq(ctx.db, draft.mail_id, draft.title, request, items, owner)
    ctx.run.rfq_id = rfq.id
    return rfq
