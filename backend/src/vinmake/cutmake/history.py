"""What the factory has done before. Every query names the client, so no other client's work comes back."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import exists, select
from sqlalchemy.orm import Session, contains_eager, lazyload, load_only, selectinload, undefer

from vinmake.costing.history import MOST_PRIORS
from vinmake.cutmake.records import BomVersion, CostVersion, Item, QuotationLine, Revision, Rfq, Style
from vinmake.cutmake.specs import ItemSpec
from vinmake.db.base import now

_COMPARED_FOR = timedelta(days=365)


def refs_of(db: Session, client_id: UUID) -> list[str]:
    return list(db.scalars(select(Style.ref).where(Style.client_id == client_id, Style.ref != "").distinct()))


def past_bom(db: Session, item: Item, client_id: UUID, spec: ItemSpec) -> BomVersion | None:
    """The style's newest BOM. Failing that, the newest for the same ref in another season."""
    ref, season = spec.style_ref, spec.season
    if chosen := _chosen_model(db, item, client_id):
        return chosen.boms[-1] if chosen.boms else None
    if not ref:
        return None
    return db.scalar(
        select(BomVersion)
        .join(Item)
        .join(Style)
        .where(Style.client_id == client_id, Style.ref == ref.upper())
        .order_by((Style.season == (season or "").upper()).desc(), BomVersion.created_at.desc())
        .limit(1)
    )


def past_cost_of_style(db: Session, item: Item) -> CostVersion | None:
    if chosen := _chosen_model(db, item, item.rfq.client_id):
        return chosen.costs[-1] if chosen.costs else None
    if item.style is None or not item.style.ref:
        return None
    same_ref = (
        select(CostVersion)
        .join(Item)
        .join(Style)
        .filter_by(client_id=item.style.client_id, ref=item.style.ref)
    )
    return db.scalar(same_ref.where(Item.id != item.id).order_by(CostVersion.created_at.desc()).limit(1))


def _chosen_model(db: Session, item: Item, client_id: UUID | None) -> Item | None:
    """It goes before anything that the ref would find, since buyers use a ref again for another cloth."""
    chosen = db.get(Item, item.requested.repeats) if item.requested.repeats else None
    return chosen if chosen and chosen.rfq.client_id == client_id else None


def past_costs(db: Session, item: Item, category: str) -> list[CostVersion]:
    """The last cost of each of the client's other items in the category, newest first."""
    versions = db.scalars(
        select(CostVersion)
        .join(Item)
        .join(Rfq)
        .where(Rfq.client_id == item.rfq.client_id, Rfq.id != item.rfq_id, CostVersion.category == category)
        .options(undefer(CostVersion.content), contains_eager(CostVersion.item).selectinload(Item.versions))
        .order_by(CostVersion.created_at.desc())
        .limit(MOST_PRIORS * 4)
    )
    newest: dict[UUID, CostVersion] = {}
    for version in versions:
        newest.setdefault(version.item_id, version)
    return list(newest.values())[:MOST_PRIORS]


def past_quotes(db: Session, rfq: Rfq, category: str) -> list[QuotationLine]:
    """Twelve months of the client's other quotations in the category, each at its last revision."""
    revision, cost = contains_eager(QuotationLine.revision), contains_eager(QuotationLine.cost)
    lines = db.scalars(
        select(QuotationLine)
        .join(Revision)
        .join(Rfq)
        .join(CostVersion, QuotationLine.cost_id == CostVersion.id)
        .where(Rfq.client_id == rfq.client_id, Rfq.id != rfq.id, CostVersion.category == category)
        .where(Revision.created_at > now() - _COMPARED_FOR)
        .options(
            revision.load_only(Revision.rfq_id, Revision.created_at),
            revision.contains_eager(Revision.rfq).options(load_only(Rfq.quotation_number), lazyload("*")),
            cost.load_only(CostVersion.item_id),
            cost.joinedload(CostVersion.item).load_only(Item.label),
        )
        .order_by(Revision.created_at.desc())
    )
    last_revision: dict[UUID, UUID] = {}
    return [
        line
        for line in lines
        if last_revision.setdefault(line.cost.item_id, line.revision_id) == line.revision_id
    ]


def last_revision_for(db: Session, rfq: Rfq) -> Revision | None:
    """The client's last quotation, whose terms are the likeliest ones for this."""
    others = select(Revision).join(Rfq).where(Rfq.client_id == rfq.client_id, Rfq.id != rfq.id)
    return db.scalar(others.where(Revision.pdf.is_not(None)).order_by(Revision.created_at.desc()).limit(1))


def imported_quotes(db: Session, rfq: Rfq, category: str) -> list[Item]:
    """As `past_quotes`, for the styles that were last quoted before Brain."""
    items = db.scalars(
        select(Item)
        .join(Rfq)
        .join(Revision, Revision.rfq_id == Rfq.id)
        .where(Rfq.client_id == rfq.client_id, Rfq.id != rfq.id, Revision.pdf.is_(None))
        .where(Revision.created_at > now() - _COMPARED_FOR)
        .options(selectinload(Item.versions))
        .order_by(Revision.created_at.desc())
    )
    return [item for item in items if item.spec.category == category and len(item.revisions) == 1]


def has_costs(db: Session) -> bool:
    return bool(db.scalar(select(exists(CostVersion))))
