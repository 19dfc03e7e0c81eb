"""Turns a cost draft into costing sheets, and writes their results back. The arithmetic is `costing`'s."""

import hashlib
from contextlib import suppress
from decimal import Decimal

from brain_contracts.messages import BrainError, say
from vinmake.costing.arithmetic import add_up
from vinmake.costing.cost import MaterialCost, TrueCost, cost_labour, cost_material, cost_materials, true_cost
from vinmake.costing.extras import cost_extra
from vinmake.costing.history import check_anomaly
from vinmake.costing.money import Rates
from vinmake.costing.sheet import (
    CostSheet,
    EfficiencyStep,
    Extra,
    Finance,
    Labour,
    MaterialLine,
    ProcessMeasures,
)
from vinmake.costing.units import convert
from vinmake.cutmake.specs import CostPart
from vinmake.quoting.cost.draft import CostDraft, CostFlag, CostLine, ExtraLine, LinePrice, TierCost
from vinmake.quoting.cost.facts import cost_facts
from vinmake.quoting.exchange import worth

_MATERIAL_PARTS: tuple[CostPart, ...] = ("main_fabric", "other_fabrics", "trims", "packaging")


def recalculate(draft: CostDraft) -> None:
    draft.problem = None
    for line in draft.lines:
        line.problem = None
    draft.tiers = [_cost_tier(draft, quantity) for quantity in draft.order.tiers]
    draft.flags = _flags(draft)
    draft.explanation = draft.explanation and draft.explanation.if_still_about(cost_facts(draft))


def sheet_for(draft: CostDraft, quantity: int) -> CostSheet:
    return CostSheet(
        currency=draft.currency,
        rates=worth(draft.currency, draft.rates),
        colours=draft.order.colours_at(quantity),
        materials=[material_line(line, line.price) for line in draft.lines],
        defect=draft.defect.value or Decimal(0),
        labour=_labour(draft),
        extras=[extra_line(extra) for extra in draft.charged_extras],
        finance=_finance(draft),
    )


def material_line(line: CostLine, price: LinePrice | None) -> MaterialLine:
    needed = MaterialLine(
        name=line.material.component,
        consumption=line.consumption.value,
        unit=line.unit,
        waste=line.waste.value or Decimal(0),
        shrink_length=line.shrink_length.value or Decimal(0),
        shrink_width=line.shrink_width.value or Decimal(0),
        buyer_supplied=bool(line.buyer_supplied_by),
    )
    if price is None or needed.buyer_supplied:
        return needed
    offer = price.offer
    bought = {
        "price": offer.amount,
        "currency": offer.currency,
        "per": offer.per,
        "moq": offer.moq,
        "order_moq": offer.order_moq,
        "moq_policy": offer.moq_policy,
        "moq_fee": offer.moq_fee,
        "breaks": offer.breaks,
        "per_colour": offer.per_colour,
        "pack": _pack_size(line, price),
        "article": hashlib.sha256(f"{price.article.identity}{offer.model_dump_json()}".encode()).hexdigest(),
        "gsm": price.article.gsm or line.material.gsm,
        "width_cm": price.article.width_cm or line.material.width_cm,
    }
    return needed.model_copy(update=bought)


def _pack_size(line: CostLine, price: LinePrice) -> Decimal | None:
    offer = price.offer
    # A BOM gives each garment its share of a carton, which must not be shared out a second time.
    if line.material.kind == "carton" and offer.per == "carton" and (line.consumption.value or 0) < 1:
        return Decimal(1)
    if offer.pack is None:
        return None
    size = convert(offer.pack, offer.pack_unit or line.unit, line.unit)
    if size is None:
        names = {"material": line.material.component, "unit": line.unit, "per": offer.pack_unit}
        raise BrainError(say("costing.unlike_units", **names))
    return size


def _cost_tier(draft: CostDraft, quantity: int) -> TierCost:
    colours, rates = draft.order.colours_at(quantity), worth(draft.currency, draft.rates)
    tier = TierCost(quantity=quantity, colours=colours, lines={}, extras={}, labour=None)
    tier.efficiency = draft.efficiency_at(quantity)
    try:
        cost = None if draft.defect.value is None else true_cost(sheet_for(draft, quantity))
    except BrainError as error:
        cost, draft.problem = None, error.message
    if cost:
        tier.lines = {line.id: costed for line, costed in zip(draft.lines, cost.lines, strict=True)}
    else:
        tier.lines = _cost_lines(draft, colours, rates)
    tier.parts = _known_parts(draft, tier)
    # The card's check names each figure that these lack, and the total below is withheld until it is given.
    with suppress(BrainError):
        tier.labour = cost_labour(_labour(draft), draft.currency, rates, quantity)
    whole = len(tier.lines) == len(draft.lines)
    materials = add_up(line.per_garment for line in tier.lines.values()) if whole else None
    for extra in draft.charged_extras:
        with suppress(BrainError):
            tier.extras[extra.id] = cost_extra(extra_line(extra), colours, draft.currency, rates, materials)
    if cost:
        _add_total(draft, tier, cost)
    return tier


