"""Stage 4: what does one garment cost the factory?"""

from functools import partial
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.rfqs import get_item
from vinmake.cutmake.stages import item_stage
from vinmake.engine.card_type import CardType
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import (
    ItemParameters,
    Reason,
    about_item,
    decline_item,
    items_at,
    undeclined_item,
)
from vinmake.engine.workflow import Subject, Workflow
from vinmake.negotiation.carrying import plan_cost
from vinmake.quoting.cost.asking import explain_flags, open_lines, pick_materials
from vinmake.quoting.cost.brief import brief, shortcuts
from vinmake.quoting.cost.checks import check
from vinmake.quoting.cost.draft import CostDraft, ModelPick
from vinmake.quoting.cost.drafting import draft_cost
from vinmake.quoting.cost.edits import CostEdit, apply_edit
from vinmake.quoting.cost.recording import record_cost
from vinmake.quoting.cost.totals import recalculate
from vinmake.quoting.explanations import Explain

Context = StepContext[ItemParameters]

CARD = CardType(
    "cost",
    CostDraft,
    audience="costs",
    edits=CostEdit,
    apply=apply_edit,
    recalculate=recalculate,
    check=check,
    brief=brief,
    shortcuts=shortcuts,
)


def draft(ctx: Context) -> None:
    drafted, has_model = _from_the_book(ctx, {}), ctx.has_model
    if has_model:
        drafted = _with_a_model(ctx, drafted)
    drafted.can_ask_model = has_model
    ctx.present(CARD, drafted)


def explain(ctx: Context) -> None:
    drafted = ctx.draft(CARD)
    with ctx.slow_work():
        drafted.explanation = explain_flags(ctx.ask, drafted)
    ctx.present(CARD, drafted)


def _from_the_book(ctx: Context, picks: dict[str, ModelPick]) -> CostDraft:
    item, earlier = get_item(ctx.db, ctx.params.item_id), ctx.earlier_draft(CARD)
    if earlier is None and item.alternative_of and (first := ctx.earlier_draft(CARD, item.alternative_of)):
        # Numbered 0, it counts as approved, so its typed prices are not put in the book again.
        earlier = first.model_copy(update={"number": 0, "order": first.approved_order, "plans_taken": 0})
    drafted = draft_cost(ctx.db, item.id, earlier, picks)
    plan_cost(ctx.db, item, drafted, earlier)
    return drafted


def _with_a_model(ctx: Context, drafted: CostDraft) -> CostDraft:
    """The book may change during a call, so each answer goes into a fresh draft."""
    lines = open_lines(ctx.db, drafted)
    with ctx.slow_work():
        picks = pick_materials(ctx.ask, lines)
    drafted = _from_the_book(ctx, picks)
    with ctx.slow_work():
        explanation = explain_flags(ctx.ask, drafted)
    return _from_the_book(ctx, picks).model_copy(update={"explanation": explanation})


def commit(ctx: Context) -> None:
    record_cost(ctx.db, ctx.draft(CARD), ctx.person.name)
    ctx.reach("COST_APPROVED", ctx.params.item_id)


def if_it_needs_a_cost(db: Session, item_id: UUID) -> list[ItemParameters]:
    return [ItemParameters(item_id=item_id)] if item_stage(get_item(db, item_id)) == "cost" else []


def its_uncosted_sisters(db: Session, item_id: UUID) -> list[ItemParameters]:
    """Drafted again, so that a price, a rate or the client is settled once for the whole RFQ."""
    return items_at(db, get_item(db, item_id).rfq_id, "cost")


@register_workflow
class DraftTrueCost(Workflow[ItemParameters]):
    name = "draft-true-cost"
    description = "Work out what a garment costs the factory"
    examples = (
        "cost this style",
        "how much would one piece cost us to make?",
        "price the BOM against our suppliers",
        "redo the costing with today's fabric prices",
        "build the cost sheet for the blazer",
    )
    parameters = ItemParameters
    permission = "manager"
    follows = {
        "STYLE_APPROVED": if_it_needs_a_cost,
        "BOM_APPROVED": if_it_needs_a_cost,
        "COST_APPROVED": its_uncosted_sisters,
        "REVISION_WANTED": partial(items_at, stage="cost"),
        "OUTCOME_RECORDED": partial(items_at, stage="cost"),
    }

    flow = Flow(
        Step(draft, then="review"),
        Gate(
            "review",
            CARD,
            approve=Action("commit", approves=True),
            explain=Action("explain", payload=Explain),
            decline=Action("decline_item", payload=Reason),
        ),
        Step(explain, then="review", slow=True),
        Step(commit),
        Step(decline_item),
    )

    def subject(self, db: Session, params: ItemParameters) -> Subject:
        item = undeclined_item(db, params.item_id)
        if item.bom is None:
            raise ConflictError(say("records.bom_first", style=item.spec.label))
        return about_item(item)

    def inputs(self, db: Session, params: ItemParameters) -> dict[str, str]:
        item = get_item(db, params.item_id)
        return {"bom": str(item.bom.id), "order": item.spec.order_basis} if item.bom else {}
