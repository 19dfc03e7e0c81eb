"""Stage 5: at what price, and on what terms?"""

from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.findings import Findings
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.rfqs import get_item, get_rfq
from vinmake.cutmake.stages import is_being_reworked, is_due_a_quotation
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import RfqParameters, about_rfq
from vinmake.engine.workflow import Subject, Workflow
from vinmake.negotiation.carrying import planned_quotation, warn_of_rises
from vinmake.quoting.explanations import Explain
from vinmake.quoting.quote.asking import explain_prices, with_explanations
from vinmake.quoting.quote.brief import brief, shortcuts
from vinmake.quoting.quote.buyer_view import quotation_pdf
from vinmake.quoting.quote.checks import check
from vinmake.quoting.quote.draft import QuoteDraft
from vinmake.quoting.quote.edits import QuoteEdit, apply_edit
from vinmake.quoting.quote.prices import recalculate
from vinmake.quoting.quote.recording import record_revision

Context = StepContext[RfqParameters]


def _check(db: Session, draft: QuoteDraft) -> Findings:
    found = check(db, draft)
    warn_of_rises(db, draft, found)
    return found


CARD = CardType(
    "quotation",
    QuoteDraft,
    audience="costs",
    edits=QuoteEdit,
    apply=apply_edit,
    recalculate=recalculate,
    check=_check,
    preview=quotation_pdf,
    brief=brief,
    shortcuts=shortcuts,
)


def draft(ctx: Context) -> None:
    drafted, has_model = _from_the_costs(ctx), ctx.has_model
    if has_model and any(item.history for item in drafted.items):
        # Drafting has numbered the quotation, which a repeated step does not do again.
        with ctx.slow_work():
            explain_prices(ctx.ask, drafted)
        # Rates and margins may have changed during the call.
        drafted = with_explanations(_from_the_costs(ctx), drafted)
    drafted.can_ask_model = has_model
    ctx.present(CARD, drafted)


def explain(ctx: Context) -> None:
    drafted = ctx.draft(CARD)
    with ctx.slow_work():
        explain_prices(ctx.ask, drafted)
    ctx.present(CARD, drafted)


def _from_the_costs(ctx: Context) -> QuoteDraft:
    return planned_quotation(ctx.db, get_rfq(ctx.db, ctx.params.rfq_id), ctx.earlier_draft(CARD))


def commit(ctx: Context) -> None:
    assert ctx.decision.preview is not None
    revision = record_revision(ctx.db, ctx.draft(CARD), ctx.run.pins, ctx.decision.preview, ctx.person.name)
    ctx.reach("QUOTE_APPROVED", revision.id)


def if_it_is_ready(db: Session, rfq_id: UUID) -> list[RfqParameters]:
    return [RfqParameters(rfq_id=rfq_id)] if is_due_a_quotation(get_rfq(db, rfq_id)) else []


def if_its_rfq_is_ready(db: Session, item_id: UUID) -> list[RfqParameters]:
    return if_it_is_ready(db, get_item(db, item_id).rfq_id)


@register_workflow
class GenerateQuotation(Workflow[RfqParameters]):
    name = "generate-quotation"
    aliases = ("draft-quote",)
    description = "Draft the priced quotation for an RFQ"
    examples = (
        "prepare the quotation for this buyer",
        "put our margin on and make the offer",
        "quote the styles that are costed so far",
        "I need the price PDF for this enquiry",
        "work out the selling price and terms",
    )
    parameters = RfqParameters
    permission = "manager"
    follows = {
        "COST_APPROVED": if_its_rfq_is_ready,
        "ITEM_DECLINED": if_its_rfq_is_ready,
        "STYLE_APPROVED": if_its_rfq_is_ready,
        "BOM_APPROVED": if_its_rfq_is_ready,
        "REVISION_WANTED": if_it_is_ready,
        "OUTCOME_RECORDED": if_it_is_ready,
    }

    flow = Flow(
        Step(draft, then="review"),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            explain=Action("explain", payload=Explain),
        ),
        Step(explain, then="review", slow=True),
        Step(commit),
    )

    def subject(self, db: Session, params: RfqParameters) -> Subject:
        rfq = get_rfq(db, params.rfq_id)
        if not any(item.cost for item in rfq.items):
            raise ConflictError(say("records.cost_first"))
        if is_being_reworked(rfq):
            raise ConflictError(say("negotiation.being_reworked"))
        return about_rfq(rfq, rfq.id, rfq.title)

    def inputs(self, db: Session, params: RfqParameters) -> dict[str, str]:
        rfq = get_rfq(db, params.rfq_id)
        return {} if is_being_reworked(rfq) else rfq.quotation_inputs