def _cost_lines(draft: CostDraft, colours: dict[str, int], rates: Rates) -> dict[str, MaterialCost]:
    """Those that can be costed. Each of the others is given its problem."""

    def together(materials: dict[str, MaterialLine]) -> dict[str, MaterialCost]:
        costs = cost_materials(list(materials.values()), colours, draft.currency, rates)
        return dict(zip(materials, costs, strict=True))

    with suppress(BrainError):
        return together({line.id: material_line(line, line.price) for line in draft.lines})
    costable: dict[str, MaterialLine] = {}
    for line in draft.lines:
        try:
            material = material_line(line, line.price)
            # Tried alone, so that a line's fault is not laid on the others of its article.
            cost_material(material, colours, draft.currency, rates)
            costable[line.id] = material
        except BrainError as error:
            line.problem = error.message
    return together(costable)


def _known_parts(draft: CostDraft, tier: TierCost) -> dict[CostPart, Decimal]:
    """Each part of the materials whose lines are all costed."""
    waiting = {line.part for line in draft.lines if line.id not in tier.lines}
    return {
        part: add_up(tier.lines[line.id].per_garment for line in draft.lines if line.part == part)
        for part in _MATERIAL_PARTS
        if part not in waiting
    }


def _add_total(draft: CostDraft, tier: TierCost, cost: TrueCost) -> None:
    tier.parts |= {
        "moq": cost.moq.per_garment,
        "defect": cost.defect.per_garment,
        "labour": cost.labour.per_garment,
        "extras": add_up(extra.per_garment for extra in cost.extras),
    }
    tier.finance = cost.extras[-1].per_garment if _finance(draft) else None
    tier.unit_cost = cost.unit_cost
    tier.shares = {part: amount / cost.unit_cost for part, amount in tier.parts.items()}


def _flags(draft: CostDraft) -> list[CostFlag]:
    """The whole cost is listed even when it is usual, so that the card can say if history is too short."""
    if not draft.tiers:
        return []
    tier, flags = draft.tiers[0], []
    if tier.unit_cost is not None:
        whole = check_anomaly(tier.unit_cost, [past.unit_cost for past in draft.history])
        flags.append(CostFlag(part=None, value=tier.unit_cost, comparison=whole))
    for part, value in tier.parts.items():
        comparison = check_anomaly(value, [past.parts.get(part, Decimal(0)) for past in draft.history])
        # The defect allowance is a share of the materials, and would only repeat their flags.
        if comparison.flagged and part != "defect":
            flags.append(CostFlag(part=part, value=value, comparison=comparison))
    return flags


def _labour(draft: CostDraft) -> Labour:
    if draft.flat_cm.value:
        # Minutes that nobody had to settle must not pass to this style's next cost as known.
        minutes = None if draft.sewing_minutes.guess else draft.sewing_minutes.value
        return Labour(flat=draft.flat_cm.value, sam=minutes, currency=draft.labour_currency)
    return Labour(
        sam=draft.sewing_minutes.value,
        cost_per_minute=draft.cost_per_minute.value,
        efficiency=draft.efficiency.value,
        bands=[
            EfficiencyStep(from_quantity=band.from_quantity, efficiency=band.efficiency.value)
            for band in draft.bands_in_force
        ],
        currency=draft.labour_currency,
    )


def _finance(draft: CostDraft) -> Finance | None:
    finance = Finance(
        annual_rate=draft.annual_rate.value,
        days=draft.finance_days.value,
        bank_charges=draft.bank_charges.value,
    )
    return None if finance == Finance() else finance


def extra_line(extra: ExtraLine) -> Extra:
    measures = extra.model_dump(include=set(ProcessMeasures.model_fields))
    return Extra(
        name=extra.name, amount=extra.amount.value, basis=extra.basis, currency=extra.currency, **measures
    )
