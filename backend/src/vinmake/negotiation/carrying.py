"""Carries a plan onto the cost and quotation cards, once. After that they are the manager's to edit."""

from decimal import Decimal

from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.messages import Message, say
from vinmake.cutmake.plans import PlannedItem
from vinmake.cutmake.records import Item, RevisionPlan, Rfq
from vinmake.negotiation.levers import is_same_cost
from vinmake.quoting.cost import edits as cost_edits
from vinmake.quoting.cost.draft import CostDraft
from vinmake.quoting.figures import Sourced
from vinmake.quoting.quote import edits as quote_edits
from vinmake.quoting.quote.draft import QuoteDraft, QuoteItem, QuoteTerms
from vinmake.quoting.quote.prices import recalculate

_HELD = "source.held"


def plan_cost(db: Session, item: Item, draft: CostDraft, earlier: CostDraft | None) -> None:
    for plan in _new_to(item.rfq, earlier.plans_taken if earlier else 0):
        swaps = plan.content.items.get(item.id, PlannedItem()).swaps
        for line in (each for each in draft.lines if each.id in swaps):
            pick = cost_edits.PickPrice(op="pick_price", id=line.id, material_id=swaps[line.id])
            cost_edits.apply_edit(db, draft, pick, _author(plan))
    draft.plans_taken = len(item.rfq.plans)


def plan_quotation(db: Session, rfq: Rfq, draft: QuoteDraft, earlier: QuoteDraft | None) -> None:
    plans = _new_to(rfq, earlier.plans_taken if earlier else 0)
    draft.plans_taken = len(rfq.plans)
    if plans:
        _set_terms(db, rfq, draft, plans[-1])
        # A margin that was given up for one order must not become the client's rule.
        draft.keep_margins = False
        for item in draft.items:
            _set_prices(item, plans, is_new_revision=bool(earlier and earlier.revision != draft.revision))
    if rfq.revisions:
        _hold_prices(rfq, draft, anew=bool(plans))


def _new_to(rfq: Rfq, taken: int) -> list[RevisionPlan]:
    return [plan for plan in rfq.open_plans if plan.number > taken]


def _author(plan: RevisionPlan) -> Person:
    return Person(
        id=plan.id, name=plan.approved_by, email="", roles=["manager"], language="en", sees_costs=True
    )


def _set_terms(db: Session, rfq: Rfq, draft: QuoteDraft, plan: RevisionPlan) -> None:
    values, last = plan.content.terms.model_dump(), rfq.revisions[-1]
    if not last.is_imported:
        values |= last.quotation.model_dump(include={"deposit", "payment_terms", "language"})
        values["lead_time_days"] = draft.terms.lead_time_days or last.quotation.lead_time_days
    edit = quote_edits.SetQuoteTerms(op="set_terms", values=QuoteTerms(**values))
    quote_edits.apply_edit(db, draft, edit, _author(plan))


def _set_prices(item: QuoteItem, plans: list[RevisionPlan], is_new_revision: bool) -> None:
    for plan in plans:
        planned, author = plan.content.items.get(item.id, PlannedItem()), _author(plan)
        if planned.margin is not None and planned.margin != item.margin.value:
            item.margin = Sourced.typed(planned.margin, author)
        for tier in item.tiers:
            if tier.id in planned.prices:
                tier.override = Sourced.typed(planned.prices[tier.id], author)
            elif planned.margin is not None and is_new_revision:
                tier.override = Sourced()


def _hold_prices(rfq: Rfq, draft: QuoteDraft, anew: bool) -> None:
    """A quantity whose cost is as it was keeps its price, whatever rates and margin rules have done."""
    items, held = {item.id: item for item in rfq.items}, []
    for item in draft.items:
        for tier in item.tiers:
            price = _quoted_price(items[item.id], draft, tier.id, tier.cost.unit_cost)
            if price is None and _is_held(tier.override.source):
                tier.override = Sourced()
            elif price and anew and tier.override.value is None:
                held.append((tier, price))
    recalculate(draft)
    source = say(_HELD, revision=len(rfq.revisions))
    for tier, price in held:
        if tier.price is None or tier.price.unit_price != price:
            tier.override = Sourced(value=price, source=source, settled_by=rfq.plans[-1].approved_by)


def _is_held(source: Message | None) -> bool:
    return source is not None and source.code == _HELD


def _quoted_price(item: Item, draft: QuoteDraft, quantity: int, unit_cost: Decimal) -> Decimal | None:
    line = item.revisions[-1].line(item, quantity) if item.revisions else None
    if line is None or not is_same_cost(unit_cost, line.tier.unit_cost):
        return None
    terms = QuoteTerms(**line.revision.quotation.model_dump(include={"incoterm", "named_place", "currency"}))
    if not draft.terms.same_price_basis_as(terms):
        return None
    return next(tier.unit_price for tier in line.revision.quoted(item).tiers if tier.quantity == quantity)
