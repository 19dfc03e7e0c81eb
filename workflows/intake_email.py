"""Stage 1: what is this mail, and what does it ask for?"""

from uuid import UUID

from langgraph.graph import END
from sqlalchemy.orm import Session

from brain_contracts.knowledge import StoredMail
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.rfqs import get_rfq, rfq_of_mail
from vinmake.engine import intaking
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.post.following_up import hand_to
from vinmake.engine.registry import register_workflow
from vinmake.engine.runs import newest_run
from vinmake.engine.subjects import MailParameters, Reason, decline_items, its_mail, note_for_buyer
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake import mail_card
from vinmake.intake.asking_buyer import from_intake
from vinmake.intake.briefs import intake_brief, intake_shortcuts
from vinmake.intake.mail_card import IntakeDraft, ReadAgain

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
    stored, standing = its_mail(ctx), ctx.own_draft(CARD)
    draft = standing or intaking.read_mail(ctx, stored, ctx.earlier_draft(CARD))
    # A mail that the manager has already seen as proposals comes back for an intake card.
    is_back = newest_run(ctx.db, "supplier-prices", stored.id) is not None
    is_priced = not is_back and intaking.offers_prices(ctx, stored, draft)
    _present(ctx, stored, draft, standing)
    return _to_proposals(ctx) if is_priced else "review"


def read_again(ctx: Context) -> str:
    stored = its_mail(ctx)
    draft = intaking.read_mail(ctx, stored, ctx.earlier_draft(CARD), ctx.payload(ReadAgain))
    is_priced = intaking.offers_prices(ctx, stored, draft)
    _present(ctx, stored, draft, ctx.draft(CARD))
    return _to_proposals(ctx) if is_priced else "review"


def release(ctx: Context) -> None:
    _present(ctx, its_mail(ctx), ctx.draft(CARD).model_copy(update={"held": False}), None)


def ask_buyer(ctx: Context) -> None:
    draft = ctx.draft(CARD)
    _present(ctx, its_mail(ctx), draft, draft)
    note_for_buyer(ctx, draft.mail_id, "ask", from_intake(draft))


def confirm(ctx: Context) -> None:
    ctx.reach("RFQ_CONFIRMED", intaking.open_request(ctx, ctx.draft(CARD)).id)


def decline(ctx: Context) -> None:
    """It is still recorded, so that what the factory turns down can be counted."""
    decline_items(ctx, intaking.open_request(ctx, ctx.draft(CARD)).items)


def to_revision(ctx: Context) -> None:
    _hand_to_its_quotation(ctx, "revision")


def to_outcome(ctx: Context) -> None:
    _hand_to_its_quotation(ctx, "outcome")


def _hand_to_its_quotation(ctx: Context, kind: str) -> None:
    quoted = ctx.draft(CARD).quoted
    assert quoted is not None
    hand_to(ctx.db, ctx.services, get_rfq(ctx.db, quoted.rfq_id), kind, [ctx.params.mail_id])


def file(ctx: Context) -> None:
    ctx.services.knowledge.set_thread_state(its_mail(ctx).thread_id, "filed")


def mute(ctx: Context) -> None:
    """An automatic answer in a request's thread must not silence the buyer."""
    stored = its_mail(ctx)
    if not intaking.is_beside_a_request(ctx, stored):
        ctx.services.knowledge.set_thread_state(stored.thread_id, "muted")


def if_waiting(db: Session, mail_id: UUID) -> list[MailParameters]:
    return [MailParameters(mail_id=mail_id)] if intaking.is_waiting(db, mail_id) else []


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


def _to_proposals(ctx: Context) -> str:
    """Their card takes this one's place."""
    ctx.reach("PRICES_OFFERED", ctx.params.mail_id)
    return END


def _present(ctx: Context, stored: StoredMail, draft: IntakeDraft, earlier: IntakeDraft | None) -> None:
    intaking.bring_up_to_date(ctx, stored, draft, earlier)
    heading = Subject(
        draft.mail_id, draft.mail_id, draft.title, draft.party, draft.terms.quote_by, tag=draft.kind
    )
    ctx.present(CARD, draft, heading, draft.audience)
