"""Writes an approved cost, with all that the manager asked to keep."""

from decimal import Decimal

from sqlalchemy.orm import Session

from vinmake.cutmake.clients import get_client
from vinmake.cutmake.locks import RATES_LOCK
from vinmake.cutmake.price_book import keep_price
from vinmake.cutmake.rates import FOB_CHARGES, CostingRates, Overhead
from vinmake.cutmake.rfqs import approve_cost, approve_spec, get_item
from vinmake.cutmake.specs import ApprovedCost, CostedTier
from vinmake.db.database import lock
from vinmake.quoting.cost.draft import CostDraft, TierCost
from vinmake.quoting.cost.matching import remember_prices
from vinmake.quoting.cost.totals import sheet_for
from vinmake.quoting.exchange import keep_typed_rates, rates_used


def record_cost(db: Session, draft: CostDraft, by: str) -> None:
    _keep_prices(db, draft, by)
    lock(db, RATES_LOCK)
    item = get_item(db, draft.item_id)
    assert item.rfq.client_id is not None
    if draft.new_client and draft.new_client.confirmed_by:
        client = get_client(db, draft.new_client.client_id)
        client.name, client.address = draft.new_client.name, draft.new_client.address
        client.domestic, client.confirmed_by = draft.new_client.domestic, draft.new_client.confirmed_by
    remember_prices(db, item.rfq.client_id, draft, by)
    keep_typed_rates(db, draft.rates)
    _keep_standing_rates(db, draft)
    approve_spec(db, item, item.spec.model_copy(update={"order": draft.order}), by)
    approve_cost(db, item, _approved(draft), by)


def _keep_prices(db: Session, draft: CostDraft, by: str) -> None:
    for line in draft.lines:
        if (price := line.price) and price.keep:
            entry = keep_price(db, price.article, price.supplier, price.offer, price.settled_by or by)
            price.material_id, price.price_id = entry.material_id, entry.price_id


def _keep_standing_rates(db: Session, draft: CostDraft) -> None:
    standing = CostingRates.load(db)
    for line in draft.lines:
        # A typical allowance that was accepted for a new kind of material is not asked about again.
        if (waste := line.waste.to_keep()) and (draft.keep_rates or line.material.kind not in standing.waste):
            standing.waste[line.material.kind] = waste
    if draft.keep_rates:
        _replace_rates(standing, draft)
    standing.save(db)


def _replace_rates(standing: CostingRates, draft: CostDraft) -> None:
    if cost_per_minute := draft.cost_per_minute.to_keep():
        standing.cost_per_minute, standing.labour_currency = cost_per_minute, draft.labour_currency
    standing.efficiency = draft.efficiency.to_keep() or standing.efficiency
    standing.defect = draft.defect.to_keep() or standing.defect
    finance = standing.finance
    finance.annual_rate = draft.annual_rate.to_keep() or finance.annual_rate
    finance.days = draft.finance_days.to_keep() or finance.days
    finance.bank_charges = draft.bank_charges.to_keep() or finance.bank_charges
    for extra in draft.charged_extras:
        if extra.basis == "kg" or extra.basis == "stitches":
            continue
        if extra.id == FOB_CHARGES and (amount := extra.amount.to_keep()):
            overhead = Overhead(name=extra.name, amount=amount, currency=extra.currency, basis=extra.basis)
            standing.overheads[FOB_CHARGES] = overhead


def _approved(draft: CostDraft) -> ApprovedCost:
    prices = [line.price for line in draft.lines if line.price and not line.buyer_supplied_by]
    lead_times = [price.offer.lead_time_days for price in prices if price.offer.lead_time_days is not None]
    last_days = [price.offer.valid_until for price in prices if price.offer.valid_until]
    return ApprovedCost(
        sheet=sheet_for(draft, draft.order.tiers[0]),
        tiers=[_costed(draft, tier) for tier in draft.tiers],
        price_ids=[price.price_id for price in prices if price.price_id],
        rates=rates_used(draft.rates),
        commission=draft.commission.share.value if draft.commission else None,
        material_lead_days=max(lead_times, default=None),
        prices_valid_until=min(last_days, default=None),
        includes=[extra.process.name for extra in draft.charged_extras if extra.process],
        buyer_supplies=[line.material.component for line in draft.lines if line.buyer_supplied_by],
    )


def _costed(draft: CostDraft, tier: TierCost) -> CostedTier:
    fob_charges = tier.extras.get(FOB_CHARGES, Decimal(0)) * tier.quantity
    vary = any(
        extra.id == FOB_CHARGES and extra.basis not in ("order", "colour") for extra in draft.charged_extras
    )
    figures = tier.model_dump(include=set(CostedTier.model_fields))
    return CostedTier(**figures, fob_charges=fob_charges, fob_charges_vary=vary)
