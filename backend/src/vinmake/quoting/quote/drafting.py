"""Drafts an RFQ's quotation from its approved costs, and keeps what the manager settled before."""

from collections.abc import Collection
from decimal import Decimal

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import Message, say
from brain_contracts.quotation import Party, UnquotedItem
from vinmake.cutmake.history import last_revision_for
from vinmake.cutmake.rates import QuotingRates, margin_rule
from vinmake.cutmake.records import CostVersion, Item, Rfq
from vinmake.cutmake.rfqs import number_quotation
from vinmake.cutmake.specs import Bom, ItemSpec
from vinmake.db.base import today
from vinmake.quoting.figures import Sourced
from vinmake.quoting.quote.cartons import packing_of
from vinmake.quoting.quote.draft import ROUTE_TERMS, QuoteDraft, QuoteItem, QuoteTerms, QuoteTier
from vinmake.quoting.quote.hs_codes import propose_hs_code
from vinmake.quoting.quote.past import past_prices
from vinmake.quoting.quote.route import follow_route
from vinmake.quoting.quote.stationery import Stationery
from vinmake.quoting.quote.terms import propose_terms
from vinmake.runtime.settings import Company


def draft_quote(db: Session, rfq: Rfq, earlier: QuoteDraft | None) -> QuoteDraft:
    assert rfq.client is not None
    company, standing = Company.load(db), QuotingRates.load(db)
    costed = [(item, item.cost) for item in rfq.items if item.cost]
    lead_days = max(filter(None, (cost.content.material_lead_days for _, cost in costed)), default=None)
    terms, sources = propose_terms(db, rfq, company.currency, standing, lead_days)
    draft = QuoteDraft(
        rfq_id=rfq.id,
        number=number_quotation(db, rfq, today().year),
        revision=len(rfq.revisions) + 1,
        issued_on=today(),
        seller=Party(
            name=company.name, address=company.address, contact=f"{rfq.owner.name} · {rfq.owner.address}"
        ),
        letterhead=Stationery.load(db).letterhead,
        buyer=Party(
            name=rfq.client.name,
            address=rfq.client.address,
            contact=rfq.request.sender.name if rfq.request.sender else "",
        ),
        cost_currency=company.currency,
        terms=terms,
        sources=sources,
        ship_by=rfq.request.terms.ship_by,
        material_lead_days=lead_days,
        margin_floor=standing.margin_floor,
        items=[_item(db, item, cost) for item, cost in costed],
        unquoted=[
            _unquoted(item) for item in rfq.items if not item.cost and (item.declined or not item.outcome)
        ],
    )
    draft.keep_margins = any(item.margin.value is None for item in draft.items)
    if earlier:
        _keep_edits(draft, earlier)
    follow_route(db, draft, newest=True)
    return draft


def _item(db: Session, item: Item, cost: CostVersion) -> QuoteItem:
    assert item.bom is not None
    spec, approved = item.spec, cost.content
    margin, commission = Sourced(), Sourced(value=Decimal(0), source=say("source.no_commission"))
    if rule := margin_rule(db, item.rfq.client_id, cost.category):
        scope = f"{'client' if rule.client_id else 'any'}_{'category' if rule.category else 'any'}"
        source = say("source.margin_rule", scope=scope, name=rule.set_by)
        margin = Sourced(value=rule.margin, source=source)
        if rule.commission:
            commission = Sourced(value=rule.commission, source=source)
    if approved.commission is not None:
        commission = Sourced(value=approved.commission, source=say("source.cost_card", name=cost.approved_by))
    elif not commission.value:
        commission = _last_commission(db, item.rfq, cost.category) or commission
    cloth = _main_cloth(item.bom.content)
    return QuoteItem(
        id=item.id,
        cost_id=cost.id,
        style_ref=spec.style_ref,
        description=spec.description,
        category=cost.category,
        fabric=_fabric(cloth),
        includes=approved.includes,
        buyer_supplies=approved.buyer_supplies,
        size_ratio=spec.size_ratio,
        assumptions=_assumptions(spec, item.bom.content),
        target_price=spec.target_price,
        target_currency=spec.target_currency,
        margin=margin,
        commission=commission,
        charges=approved.sheet.share_of_price,
        hs=propose_hs_code(cost.category, spec.description, cloth),
        packing=packing_of(
            item.bom.content, say("source.bom", version=item.bom.number, name=item.bom.approved_by)
        ),
        tiers=[QuoteTier(id=tier.quantity, cost=tier) for tier in approved.tiers],
        history=past_prices(db, item.rfq, cost),
    )


