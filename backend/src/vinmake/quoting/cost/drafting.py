"""Drafts an item's cost from its approved BOM, and keeps what the manager settled on an earlier draft."""

from statistics import median
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import BomLine
from brain_contracts.garments import Process
from brain_contracts.messages import say
from vinmake.bom.categories import default_sewing_minutes, default_waste
from vinmake.costing.sheet import Basis, ProcessMeasures
from vinmake.cutmake.history import past_cost_of_style, past_costs
from vinmake.cutmake.rates import FOB_CHARGES, CostingRates
from vinmake.cutmake.records import BomVersion, CostVersion, Item
from vinmake.cutmake.rfqs import get_item
from vinmake.db.base import day_of
from vinmake.quoting.bom.card import material_of
from vinmake.quoting.cost.draft import (
    Commission,
    CostDraft,
    CostLine,
    ExtraLine,
    ModelPick,
    PastCost,
    StagedClient,
)
from vinmake.quoting.cost.matching import Matcher, is_open_to_a_model, key_of
from vinmake.quoting.exchange import needed_rates
from vinmake.quoting.figures import Sourced
from vinmake.quoting.kinds import part_of
from vinmake.runtime.settings import Company

_FOB_CHARGES_NAME = "Trucking and export papers"


def draft_cost(
    db: Session, item_id: UUID, earlier: CostDraft | None, picks: dict[str, ModelPick] | None = None
) -> CostDraft:
    item = get_item(db, item_id)
    assert item.bom is not None
    assert item.rfq.client_id is not None
    bom, currency, standing = item.bom.content, Company.load(db).currency, CostingRates.load(db)
    past, kindred = past_cost_of_style(db, item), past_costs(db, item, bom.category)
    commission = next((process for process in bom.processes if process.kind == "commission"), None)
    processes = {_process_id(process): process for process in bom.processes if process.kind != "commission"}
    draft = CostDraft(
        item_id=item.id,
        number=len(item.costs) + 1,
        category=bom.category,
        currency=currency,
        order=item.spec.order,
        approved_order=item.spec.order,
        new_client=_staged_client(item),
        lines=[_line(line, item.bom, standing) for line in bom.lines],
        sewing_minutes=_sewing_minutes(item.bom, past, kindred),
        cost_per_minute=Sourced.kept(standing.cost_per_minute),
        labour_currency=standing.labour_currency or currency,
        efficiency=Sourced.kept(standing.efficiency),
        efficiency_bands=sorted(standing.efficiency_bands, key=lambda band: band.from_quantity),
        defect=Sourced.kept(standing.defect),
        annual_rate=Sourced.kept(standing.finance.annual_rate),
        finance_days=Sourced.kept(standing.finance.days),
        bank_charges=Sourced.kept(standing.finance.bank_charges),
        extras=[_process_line(process, currency, past) for process in processes.values()]
        + _overheads(standing, currency),
        commission=Commission(process=commission) if commission else None,
        keep_rates=standing.cost_per_minute is None,
        history=_history(item, kindred, currency),
        explanation=earlier.explanation if earlier else None,
        can_ask_model=bool(earlier and earlier.can_ask_model),
        model_picks=picks or {},
        plans_taken=earlier.plans_taken if earlier else 0,
    )
    if earlier:
        _keep_edits(draft, earlier)
    matcher = Matcher.for_draft(db, item.rfq.client_id, draft)
    for line in draft.lines:
        line.price = line.price or matcher.price_for(line)
        if picks and is_open_to_a_model(line) and (pick := picks.get(key_of(line.material))):
            line.price = matcher.as_picked(line, pick) or line.price
    draft.rates = needed_rates(db, currency, draft.currencies, draft.rates)
    return draft


def _line(line: BomLine, bom: BomVersion, standing: CostingRates) -> CostLine:
    assert line.unit is not None
    waste = Sourced.kept(standing.waste.get(line.kind))
    if waste.value is None:
        waste = Sourced(value=default_waste(line.kind), source=say("source.typical"), guess=True)
    from_bom = say("source.bom", version=bom.number, name=bom.approved_by)
    return CostLine(
        id=line.id,
        material=material_of(line),
        part=part_of(line.kind),
        consumption=Sourced(value=line.consumption, source=from_bom),
        unit=line.unit,
        waste=waste,
    )


def _sewing_minutes(bom: BomVersion, past: CostVersion | None, kindred: list[CostVersion]) -> Sourced:
    read = bom.content.sewing_minutes
    if read and read.source == "document":
        return Sourced(value=read.minutes, source=say("source.pack"))
    if past and past.content.sheet.labour.sam:
        return Sourced(
            value=past.content.sheet.labour.sam, source=say("source.past_style", rfq=past.item.rfq.number)
        )
    if minutes := [cost.content.sheet.labour.sam for cost in kindred if cost.content.sheet.labour.sam]:
        return Sourced(value=median(minutes), source=say("source.kindred", count=len(minutes)), guess=True)
    typical = read.minutes if read else default_sewing_minutes(bom.content.category)
    return Sourced(value=typical, source=say("source.typical"), guess=True)


