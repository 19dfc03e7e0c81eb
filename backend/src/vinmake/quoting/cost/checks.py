"""What stops a cost from being approved, and what the manager should know first."""

from sqlalchemy.orm import Session

from brain_contracts.findings import Findings
from brain_contracts.mail import BUYER_MATERIALS
from brain_contracts.messages import BrainError, say
from vinmake.costing.extras import check_extra
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.orders import check_order
from vinmake.cutmake.price_book import entries_by_id, has_expired, withdrawn_among
from vinmake.cutmake.rfqs import get_item
from vinmake.quoting.cost.draft import CostDraft, CostLine, ExtraLine
from vinmake.quoting.cost.totals import extra_line
from vinmake.quoting.exchange import check_rates
from vinmake.runtime.settings import Company


def check(db: Session, draft: CostDraft) -> Findings:
    found = Findings()
    client = draft.new_client
    if client and not client.confirmed_by and not get_client(db, client.client_id).confirmed_by:
        found.block(say("cost.confirm_client", client=client.name), "client")
    if draft.currency != Company.load(db).currency:
        found.block(say("cost.currency_changed"))
    check_order(draft.order, found)
    bought = [line for line in draft.lines if not line.buyer_supplied_by]
    for line in bought:
        _check_line(line, found)
    check_rates(db, draft.currency, draft.rates, found)
    if guessed := sum(line.waste.guess for line in bought):
        found.block(say("cost.waste_guessed", count=guessed), "waste")
    _check_figures(draft, found)
    if draft.problem and not found.blockers:
        found.block(draft.problem)
    if len(bought) == len(draft.lines):
        _warn_of_buyers_materials(db, draft, found)
    _warn_of_newer_prices(db, bought, found)
    for flag in draft.flags:
        if flag.comparison.flagged:
            names = {"part": flag.part or "whole", "count": flag.comparison.priors}
            high = flag.comparison.verdict == "high"
            found.warn(say("cost.flag_high", **names) if high else say("cost.flag_low", **names), "history")
    return found


def _check_line(line: CostLine, found: Findings) -> None:
    name = line.material.component
    if line.price is None:
        found.block(say("cost.no_price", line=name), line.id)
    # A missing exchange rate is named once, and not on each line that needs it.
    elif line.problem and line.problem.code != "costing.no_rate":
        found.block(line.problem, line.id)
    elif line.price.confidence == "LOW":
        found.block(say("cost.price_guessed", line=name), line.id)
    elif has_expired(line.price.offer):
        found.warn(say("cost.price_expired", line=name, date=line.price.offer.valid_until), line.id)


def _check_figures(draft: CostDraft, found: Findings) -> None:
    if not draft.flat_cm.value:
        _check_labour(draft, found)
    if draft.defect.value is None:
        found.block(say("cost.no_figure", figure="defect"), "defect")
    if (draft.annual_rate.value is None) != (draft.finance_days.value is None):
        missing = "annual_rate" if draft.annual_rate.value is None else "finance_days"
        found.block(say("costing.half_of_finance"), missing)
    for extra in draft.charged_extras:
        _check_extra(extra, found)
    if draft.commission and draft.commission.share.value is None:
        found.block(say("cost.commission_unpriced"), "commission")


def _check_labour(draft: CostDraft, found: Findings) -> None:
    if draft.sewing_minutes.guess:
        found.block(say("cost.minutes_guessed"), "sewing_minutes")
    if draft.cost_per_minute.value is None:
        found.block(say("cost.no_figure", figure="cost_per_minute"), "cost_per_minute")
    if draft.efficiency_at(min(draft.order.tiers, default=0)).value is None:
        found.block(say("cost.no_figure", figure="efficiency"), "efficiency")


def _check_extra(extra: ExtraLine, found: Findings) -> None:
    if extra.amount.value is None:
        found.block(say("cost.extra_unpriced", line=extra.name), extra.id)
        return
    try:
        check_extra(extra_line(extra))
    except BrainError as error:
        found.block(error.message, extra.id)


def _warn_of_buyers_materials(db: Session, draft: CostDraft, found: Findings) -> None:
    for stated in get_item(db, draft.item_id).requested.questions:
        if stated.code == BUYER_MATERIALS:
            found.warn(stated)


def _warn_of_newer_prices(db: Session, lines: list[CostLine], found: Findings) -> None:
    used = [(line, line.price) for line in lines if line.price]
    book = entries_by_id(db, [price.material_id for _, price in used if price.material_id])
    withdrawn = withdrawn_among(db, [price.price_id for _, price in used if price.price_id])
    for line, price in used:
        if price.price_id in withdrawn:
            found.warn(say("cost.price_withdrawn", line=line.material.component), line.id)
        elif price.material_id and book[price.material_id].offer != price.offer:
            found.warn(say("cost.newer_price", line=line.material.component), line.id)
