"""Stage 1: what is this mail, and what does it ask for?"""

from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.knowledge import StoredMail
from brain_contracts.mail import Address
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.rfqs import open_rfq, rfq_of_mail
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import MailParameters
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake import mail_card
from vinmake.intake.briefs import intake_brief, intake_shortcuts
from vinmake.intake.mail_card import IntakeDraft, ReadAgain
from vinmake.intake.mail_draft import background_of, draft_intake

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


def read(ctx: Context) -> None:
    _read_and_present(ctx, None)


def read_again(ctx: Context) -> None:
    _read_and_present(ctx, ctx.payload(ReadAgain))


def confirm(ctx: Context) -> None:
    draft = ctx.draft(CARD)
    ctx.services.knowledge.release(draft.mail_id)
    ctx.services.knowledge.set_thread_state(_mail(ctx).thread_id, "open")
    owner = Address(address=ctx.person.email, name=ctx.person.name)
    request, items = mail_card.confirmed_request(draft), mail_card.confirmed_items(draft)
    rfq = open_rfq(ctx.db, draft.mail_id, draft.title, request, items, owner)
    ctx.run.rfq_id = rfq.id
    ctx.reach("RFQ_CONFIRMED", rfq.id)


def file(ctx: Context) -> None:
    ctx.services.knowledge.set_thread_state(_mail(ctx).thread_id, "filed")


def mute(ctx: Context) -> None:
    ctx.services.knowledge.set_thread_state(_mail(ctx).thread_id, "muted")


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

    flow = Flow(
        Step(read, then="review", slow=True),
        Gate(
            "review",
            CARD,
            approve=Action("confirm", approves=True),
            file=Action("file"),
            spam=Action("mute"),
            read_again=Action("read_again", payload=ReadAgain),
        ),
        Step(read_again, then="review", slow=True),
        Step(confirm),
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


def _read_and_present(ctx: Context, correction: ReadAgain | None) -> None:
    stored = _mail(ctx)
    background, earlier = background_of(ctx.db, stored.mail), ctx.earlier_draft(CARD)
    # Until it is read, any mail may be a supplier's, and so may a model's answer about it.
    with ctx.slow_work(audience="costs"):
        draft = draft_intake(stored, background, ctx.services.bom, earlier, correction, ctx.ask)
    if draft.audience == "staff":
        ctx.services.knowledge.release(stored.id)
    heading = Subject(stored.id, stored.id, title=draft.title, party=draft.party, due=draft.terms.quote_by)
    ctx.present(CARD, draft, heading, draft.audience)