def _process_id(process: Process) -> str:
    return f"{process.kind}:{process.name.casefold()}"


def _process_line(process: Process, currency: str, past: CostVersion | None) -> ExtraLine:
    basis: Basis = "colour" if process.kind == "test" else "piece"
    line = ExtraLine(
        id=_process_id(process), name=process.name, currency=currency, basis=basis, process=process
    )
    for extra in past.content.sheet.extras if past else []:
        if past and extra.name == process.name:
            line.amount = Sourced(
                value=extra.amount, source=say("source.past_style", rfq=past.item.rfq.number)
            )
            line.currency, line.basis = extra.currency or currency, extra.basis
            line = line.model_copy(update=extra.model_dump(include=set(ProcessMeasures.model_fields)))
    return line


def _overheads(standing: CostingRates, currency: str) -> list[ExtraLine]:
    lines = [
        ExtraLine(
            id=key, name=each.name, amount=Sourced.kept(each.amount), currency=each.currency, basis=each.basis
        )
        for key, each in standing.overheads.items()
    ]
    if FOB_CHARGES not in standing.overheads:
        lines.append(ExtraLine(id=FOB_CHARGES, name=_FOB_CHARGES_NAME, currency=currency, basis="order"))
    return lines


def _staged_client(item: Item) -> StagedClient | None:
    client = item.rfq.client
    if client is None or client.confirmed_by:
        return None
    return StagedClient(
        client_id=client.id,
        name=client.name,
        address=client.address,
        domestic=client.domestic,
        domains=client.domains,
        staged_by=client.staged_by,
    )


def _history(item: Item, kindred: list[CostVersion], currency: str) -> list[PastCost]:
    history = []
    for past in kindred:
        if past.content.sheet.currency == currency:
            tier = min(past.content.tiers, key=lambda tier: abs(tier.quantity - item.spec.order.tiers[0]))
            figures = tier.model_dump(include={"quantity", "unit_cost", "parts"})
            label, approved_on = past.item.spec.label, day_of(past.created_at)
            history.append(PastCost(rfq_id=past.item.rfq_id, label=label, approved_on=approved_on, **figures))
    return history


def _keep_edits(draft: CostDraft, earlier: CostDraft) -> None:
    if earlier.approved_order == draft.approved_order:
        draft.order = earlier.order
    if draft.new_client and earlier.new_client and earlier.new_client.client_id == draft.new_client.client_id:
        draft.new_client = earlier.new_client
    _keep_figures(draft, earlier)
    if draft.commission and earlier.commission:
        draft.commission.share = earlier.commission.share
    # What an approval has put in the book is taken from there, so that it never overwrites a newer price.
    was_approved = earlier.number != draft.number
    draft.rates = [rate for rate in earlier.rates if rate.typed and not (rate.keep and was_approved)]

    extras = {extra.id: extra for extra in draft.extras}
    for extra in earlier.extras:
        no_longer_named = extra.process and extra.id not in extras
        if (extra.amount.settled_by or extra.dismissed_by) and not no_longer_named:
            extras[extra.id] = extra
    draft.extras = list(extras.values())

    before = {line.id: line for line in earlier.lines}
    for line in draft.lines:
        if line.id in before:
            _keep_line_edits(line, before[line.id], was_approved)


def _keep_figures(draft: CostDraft, earlier: CostDraft) -> None:
    if earlier.cost_per_minute.settled_by:
        draft.cost_per_minute, draft.labour_currency = earlier.cost_per_minute, earlier.labour_currency
    if earlier.category == draft.category:
        draft.sewing_minutes = draft.sewing_minutes.unless_settled(earlier.sewing_minutes)
    if earlier.flat_cm.settled_by:
        draft.flat_cm = earlier.flat_cm
        if earlier.labour_currency != draft.labour_currency:
            draft.cost_per_minute, draft.labour_currency = earlier.cost_per_minute, earlier.labour_currency
    for name in ("efficiency", "defect", "annual_rate", "finance_days", "bank_charges"):
        setattr(draft, name, getattr(draft, name).unless_settled(getattr(earlier, name)))


def _keep_line_edits(line: CostLine, earlier: CostLine, was_approved: bool) -> None:
    on_bom_before = (earlier.material.consumption, earlier.material.unit)
    if earlier.consumption.settled_by and on_bom_before == (line.material.consumption, line.material.unit):
        line.consumption, line.unit = earlier.consumption, earlier.unit
    line.waste = line.waste.unless_settled(earlier.waste)
    line.shrink_length, line.shrink_width = earlier.shrink_length, earlier.shrink_width
    line.buyer_supplied_by = earlier.buyer_supplied_by
    if earlier.price and earlier.price.settled_by and not (earlier.price.keep and was_approved):
        line.price = earlier.price
        if key_of(earlier.material) != key_of(line.material):
            line.price.confidence = "LOW"
            line.price.doubt = say("cost.material_changed", name=earlier.price.settled_by)
