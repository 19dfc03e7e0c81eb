"""Each record's workbook, with its file name."""

import re
from decimal import ROUND_FLOOR, Decimal

from sqlalchemy.orm import Session

from brain_contracts.messages import ConflictError, Language, say
from vinmake.cutmake.rates import margin_rule
from vinmake.cutmake.records import CostVersion, Item, Revision
from vinmake.cutmake.specs import CostedTier
from vinmake.exports.bom import bom_workbook
from vinmake.exports.cost import Tier, cost_workbook
from vinmake.exports.quotation import quotation_workbook
from vinmake.wording import render

File = tuple[bytes, str]


def bom_file(item: Item, language: Language) -> File:
    if (bom := item.bom) is None:
        raise ConflictError(say("export.no_bom", style=item.spec.label))
    title = say("export.bom_title", style=item.spec.label, version=bom.number, name=bom.approved_by)
    content = bom_workbook(render(title, language), bom.content, item.spec.order.tiers, language)
    return content, _name(item, f"BOM-v{bom.number}")


def cost_file(db: Session, item: Item, language: Language) -> File:
    if (cost := item.cost) is None:
        raise ConflictError(say("export.no_cost", style=item.spec.label))
    title = say("export.cost_title", style=item.spec.label, version=cost.number, name=cost.approved_by)
    tiers = [_tier(db, cost, tier) for tier in cost.content.tiers]
    content = cost_workbook(render(title, language), cost.content.sheet, tiers, language)
    return content, _name(item, f"cost-v{cost.number}")


def quotation_file(revision: Revision) -> File:
    quotation = revision.quotation
    later = f"-R{quotation.revision}" if quotation.revision > 1 else ""
    return quotation_workbook(quotation), f"{_plain(quotation.number)}{later}.xlsx"


def _tier(db: Session, cost: CostVersion, tier: CostedTier) -> Tier:
    """With the margin that was last quoted on this cost or, before any quotation, the client's rule."""
    rfq = cost.item.rfq
    for revision in reversed(rfq.revisions):
        for line in revision.lines:
            if line.cost_id == cost.id and line.tier.quantity == tier.quantity:
                # From the FOB price, since the achieved margin is that of the quotation's own incoterm.
                paid_away = line.commission + cost.content.sheet.share_of_price
                margin = 1 - paid_away - tier.unit_cost / line.fob_price
                return Tier(tier.colours, margin.quantize(Decimal("1e-12"), ROUND_FLOOR), line.commission)
    rule = margin_rule(db, rfq.client_id, cost.category)
    commission = cost.content.commission
    if commission is None:
        commission = rule.commission if rule else Decimal(0)
    return Tier(tier.colours, rule.margin if rule else None, commission)


def _name(item: Item, kind: str) -> str:
    style = item.spec.style_ref or f"RFQ-{item.rfq.number}-{item.position}"
    return f"{_plain(style)}-{kind}.xlsx"


def _plain(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", name)[:60]
