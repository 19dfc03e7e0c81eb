"""The figures from which a model sets a price against past quotations. It is left no sum to do."""

from decimal import Decimal

from vinmake.quoting.explanations import Facts, money, percent
from vinmake.quoting.quote.draft import QuoteDraft, QuoteItem, QuoteTier

_MOST_PAST = 5


def price_facts(draft: QuoteDraft, item: QuoteItem) -> Facts | None:
    tiers = [facts for tier in item.tiers if (facts := _tier(tier))]
    if not tiers:
        return None
    quantity = item.tiers[0].id
    nearest = sorted(item.history, key=lambda past: (abs(past.tier.quantity - quantity), past.number))
    return {
        "style": item.label,
        "currency": draft.cost_currency,
        "tiers": tiers,
        "nearest_past_quotations": [
            {
                "style": past.label,
                "quantity": past.tier.quantity,
                "fob_price": money(past.fob_price),
                "cost": money(past.tier.unit_cost) if past.tier.unit_cost else "unknown",
                "margin": "unknown" if past.margin is None else percent(past.margin),
            }
            for past in nearest[:_MOST_PAST]
        ],
    }


def _tier(tier: QuoteTier) -> Facts | None:
    comparison = tier.comparison
    if not (tier.price and tier.fob_price and comparison and comparison.priors):
        return None
    usual = comparison.typical or Decimal(0)
    return {
        "quantity": tier.id,
        "fob_price": money(tier.fob_price),
        "cost": money(tier.cost.unit_cost),
        "margin": percent(tier.price.achieved_margin),
        "verdict": comparison.verdict,
        "usual": money(usual),
        "gap": money(tier.fob_price - usual),
        "gap_share": percent(comparison.difference),
        "past_styles_compared": comparison.priors,
        "drivers": [{"part": each.part, "gap": money(each.difference)} for each in tier.drivers],
    }
