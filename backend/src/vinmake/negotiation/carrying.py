"""Carries a plan onto the later cards, once. After that they are their approvers' to edit."""

from decimal import Decimal
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.findings import Findings
from brain_contracts.messages import BrainError, say
from brain_contracts.questions import Question
from vinmake.costing.price import selling_price
from vinmake.cutmake.plans import PlannedItem
from vinmake.cutmake.records import Item, Revision, RevisionPlan, Rfq
from vinmake.cutmake.rfqs import get_item, get_rfq
from vinmake.negotiation.margins import is_same_cost, margin_kept
from vinmake.quoting.bom.card import BomDraft
from vinmake.quoting.cost import edits as cost_edits
from vinmake.quoting.cost.draft import CostDraft
from vinmake.quoting.exchange import worth
from vinmake.quoting.figures import Sourced
from vinmake.quoting.quote import edits as quote_edits
from vinmake.quoting.quote.draft import QuoteDraft, QuoteItem, QuoteTerms, QuoteTier
from vinmake.quoting.quote.drafting import draft_quote
from vinmake.quoting.quote.prices import pricing_for

_PLANNED = "source.planned"
_CARRIED = ("source.held", "source.same_margin")


def plan_bom(item: Item, draft: BomDraft) -> None:
    """A change that was asked for in words is in no pack, so a person must make it."""
    for plan in item.rfq.open_plans:
        if note := plan.content.items.get(item.id, PlannedItem()).note:
            asked = say("negotiation.change_the_bom", note=note, plan=plan.number)
            if all(question.message != asked for question in draft.questions):
                draft.questions.append(Question(message=asked))


def plan_cost(db: Session, item: Item, draft: CostDraft, earlier: CostDraft | None) -> None:
    for plan in (each for each in item.rfq.open_plans if not earlier or each.number > earlier.plans_taken):
        swaps = plan.content.items.get(item.id, PlannedItem()).swaps
        for line in (each for each in draft.lines if each.id in swaps):
            pick = cost_edits.PickPrice(op="pick_price", id=line.id, material_id=swaps[line.id])
            cost_edits.apply_edit(db, draft, pick, _author(plan))
    draft.plans_taken = len(item.rfq.plans)


def planned_quotation(db: Session, rfq: Rfq, earlier: QuoteDraft | None) -> QuoteDraft:
    plan = next(reversed(rfq.open_plans), None)
    is_news = plan is not None and (earlier is None or plan.number > earlier.plans_taken)
    drafted_before = {item.id for item in earlier.items} if earlier else set()
    draft = draft_quote(db, rfq, earlier and _with_alternatives(rfq, earlier))
    draft.plans_taken = len(rfq.plans)
    if plan and is_news:
        _set_terms(db, rfq, draft, plan)
        # One order's concession must not become the client's rule.
        draft.keep_margins = False
    for item in draft.items:
        for tier in item.tiers:
            is_carried = _source_of(tier) in _CARRIED
            if plan and (is_news or item.id not in drafted_before):
                is_carried = _take_planned_price(db, draft, item, tier, plan)
            if is_carried:
                tier.override = _carried_price(db, draft, item, tier)
    return draft


def warn_of_rises(db: Session, draft: QuoteDraft, found: Findings) -> None:
    rfq = get_rfq(db, draft.rfq_id)
    for item in draft.items if len(rfq.revisions) < draft.revision else []:
        for tier in item.tiers:
            quoted = _quoted_price(get_item(db, item.id), draft, tier.id)
            if quoted and tier.price and tier.price.unit_price > quoted:
                risen = say("negotiation.risen", style=item.label, quantity=tier.id, price=quoted)
                found.warn(risen, f"{item.id}:{tier.id}")


def _author(plan: RevisionPlan) -> Person:
    return Person(
        id=plan.id, name=plan.approved_by, email="", roles=["manager"], language="en", sees_costs=True
    )


