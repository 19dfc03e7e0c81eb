"""The figures from which a model explains a flagged cost. It is left no sum to do."""

from decimal import Decimal
from statistics import median

from vinmake.quoting.cost.draft import CostDraft, CostFlag
from vinmake.quoting.explanations import Facts, money, percent

_MOST_LINES = 4
_MOST_PAST = 5


def cost_facts(draft: CostDraft) -> Facts | None:
    flags = [flag for flag in draft.flags if flag.comparison.flagged]
    if not flags:
        return None
    return {
        "category": draft.category,
        "currency": draft.currency,
        "quantity": draft.tiers[0].quantity,
        "usual_quantity": round(median(past.quantity for past in draft.history)),
        "flags": [_flag(draft, flag) for flag in flags],
        "latest_past_styles": [
            {"style": past.label, "quantity": past.quantity, "cost": money(past.unit_cost)}
            for past in draft.history[:_MOST_PAST]
        ],
    }


def _flag(draft: CostDraft, flag: CostFlag) -> Facts:
    comparison, costed = flag.comparison, draft.tiers[0].lines
    usual = comparison.typical or Decimal(0)
    lines = [line for line in draft.lines if line.part == flag.part and line.id in costed]
    lines.sort(key=lambda line: costed[line.id].per_garment, reverse=True)
    return {
        "part": flag.part or "whole cost",
        "verdict": comparison.verdict,
        "per_garment": money(flag.value),
        "usual": money(usual),
        "gap": money(flag.value - usual),
        "gap_share": percent(comparison.difference),
        "past_styles_compared": comparison.priors,
        "dearest_lines": [
            {
                "material": line.material.component,
                "per_garment": money(costed[line.id].per_garment),
                "consumption": f"{(line.consumption.value or Decimal(0)).normalize():f} {line.unit}",
                "price": f"{money(price.offer.amount)} {price.offer.currency} per {price.offer.per}",
            }
            for line in lines[:_MOST_LINES]
            if (price := line.price) and not line.buyer_supplied_by
        ],
    }