def _last_commission(db: Session, rfq: Rfq, category: str) -> Sourced | None:
    """Only a guess: the agent of one order may have no part in the next."""
    last = last_revision_for(db, rfq)
    if last is None or not any(line.commission for line in last.lines):
        return None
    kindred = [line for line in last.lines if line.cost.category == category]
    share = max(line.commission for line in kindred or last.lines)
    source = say("source.last_quotation", number=last.quotation.number)
    return Sourced(value=share, source=source, guess=True) if share else None


def _main_cloth(bom: Bom) -> BomLine:
    return next(line for line in bom.lines if line.kind == "main_fabric")


def _fabric(cloth: BomLine) -> str:
    """From the cloth's own fields. Its free description may name a mill, which is not for the buyer's PDF."""
    weight = f"{cloth.gsm:.0f} g/m²" if cloth.gsm else None
    return ", ".join(filter(None, [cloth.composition, weight]))


def _assumptions(spec: ItemSpec, bom: Bom) -> list[Message]:
    assumptions = []
    if not spec.files:
        assumptions.append(say("assumption.no_pack"))
    elif all(line.origin == "template" for line in bom.lines):
        assumptions.append(say("assumption.no_materials"))
    if spec.quantity_assumed:
        assumptions.append(say("assumption.quantity"))
    return assumptions


def _unquoted(item: Item) -> UnquotedItem:
    reason = "declined" if item.declined else "to_follow"
    return UnquotedItem(style_ref=item.spec.style_ref, description=item.spec.description, reason=reason)


def _keep_edits(draft: QuoteDraft, earlier: QuoteDraft) -> None:
    _keep_terms(draft, earlier, QuoteTerms.model_fields.keys() - ROUTE_TERMS)
    was_approved = earlier.revision != draft.revision
    draft.rates = [rate for rate in earlier.rates if rate.typed and not (rate.keep and was_approved)]
    same_route = draft.terms.same_route_as(earlier.terms)
    if same_route:
        _keep_terms(draft, earlier, ROUTE_TERMS)
        draft.country = earlier.country
        if earlier.zone_chosen_by:
            draft.zone, draft.zone_chosen_by = earlier.zone, earlier.zone_chosen_by
    items = {item.id: item for item in draft.items}
    for before in earlier.items:
        if item := items.get(before.id):
            item.margin = item.margin.unless_settled(before.margin)
            item.commission = item.commission.unless_settled(before.commission)
            _keep_garment_facts(item, before)
            if same_route:
                _keep_route_figures(item, before, draft.terms.same_price_basis_as(earlier.terms))


def _keep_terms(draft: QuoteDraft, earlier: QuoteDraft, fields: Collection[str]) -> None:
    for field, value in earlier.terms:
        if field in fields and earlier.is_persons(field):
            setattr(draft.terms, field, value)
            draft.sources[field] = earlier.sources[field]


def _keep_garment_facts(item: QuoteItem, earlier: QuoteItem) -> None:
    for name, figure in earlier.packing:
        if figure.settled_by:
            setattr(item.packing, name, figure)
    # Another cloth may fall under another code.
    if earlier.hs.confirmed_by and (item.category, item.fabric) == (earlier.category, earlier.fabric):
        item.hs = earlier.hs


def _keep_route_figures(item: QuoteItem, earlier: QuoteItem, same_price_basis: bool) -> None:
    item.duty = earlier.duty
    tiers = {tier.id: tier for tier in item.tiers}
    for before in earlier.tiers:
        if tier := tiers.get(before.id):
            tier.freight, tier.destination = before.freight, before.destination
            if same_price_basis:
                tier.override = before.override
