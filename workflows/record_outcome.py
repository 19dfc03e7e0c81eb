"""How did each style of a quotation end?"""

from sqlalchemy.orm import Session

from brain_contracts.mail import Mail
from brain_contracts.messages import say
from vinmake.cutmake.correspondence import answers
from vinmake.cutmake.rfqs import get_rfq
from vinmake.engine import runs
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.negotiating import (
    QuotationParameters,
    about_quotation,
    hand_back,
    hand_over,
    settle_mails,
    unread_mails,
    while_mail_waits,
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
_NEEDLESS_ONCE_CLOSED = ("revision", "bom", "cost", "quotation", "reply")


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
    settle_mails(ctx, CARD.kind, drafted.mail_ids)
    changed = outcomes.record_outcomes(ctx.db, drafted, ctx.person.name)
    closed = {item.id for item in changed if item.outcome}
    for run in runs.live_runs(ctx.db, rfq.trace_id, rfq.id):
        if run.card.kind in _NEEDLESS_ONCE_CLOSED and (rfq.is_closed or run.subject_id in closed):
            runs.withdraw(ctx.db, run, say("outcome.closed", name=ctx.person.name))
    for answer in answers(ctx.db, subject_id=rfq.id, kind="revision") if rfq.is_closed else []:
        answer.settled = True
    ctx.reach("OUTCOME_RECORDED", rfq.id)


def leave_open(ctx: Context) -> None:
    settle_mails(ctx, CARD.kind, ctx.draft(CARD).mail_ids)


def to_revision(ctx: Context) -> None:
    hand_over(ctx, CARD.kind, ctx.draft(CARD).mail_ids, "revision")


def something_else(ctx: Context) -> None:
    hand_back(ctx, CARD.kind, ctx.draft(CARD).mail_ids)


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
