"""Finding RFQs, and adding versions to them."""

from uuid import UUID

from sqlalchemy import Select, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Session, selectinload

from brain_contracts.mail import Address
from brain_contracts.messages import NotFoundError, say
from vinmake.cutmake.clients import Client
from vinmake.cutmake.records import BomVersion, CostVersion, Item, ItemVersion, Revision, Rfq, Style
from vinmake.cutmake.specs import ApprovedCost, Bom, ItemSpec, Request, RequestedItem
from vinmake.db.base import now
from vinmake.db.counters import count_up


def get_rfq(db: Session, rfq_id: UUID) -> Rfq:
    rfq = db.get(Rfq, rfq_id)
    if rfq is None:
        raise NotFoundError(say("records.no_such_rfq"))
    return rfq


def get_item(db: Session, item_id: UUID) -> Item:
    item = db.get(Item, item_id)
    if item is None:
        raise NotFoundError(say("records.no_such_item"))
    return item


def get_revision(db: Session, revision_id: UUID) -> Revision:
    revision = db.get(Revision, revision_id)
    if revision is None:
        raise NotFoundError(say("records.no_such_revision"))
    return revision


def rfq_of_mail(db: Session, mail_id: UUID) -> Rfq | None:
    return db.scalar(select(Rfq).where(Rfq.mail_id == mail_id))


def whole_rfqs() -> Select[Rfq]:
    """Newest first, with all that their stages are worked out from."""
    versions = [selectinload(Rfq.items).selectinload(each) for each in (Item.versions, Item.boms, Item.costs)]
    query = select(Rfq).options(*versions, selectinload(Rfq.client), selectinload(Rfq.revisions))
    return query.order_by(Rfq.number.desc())


def newest_rfqs(db: Session, limit: int, offset: int) -> list[Rfq]:
    return list(db.scalars(whole_rfqs().limit(limit).offset(offset)))


def open_rfq(
    db: Session, mail_id: UUID, title: str, request: Request, items: list[RequestedItem], owner: Address
) -> Rfq:
    rfq = Rfq(number=count_up(db, "rfqs"), mail_id=mail_id, title=title, request=request, owner=owner)
    rfq.items = [Item(position=position, requested=item) for position, item in enumerate(items, 1)]
    db.add(rfq)
    db.flush()
    return rfq


def number_quotation(db: Session, rfq: Rfq, year: int) -> str:
    while rfq.quotation_number is None:
        number = f"Q-{year}-{count_up(db, f'quotations of {year}'):04d}"
        # An imported quotation may have it.
        if not db.scalar(select(Rfq.id).filter_by(quotation_number=number)):
            rfq.quotation_number = number
    return rfq.quotation_number


def skip_quotation_numbers(db: Session, year: int, count: int) -> None:
    count_up(db, f"quotations of {year}", by=count)


def approve_style(db: Session, item: Item, spec: ItemSpec, client: Client, by: str) -> None:
    """The client is the whole RFQ's, so a change of client moves its other styles too."""
    reopen(item)
    item.rfq.client = client
    approve_spec(db, item, spec, by)
    for each in item.rfq.items:
        if each.versions:
            each.style = style_for(db, each, client)
    db.flush()


def approve_spec(db: Session, item: Item, spec: ItemSpec, by: str) -> None:
    """An approval that changes nothing makes no version, and so withdraws nothing."""
    if not item.versions or item.spec != spec:
        item.versions.append(ItemVersion(number=len(item.versions) + 1, spec=spec, approved_by=by))
        db.flush()


def approve_bom(db: Session, item: Item, bom: Bom, by: str) -> None:
    if item.bom and item.bom.content == bom:
        return
    of_style = select(func.max(BomVersion.number)).join(Item).where(Item.style_id == item.style_id)
    number = (db.scalar(of_style) or 0) + 1
    item.boms.append(BomVersion(number=number, basis=item.spec.bom_basis, content=bom, approved_by=by))
    db.flush()


def approve_cost(db: Session, item: Item, cost: ApprovedCost, by: str) -> None:
    assert item.bom is not None
    if item.cost and item.cost.content == cost:
        return
    version = CostVersion(
        number=len(item.costs) + 1,
        bom_id=item.bom.id,
        order_basis=item.spec.order_basis,
        category=item.bom.content.category,
        content=cost,
        approved_by=by,
    )
    item.costs.append(version)
    db.flush()


def decline(item: Item, reason: str, by: str) -> None:
    reopen(item)
    item.outcome, item.outcome_reason, item.outcome_by, item.outcome_at = "dropped", reason, by, now()


def reopen(item: Item) -> None:
    item.outcome, item.outcome_reason, item.outcome_by = None, "", None
    item.outcome_at = item.outcome_revision_id = item.outcome_quantity = None


def style_for(db: Session, item: Item, client: Client) -> Style:
    ref, season = (item.spec.style_ref or "").upper(), (item.spec.season or "").upper()
    if not ref:
        own = item.style if item.style and not item.style.ref else Style(ref="")
        own.client_id, own.season = client.id, season
        return own
    db.execute(insert(Style).values(client_id=client.id, ref=ref, season=season).on_conflict_do_nothing())
    return db.scalars(select(Style).filter_by(client_id=client.id, ref=ref, season=season)).one()