def _with_alternatives(rfq: Rfq, earlier: QuoteDraft) -> QuoteDraft:
    """A new alternative starts with the first style's margin, commission, carton and duty."""
    items: dict[UUID | None, QuoteItem] = {item.id: item for item in earlier.items}
    for item in rfq.items:
        if item.id not in items and (first := items.get(item.alternative_of)):
            tiers = [tier.model_copy(update={"override": Sourced()}) for tier in first.tiers]
            items[item.id] = first.model_copy(update={"id": item.id, "tiers": tiers}).model_copy(deep=True)
    return earlier.model_copy(update={"items": [*items.values()]})


def _set_terms(db: Session, rfq: Rfq, draft: QuoteDraft, plan: RevisionPlan) -> None:
    values, last = plan.content.terms.model_dump(), rfq.revisions[-1]
    if not last.is_imported:
        standing = {name for name in ("deposit", "payment_terms", "language") if not draft.is_persons(name)}
        values |= last.quotation.model_dump(include=standing)
        values["lead_time_days"] = draft.terms.lead_time_days or last.quotation.lead_time_days
    values["named_place"] = values["named_place"] or (
        draft.terms.named_place if values["incoterm"] == draft.terms.incoterm else ""
    )
    edit = quote_edits.SetQuoteTerms(op="set_terms", values=QuoteTerms(**values))
    quote_edits.apply_edit(db, draft, edit, _author(plan))


def _source_of(tier: QuoteTier) -> str | None:
    return tier.override.source.code if tier.override.source else None


def _take_planned_price(
    db: Session, draft: QuoteDraft, item: QuoteItem, tier: QuoteTier, plan: RevisionPlan
) -> bool:
    """Whether the last revision is left to set it. A price typed on this revision's own card stays."""
    if price := plan.content.items.get(item.id, PlannedItem()).prices.get(tier.id):
        source = say(_PLANNED, name=plan.approved_by)
        tier.override = Sourced(value=price, source=source, settled_by=plan.approved_by)
        return False
    quoted = _quoted_price(get_item(db, item.id), draft, tier.id)
    return tier.override.value in (None, quoted) or _source_of(tier) in (_PLANNED, *_CARRIED)


def _carried_price(db: Session, draft: QuoteDraft, item: QuoteItem, tier: QuoteTier) -> Sourced:
    """The same cost keeps its price, and another keeps its margin. No figure where the margin gives that."""
    record = get_item(db, item.id)
    record = get_item(db, record.alternative_of) if record.alternative_of and not record.revisions else record
    if not record.revisions:
        return Sourced()
    last = record.revisions[-1]
    nearest = min((each.quantity for each in last.quoted(record).tiers), key=lambda each: abs(each - tier.id))
    line, price = last.line(record, nearest), _quoted_price(record, draft, tier.id)
    source = say("source.held", revision=last.number)
    if line and not (price and is_same_cost(tier.cost.unit_cost, line.tier.unit_cost)):
        price = _price_at(draft, item, tier, margin_kept(line))
        source = say("source.same_margin", revision=last.number)
    if price is None or price == _price_at(draft, item, tier, item.margin.value):
        return Sourced()
    return Sourced(value=price, source=source, settled_by=last.approved_by)


def _price_at(draft: QuoteDraft, item: QuoteItem, tier: QuoteTier, margin: Decimal | None) -> Decimal | None:
    pricing = pricing_for(draft, item, tier).model_copy(update={"margin": margin, "unit_price": None})
    rates = worth(draft.cost_currency, draft.rates)
    try:
        return selling_price(tier.cost.unit_cost, tier.id, draft.cost_currency, rates, pricing).unit_price
    except BrainError:
        return None


def _quoted_price(item: Item, draft: QuoteDraft, quantity: int) -> Decimal | None:
    """On the draft's terms."""
    last: Revision | None = next(reversed(item.revisions), None)
    if last is None:
        return None
    terms = QuoteTerms(**last.quotation.model_dump(include={"incoterm", "named_place", "currency"}))
    prices = {tier.quantity: tier.unit_price for tier in last.quoted(item).tiers}
    return prices.get(quantity) if draft.terms.same_price_basis_as(terms) else None
