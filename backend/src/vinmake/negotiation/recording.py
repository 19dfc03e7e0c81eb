"""Writes an approved change: new versions of the styles that it touches, and a plan for the later cards."""

from uuid import UUID

from sqlalchemy.orm import Session

from vinmake.cutmake.plans import Plan, PlannedItem
from vinmake.cutmake.records import Item, RevisionPlan, Rfq
from vinmake.cutmake.rfqs import approve_bom, approve_spec, get_item, get_rfq, reopen
from vinmake.cutmake.specs import ItemSpec
from vinmake.negotiation.draft import RevisionDraft, StyleChange
from vinmake.runtime.files import release_files

_LONGEST_NOTES = 50_000


def record_plan(db: Session, draft: RevisionDraft, by: str) -> None:
    rfq = get_rfq(db, draft.rfq_id)
    planned = _still_planned(rfq, draft)
    for style in draft.styles:
        item = get_item(db, style.id)
        if item.outcome and style.alternative is None and draft.reopens(style):
            reopen(item)
        if style.is_changed or (draft.is_imported and not item.outcome):
            changed = _beside(db, item, style, by) if style.alternative else _in_place(db, item, style, by)
            planned[changed.id] = _planned(style)
            release_files(db, style.files)
    plan = Plan(terms=draft.terms, items=planned)
    rfq.plans.append(RevisionPlan(number=len(rfq.plans) + 1, approved_by=by, content=plan))
    db.flush()


def _still_planned(rfq: Rfq, draft: RevisionDraft) -> dict[UUID, PlannedItem]:
    """An alternative that is not quoted yet is on no revision card, and keeps the prices planned for it."""
    if not rfq.open_plans or rfq.open_plans[-1].content.terms.basis != draft.terms.basis:
        return {}
    shown, items = {style.id for style in draft.styles}, rfq.open_plans[-1].content.items
    return {
        item_id: PlannedItem(prices=each.prices) for item_id, each in items.items() if item_id not in shown
    }


def _spec(item: Item, style: StyleChange) -> ItemSpec:
    spec = item.spec
    notes = f"{spec.notes}\n\n{style.notes}".strip()[-_LONGEST_NOTES:] if style.needs_a_bom else spec.notes
    changes = {"order": style.offer.order, "files": style.files, "notes": notes}
    if style.offer.order.tiers != spec.order.tiers:
        changes["quantity_assumed"] = False
    return spec.model_copy(update=changes)


def _in_place(db: Session, item: Item, style: StyleChange, by: str) -> Item:
    approve_spec(db, item, _spec(item, style), by)
    if style.needs_a_bom:
        item.boms_set_aside = len(item.boms)
    if style.needs_a_cost:
        item.costs_set_aside = len(item.costs)
    return item


def _beside(db: Session, first: Item, style: StyleChange, by: str) -> Item:
    rfq = first.rfq
    item = Item(
        position=len(rfq.items) + 1, requested=first.requested, style=first.style, alternative_of=first.id
    )
    rfq.items.append(item)
    db.flush()
    description = f"{first.spec.description} ({style.alternative})".strip()
    approve_spec(db, item, _spec(first, style).model_copy(update={"description": description}), by)
    if first.bom and not style.needs_a_bom:
        approve_bom(db, item, first.bom.content, by)
    return item


def _planned(style: StyleChange) -> PlannedItem:
    swaps = [swap for swap in (style.basis.swaps if style.basis else []) if swap.id in style.offer.swaps]
    return PlannedItem(
        swaps={line_id: swap.material_id for swap in swaps for line_id in swap.line_ids},
        note=style.notes if style.needs_a_bom else "",
        prices=style.offer.prices,
    )
