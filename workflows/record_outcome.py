"""How did each style of a quotation end?"""

from sqlalchemy.orm import Session

from brain_contracts.mail import Mail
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
    withdraw_needless,
)
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Subject, Workflow
from vinmake.negotiation import outcomes
from vinmake.negotiation.asks import asks_of, quoted_items
from vinmake.negotiation.briefs import outcome_brief, outcome_shortcuts
from vinmake.negotiation.outcomes import OutcomeDraft

Context = StepContext[QuotationParameters]

CARD = CardType(
    "outcome",
    OutcomeDraft,
    edits=outcomes.OutcomeEdit,
    apply=outcomes.apply_edit,
    check=outcomes.check,
    brief=outcome_brief,
    shortcuts=outcome_shortcuts,
)


def draft(ctx: Context) -> None:
    rfq, standing = get_rfq(ctx.db, ctx.params.rfq_id), ctx.own_draft(CARD)
    unread = unread_mails(ctx, CARD.kind, standing.mail_ids if standing else [])
    drafted = standing or outcomes.draft_outcomes(ctx.db, rfq)
    for mail in [*(each.mail for each in unread), *([] if standing else [Mail(text=ctx.params.words)])]:
        outcomes.take_verdicts(drafted, asks_of(rfq, mail))
    drafted.mail_ids += [each.id for each in unread]
    ctx.present(CARD, drafted)


def commit(ctx: Context) -> None:
    drafted, rfq = ctx.draft(CARD), get_rfq(ctx.db, ctx.params.rfq_id)
    settle_mails(ctx)
    changed = outcomes.record_outcomes(ctx.db, drafted, ctx.person.name)
    withdraw_needless(ctx.db, rfq, changed, ctx.person.name)
    ctx.reach("OUTCOME_RECORDED", rfq.id)


def leave_open(ctx: Context) -> None:
    settle_mails(ctx)


def to_revision(ctx: Context) -> None:
    hand_over(ctx, "revision")


@register_workflow
class RecordOutcome(Workflow[QuotationParameters]):
    name = "record-outcome"
    description = "Mark a quotation won, lost or dropped"
    examples = (
        "we got the order",
        "the buyer chose a competitor",
        "this style will not be produced after all",
        "close this quotation as won",
        "note down why we did not get it",
    )
    parameters = QuotationParameters
    permission = "merchandiser"
    needs_a_quotation = True
    follows = while_mail_waits(CARD.kind, "QUOTE_ANSWERED", QuotationParameters)

    flow = Flow(
        Step(draft, then="review"),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            leave_open=Action("leave_open"),
            to_revision=Action("to_revision", offered=lambda draft: draft.mail_ids),
            something_else=Action("something_else", offered=lambda draft: draft.mail_ids),
        ),
        Step(commit),
        Step(leave_open),
        Step(to_revision),
        Step(something_else),
    )

    def subject(self, db: Session, params: QuotationParameters) -> Subject:
        return about_quotation(db, params.rfq_id)

    def inputs(self, db: Session, params: QuotationParameters) -> dict[str, str]:
        rfq = get_rfq(db, params.rfq_id)
        return {
            "revisions": str(len(rfq.revisions)),
            "styles": " ".join(str(item.id) for item in quoted_items(rfq)),
        }
