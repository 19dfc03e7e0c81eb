"""Two revisions side by side, with each difference in price split by its cause."""

from decimal import Decimal
from typing import Literal
from uuid import UUID

from brain_contracts.base import Contract, Number
from brain_contracts.quotation import BuyerQuotation, QuotedTier
from vinmake.costing.arithmetic import precise, without_residue
from vinmake.costing.cost import true_cost
from vinmake.costing.money import exchange
from vinmake.cutmake.exchange_rates import equal_worth
from vinmake.cutmake.records import Item, QuotationLine, Revision

Cause = Literal["quantity", "materials", "labour", "extras", "margin", "terms", "exchange"]


class ComparedTier(Contract):
    item_id: UUID
    label: str
    before: QuotedTier | None
    """The same quantity or, for a new one, the nearest. For an alternative it is the first style's."""
    after: QuotedTier | None
    difference: Number | None = None
    """In the later revision's currency, at its exchange rate."""
    causes: dict[Cause, Number] = {}
    """They add up to the difference. Empty for those who do not see costs."""


class ComparedRevisions(Contract):
    before: BuyerQuotation
    after: BuyerQuotation
    tiers: list[ComparedTier]


def compare(before: Revision, after: Revision, with_causes: bool) -> ComparedRevisions:
    items, rows = {item.id: item for item in after.rfq.items}, []
    for item in items.values():
        former = item if before in item.revisions or not item.alternative_of else items[item.alternative_of]
        old = before.quoted(former).tiers if before in former.revisions else []
        new = after.quoted(item).tiers if after in item.revisions else []
        pairs = [
            (min(old, key=lambda each: abs(each.quantity - tier.quantity), default=None), tier)
            for tier in new
        ]
        left = [(tier, None) for tier in old if former is item and all(tier is not each for each, _ in pairs)]
        for was, now in (*pairs, *left):
            row = ComparedTier(item_id=item.id, label=item.spec.label, before=was, after=now)
            if was and now:
                _explain(row, (before, former, was), (after, item, now))
                row.causes = row.causes if with_causes else {}
            rows.append(row)
    return ComparedRevisions(before=before.quotation, after=after.quotation, tiers=rows)


def _explain(row: ComparedTier, *sides: tuple[Revision, Item, QuotedTier]) -> None:
    old, new = (revision.line(item, tier.quantity) for revision, item, tier in sides)
    (before, _, was), (after, _, now) = sides
    if old and new and old.currency == new.currency:
        causes = _causes(old, was.unit_price, new, now.unit_price)
        row.causes = {cause: round(amount, 4) for cause, amount in causes.items() if round(amount, 4)}
        row.difference = round(sum(causes.values(), Decimal(0)), 4) or Decimal(0)
    elif before.quotation.currency == after.quotation.currency:
        row.difference = now.unit_price - was.unit_price


@precise
def _causes(old: QuotationLine, was: Decimal, new: QuotationLine, now: Decimal) -> dict[Cause, Decimal]:
    """A change in cost carries the old markup with it, so `margin` is only what the manager gave or took."""
    old_rate, new_rate = _rate(old), _rate(new)
    before, resized, after = _parts(old, old), _parts(old, new), _parts(new, new)
    markup = old.fob_price / old.tier.unit_cost
    causes: dict[Cause, Decimal] = {"quantity": (sum(resized.values()) - sum(before.values())) * markup}
    causes |= {part: (after[part] - resized[part]) * markup for part in after}
    causes["margin"] = new.fob_price - new.tier.unit_cost * markup
    causes["terms"] = (now / new_rate - new.fob_price) - (was / old_rate - old.fob_price)
    causes = {cause: amount * new_rate for cause, amount in causes.items()}
    if old.revision.quotation.currency == new.revision.quotation.currency:
        causes["exchange"] = was / old_rate * (new_rate - old_rate)
    return {cause: without_residue(amount) for cause, amount in causes.items()}


def _rate(line: QuotationLine) -> Decimal:
    rates = equal_worth(line.currency, line.revision.rates)
    return exchange(Decimal(1), line.currency, line.revision.quotation.currency, rates)


def _parts(sheet_of: QuotationLine, order_of: QuotationLine) -> dict[Cause, Decimal]:
    cost = true_cost(sheet_of.cost.content.sheet.model_copy(update={"colours": order_of.tier.colours}))
    materials = cost.materials.per_garment + cost.moq.per_garment + cost.defect.per_garment
    labour = cost.labour.per_garment
    return {"materials": materials, "labour": labour, "extras": cost.unit_cost - materials - labour}
