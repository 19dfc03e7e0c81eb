"""A counter-offer, another quantity, other terms or a revised pack: what changes in the next revision?"""

from sqlalchemy.orm import Session

from brain_contracts.mail import Mail, StyleRequest
from brain_contracts.messages import say
from brain_contracts.provenance import FileRef
from brain_contracts.questions import Question
from vinmake.cutmake.rfqs import get_rfq
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.negotiating import (
    QuotationParameters,
    about_quotation,
    hand_over,
    settle_mails,
    something_else,
    unread_mails,
    while_mail_waits,
)
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake.mail_draft import summaries
from vinmake.negotiation import card
from vinmake.negotiation.asks import asks_of, quoted_items
from vinmake.negotiation.briefs import revision_brief, revision_shortcuts
from vinmake.negotiation.draft import RevisionDraft
from vinmake.negotiation.drafting import draft_revision, take_asks, take_packs
from vinmake.negotiation.letters import note_on_quotation
from vinmake.negotiation.recording import record_plan


class ReviseParameters(QuotationParameters):
    files: list[FileRef] = []


Context = StepContext[ReviseParameters]

CARD = CardType(
    "revision",
    RevisionDraft,
    audience="costs",
    edits=card.RevisionEdit,
    apply=card.apply_edit,
    recalculate=card.recalculate,
    check=card.check,
    brief=revision_brief,
    shortcuts=revision_shortcuts,
)


def draft(ctx: Context) -> None:
    rfq, standing = get_rfq(ctx.db, ctx.params.rfq_id), ctx.own_draft(CARD)
    unread = unread_mails(ctx, CARD.kind, standing.mail_ids if standing else [])
    typed = [] if standing else [Mail(text=ctx.params.words, attachments=ctx.params.files)]
    mails = [*(each.mail for each in unread), *(each for each in typed if each.text or each.attachments)]
    styles = [StyleRequest(style_ref=item.spec.style_ref) for item in quoted_items(rfq)]
    with ctx.slow_work():
        packs = [summaries(mail, styles, ctx.services.bom) for mail in mails]
    drafted = standing or draft_revision(ctx.db, rfq)
    for mail, read in zip(mails, packs, strict=True):
        take_asks(ctx.db, drafted, asks_of(rfq, mail), take_packs(drafted, rfq, read), mail not in typed)
    if standing and unread:
        drafted.questions.append(Question(message=say("negotiation.wrote_again")))
    drafted.mail_ids += [each.id for each in unread]
    ctx.present(CARD, drafted)


def commit(ctx: Context) -> None:
    drafted = ctx.draft(CARD)
    settle_mails(ctx)
    record_plan(ctx.db, drafted, ctx.person.name)
    ctx.reach("REVISION_WANTED", drafted.rfq_id)


def stand_firm(ctx: Context) -> None:
    drafted, rfq = ctx.draft(CARD), get_rfq(ctx.db, ctx.params.rfq_id)
    settle_mails(ctx)
    if drafted.mail_ids:
        ctx.db.add(note_on_quotation(rfq, "hold"))
        ctx.reach("LETTER_WANTED", rfq.mail_id)


def to_outcome(ctx: Context) -> None:
    hand_over(ctx, "outcome")


@register_workflow
class ReviseQuote(Workflow[ReviseParameters]):
    name = "revise-quote"
    description = "Answer a counter-offer, a new quantity or a revised tech pack with a new version"
    examples = (
        "the buyer has pushed back on our price",
        "make a second version of this quotation",
        "they changed the order size, quote it again",
        "how could we get down to their target?",
        "extend the validity of our offer",
    )
    parameters = ReviseParameters
    permission = "manager"
    needs_a_quotation = True
    follows = while_mail_waits(CARD.kind, "QUOTE_QUESTIONED", ReviseParameters)

    flow = Flow(
        Step(draft, then="review", slow=True),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            stand_firm=Action("stand_firm"),
            to_outcome=Action("to_outcome", offered=lambda draft: draft.mail_ids),
            something_else=Action("something_else", offered=lambda draft: draft.mail_ids),
        ),
        Step(commit),
        Step(stand_firm),
        Step(to_outcome),
        Step(something_else),
    )

    def subject(self, db: Session, params: ReviseParameters) -> Subject:
        return about_quotation(db, params.rfq_id)

    def inputs(self, db: Session, params: ReviseParameters) -> dict[str, str]:
        rfq = get_rfq(db, params.rfq_id)
        versions = {str(item.id): f"{len(item.versions)}/{len(item.costs)}" for item in quoted_items(rfq)}
        return {"revisions": str(len(rfq.revisions)), "styles": str(versions)}
