"""The prices that open work lacks, and who could give them."""

from decimal import ROUND_CEILING, Context, Decimal
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Number
from brain_contracts.messages import ConflictError, say
from brain_contracts.units import Unit
from vinmake.costing.arithmetic import add_up
from vinmake.costing.cost import cost_material
from vinmake.cutmake.mentions import mentioned
from vinmake.cutmake.price_book import Article, BookEntry, find_supplier, has_expired
from vinmake.cutmake.records import Item, Rfq
from vinmake.cutmake.rfqs import get_item, get_rfq
from vinmake.quoting.cost.draft import CostDraft, CostLine
from vinmake.quoting.cost.likeness import likeness
from vinmake.quoting.cost.matching import article_of, key_of
from vinmake.quoting.cost.shortlist import shortlists
from vinmake.quoting.cost.totals import material_line
from vinmake.sourcing.discretion import names_in, specification

_MOST_SUPPLIERS = 3
_ROWS_LOOKED_AT = 40
_ROUGHLY = Context(prec=2, rounding=ROUND_CEILING)


class Need(Contract):
    """It has no field for a price, since a merchandiser reads it."""

    id: str
    key: str
    article: Article
    """As the BOM has it."""
    specification: Line
    """What the supplier is told."""
    quantity: Number | None
    unit: Unit
    styles: list[str]
    expired: bool
    material_id: UUID | None = None
    sold_by: str | None = None
    """Whose row has expired, or whom the BOM names. Only this supplier is told the code."""
    code: str | None = None
    suppliers: list[str] = []
    dropped: bool = False


def rfq_named(db: Session, rfq_id: UUID | None, words: str, style_ref: str | None) -> Rfq | None:
    """None is all open work."""
    if rfq_id:
        return get_rfq(db, rfq_id)
    found = mentioned(db, f"{words} {style_ref or ''}", style_ref)
    if found.certain and found.item_ids:
        return get_item(db, found.item_ids[0]).rfq
    if style_ref:
        raise ConflictError(say("answers.unknown_style", ref=style_ref))
    return None


def open_items(db: Session, rfq: Rfq | None) -> list[Item]:
    """Unless its RFQ is named, an item that has been quoted needs no price until it is costed again."""
    undecided = select(Item).join(Rfq).where(Item.outcome.is_(None), Item.boms.any())
    items = db.scalars(
        (undecided.where(Rfq.id == rfq.id) if rfq else undecided).order_by(Rfq.number, Item.position)
    )
    return [item for item in items if item.bom and (rfq or not item.cost or not item.rfq.revision)]


def lacks_a_price(line: CostLine) -> bool:
    price = line.price
    return not line.buyer_supplied_by and (
        price is None or price.confidence == "LOW" or has_expired(price.offer)
    )


def may_gain_from(cost: CostDraft, written: list[BookEntry]) -> bool:
    return any(
        (line.price and line.price.material_id == entry.material_id)
        or likeness(line.material, entry.article).worth_offering
        for line in filter(lacks_a_price, cost.lines)
        for entry in written
    )


def needs_of(db: Session, costs: list[tuple[Item, CostDraft]], names: list[str]) -> list[Need]:
    needs: dict[tuple[str, Unit], Need] = {}
    for item, cost in costs:
        for line in filter(lacks_a_price, cost.lines):
            key = key_of(line.material)
            need = needs.setdefault((key, line.unit), _need(db, str(len(needs) + 1), line, names))
            need.styles = list(dict.fromkeys([*need.styles, item.spec.label]))
            if amount := _amount(line, cost):
                need.quantity = add_up([need.quantity or Decimal(0), amount])
    unplaced = [need for need in needs.values() if not need.suppliers]
    for need, nearest in zip(
        unplaced, shortlists(db, [each.article for each in unplaced], _ROWS_LOOKED_AT), strict=True
    ):
        sellers = dict.fromkeys(entry.supplier for _, entry in nearest if entry.supplier)
        need.suppliers = list(sellers)[:_MOST_SUPPLIERS]
    for need in needs.values():
        need.quantity = need.quantity and _ROUGHLY.plus(need.quantity).to_integral_value(ROUND_CEILING)
    return list(needs.values())


def _need(db: Session, number: str, line: CostLine, names: list[str]) -> Need:
    article = article_of(line.material)
    expired = line.price if line.price and line.price.confidence != "LOW" else None
    nominated = find_supplier(db, line.material.supplier) if line.material.supplier else None
    sold_by = (expired.supplier if expired else None) or (nominated.name if nominated else None)
    described = expired.article if expired else article
    code = described.code if sold_by and not names_in(described.code or "", names) else None
    return Need(
        id=number,
        key=key_of(line.material),
        article=article,
        specification=specification(described, names),
        quantity=None,
        unit=line.unit,
        styles=[],
        expired=bool(expired),
        material_id=expired.material_id if expired and expired.supplier else None,
        sold_by=sold_by,
        code=code,
        suppliers=[sold_by] if sold_by else [],
    )


def _amount(line: CostLine, cost: CostDraft) -> Decimal | None:
    """With waste, for the smallest quantity that the buyer asked about."""
    if not line.consumption.value or not cost.order.tiers:
        return None
    at_any_price = material_line(line, None).model_copy(update={"price": Decimal(1), "per": line.unit})
    return cost_material(at_any_price, cost.order.colours_at(cost.order.tiers[0]), cost.currency, {}).need
