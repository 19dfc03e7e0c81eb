"""What stops a quotation from being approved, and what the manager should know first."""

from datetime import timedelta
from decimal import Decimal

from sqlalchemy.orm import Session

from brain_contracts.findings import Findings
from brain_contracts.messages import say
from vinmake.costing.incoterms import missing_figures
from vinmake.cutmake.price_book import has_newer_prices
from vinmake.cutmake.records import CostVersion
from vinmake.db.base import today
from vinmake.quoting.exchange import check_rates
from vinmake.quoting.quote.draft import QuoteDraft, QuoteItem, QuoteTier
from vinmake.quoting.quote.prices import terms_for
from vinmake.quoting.quote.route import check_route


def check(db: Session, draft: QuoteDraft) -> Findings:
    found = Findings()
    _check_terms(draft, found)
    check_rates(db, draft.cost_currency, draft.rates, found)
    check_route(db, draft, found)
    for item in draft.items:
        if item.commission.guess:
            found.block(say("quote.commission_guessed", style=item.label), str(item.id))
        for tier in item.tiers:
            _check_tier(draft, item, tier, found)
        cost = db.get_one(CostVersion, item.cost_id).content
        if cost.prices_valid_until and cost.prices_valid_until < today():
            expired = say("quote.price_expired", style=item.label, date=cost.prices_valid_until)
            found.warn(expired, str(item.id))
        if has_newer_prices(db, cost.price_ids):
            found.warn(say("quote.newer_prices", style=item.label), str(item.id))
    # What several tiers lack is named once.
    found.blockers = [
        blocker for index, blocker in enumerate(found.blockers) if blocker not in found.blockers[:index]
    ]
    for left in draft.unquoted:
        if left.reason == "to_follow":
            found.warn(say("quote.to_follow", style=left.style_ref or left.description))
    return found


def _check_terms(draft: QuoteDraft, found: Findings) -> None:
    terms = draft.terms
    if not terms.named_place.strip():
        found.block(say("quote.no_place", incoterm=terms.incoterm), "named_place")
    if terms.lead_time_days is None:
        found.block(say("quote.no_lead_time"), "lead_time_days")
    elif draft.material_lead_days and terms.lead_time_days <= draft.material_lead_days:
        found.warn(say("quote.lead_time_short", days=draft.material_lead_days), "lead_time_days")
    elif draft.ship_by and today() + timedelta(days=terms.lead_time_days) > draft.ship_by:
        found.warn(say("quote.misses_ship_date", date=draft.ship_by), "lead_time_days")
    if terms.domestic and terms.vat is None:
        found.block(say("quote.no_vat"), "vat")
    if draft.issued_on + timedelta(days=terms.valid_days) <= today():
        found.block(say("quote.dated_too_early", date=draft.issued_on), "issued_on")
    elif draft.issued_on < today():
        found.warn(say("quote.dated_earlier", date=draft.issued_on), "issued_on")


def _check_tier(draft: QuoteDraft, item: QuoteItem, tier: QuoteTier, found: Findings) -> None:
    names, target = {"style": item.label, "quantity": tier.id}, f"{item.id}:{tier.id}"
    missing = missing_figures(terms_for(draft, item, tier))
    for figure in missing:
        if figure == "freight" and draft.zone:
            found.block(say("quote.no_carton", style=item.label), f"{item.id}:carton")
        elif figure == "duty" and item.hs.confirmed_by and draft.import_country:
            unlisted = {"code": item.hs.code, "country": draft.import_country}
            found.block(say("quote.duty_unlisted", style=item.label, **unlisted), str(item.id))
        elif figure in ("freight", "destination"):
            found.block(
                say("quote.tier_needs", figure=figure, incoterm=draft.terms.incoterm, **names), target
            )
        elif figure == "duty":
            found.block(say("quote.no_duty", style=item.label), str(item.id))
        else:
            found.block(say("quote.terms_need", figure=figure, incoterm=draft.terms.incoterm), figure)
    if item.margin.value is None and tier.override.value is None:
        found.block(say("quote.no_margin", style=item.label), str(item.id))
    # A missing figure or rate has been named above, in the card's own words.
    elif tier.problem and not missing and tier.problem.code != "costing.no_rate":
        found.block(tier.problem, target if tier.override.value else str(item.id))
    if tier.price:
        _warn_of_price(draft, tier, tier.price.achieved_margin, names, target, found)


def _warn_of_price(
    draft: QuoteDraft,
    tier: QuoteTier,
    margin: Decimal,
    names: dict[str, object],
    target: str,
    found: Findings,
) -> None:
    if margin < 0:
        found.warn(say("quote.loss", **names), target)
    elif margin < draft.margin_floor:
        found.warn(
            say("quote.below_floor", margin=_percent(margin), floor=_percent(draft.margin_floor), **names),
            target,
        )
    if tier.comparison and tier.comparison.flagged and tier.comparison.difference:
        gap = {"percent": _percent(abs(tier.comparison.difference)), **names}
        high = tier.comparison.verdict == "high"
        found.warn(say("quote.above_usual", **gap) if high else say("quote.below_usual", **gap), target)


def _percent(share: Decimal) -> str:
    return f"{share * 100:.1f}".removesuffix(".0")
