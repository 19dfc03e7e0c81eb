"""Writes an approved quotation as a revision, and keeps its terms as the start of the next."""

from decimal import Decimal

from sqlalchemy.orm import Session

from brain_contracts.provenance import FileRef
from vinmake.cutmake.locks import RATES_LOCK
from vinmake.cutmake.rates import QuotingRates, keep_margin_rule, margin_rule
from vinmake.cutmake.records import QuotationLine, Revision, Rfq
from vinmake.cutmake.rfqs import get_rfq
from vinmake.db.database import lock
from vinmake.quoting.exchange import keep_typed_rates, rates_used
from vinmake.quoting.quote.buyer_view import buyer_view
from vinmake.quoting.quote.draft import HANDED_OVER_HERE, QuoteDraft
from vinmake.quoting.quote.prices import pricing_for
from vinmake.runtime.files import release_files


def record_revision(db: Session, draft: QuoteDraft, pins: dict[str, str], pdf: FileRef, by: str) -> Revision:
    lock(db, RATES_LOCK)
    rfq = get_rfq(db, draft.rfq_id)
    assert rfq.client is not None
    revision = Revision(
        rfq=rfq,
        number=draft.revision,
        approved_by=by,
        pins=pins,
        rates=rates_used(draft.rates),
        quotation=buyer_view(draft),
        pdf=pdf,
        lines=_lines(draft),
    )
    db.add(revision)
    release_files(db, [pdf])
    # The RFQ's client may have been changed after costing, and is then confirmed by this approval.
    rfq.client.confirmed_by = rfq.client.confirmed_by or by
    keep_typed_rates(db, draft.rates)
    _keep_usual_terms(db, draft)
    if draft.keep_margins:
        _keep_margins(db, rfq, draft)
    return revision


def _lines(draft: QuoteDraft) -> list[QuotationLine]:
    return [
        QuotationLine(
            cost_id=item.cost_id,
            tier=tier.cost,
            currency=draft.cost_currency,
            fob_price=tier.fob_price,
            margin=tier.price.achieved_margin,
            commission=item.commission.value,
            pricing=pricing_for(draft, item, tier),
        )
        for item in draft.items
        for tier in item.tiers
        if tier.price
    ]


def _keep_usual_terms(db: Session, draft: QuoteDraft) -> None:
    """Only what the factory lacked, so that one order's special terms do not become the usual ones."""
    standing, terms = QuotingRates.load(db), draft.terms
    production_days = (terms.lead_time_days or 0) - (draft.material_lead_days or 0)
    if standing.production_days is None and production_days > 0:
        standing.production_days = production_days
    if standing.vat is None and terms.domestic:
        standing.vat = terms.vat
    if terms.incoterm in HANDED_OVER_HERE:
        standing.own_places.setdefault(terms.incoterm, terms.named_place.strip())
    standing.save(db)


def _keep_margins(db: Session, rfq: Rfq, draft: QuoteDraft) -> None:
    for item in draft.items:
        if (by := item.margin.settled_by) and item.margin.value is not None:
            # This order's commission is its own. The new rule carries on only a standing one.
            rule = margin_rule(db, rfq.client_id, item.category)
            commission = rule.commission if rule else Decimal(0)
            keep_margin_rule(db, rfq.client_id, item.category, item.margin.value, commission, by)
