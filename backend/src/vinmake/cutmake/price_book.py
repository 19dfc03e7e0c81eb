"""Materials and their prices. A new price is a new row, so that old costs keep their source."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, Select, Text, func, select
from sqlalchemy.orm import Mapped, Session, contains_eager, mapped_column, relationship

from brain_contracts.base import Contract
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import Language, NotFoundError, say
from vinmake.cutmake.locks import BOOK_LOCK
from vinmake.cutmake.offers import Article as Article
from vinmake.cutmake.offers import Offer as Offer
from vinmake.db.base import Record, Typed, day_of, today
from vinmake.db.database import lock
from vinmake.db.matching import holds_words


class BookEntry(Contract):
    material_id: UUID
    price_id: UUID
    article: Article
    supplier: str | None
    offer: Offer
    priced_on: date
    priced_by: str
    retired_by: str | None = None
    withdrawn: bool = False
    """The import that gave this price was undone, and the material has no other."""


class Supplier(Record):
    __tablename__ = "suppliers"

    name: Mapped[str] = mapped_column(unique=True)
    domains: Mapped[list[str]] = mapped_column(default=list)
    email: Mapped[str | None]
    """Where requests for prices go."""
    language: Mapped[Language] = mapped_column(Text, default="en", server_default="en")
    list_choices: Mapped[dict[str, Any] | None]
    """How this supplier's last price list was read."""


class MaterialRow(Record):
    __tablename__ = "materials"

    supplier_id: Mapped[UUID | None] = mapped_column(ForeignKey("suppliers.id"))
    name: Mapped[str]
    kind: Mapped[str] = mapped_column(index=True)
    code: Mapped[str | None]
    article: Mapped[Article] = mapped_column(Typed(Article))
    retired_by: Mapped[str | None]
    """A retired material is offered for no new cost. The costs that used it keep it."""

    supplier: Mapped[Supplier | None] = relationship(lazy="joined")


IN_USE = MaterialRow.retired_by.is_(None)


class PriceImport(Record):
    __tablename__ = "price_imports"

    supplier_id: Mapped[UUID] = mapped_column(ForeignKey("suppliers.id"), index=True)
    file_name: Mapped[str]
    imported_by: Mapped[str]
    new: Mapped[int]
    changed: Mapped[int]
    unchanged: Mapped[int]
    problems: Mapped[int]
    undone_at: Mapped[datetime | None]
    undone_by: Mapped[str | None]

    supplier: Mapped[Supplier] = relationship(lazy="joined")


class PriceRow(Record):
    __tablename__ = "prices"

    material_id: Mapped[UUID] = mapped_column(ForeignKey("materials.id"), index=True)
    offer: Mapped[Offer] = mapped_column(Typed(Offer))
    priced_by: Mapped[str]
    import_id: Mapped[UUID | None] = mapped_column(ForeignKey("price_imports.id"), index=True)
    withdrawn: Mapped[bool] = mapped_column(default=False, server_default="false")
    """Its import was undone. It stays as the source of the costs that used it."""

    material: Mapped[MaterialRow] = relationship()


def entries_by_id(db: Session, material_ids: Collection[UUID]) -> dict[UUID, BookEntry]:
    found = _entries(db, _current().where(MaterialRow.id.in_(material_ids)))
    return {entry.material_id: entry for entry in found}


def get_entry(db: Session, material_id: UUID) -> BookEntry:
    entry = entries_by_id(db, [material_id]).get(material_id)
    if entry is None:
        raise NotFoundError(say("records.no_such_material"))
    return entry


def entries_of_supplier(db: Session, supplier: Supplier) -> list[BookEntry]:
    """Retired ones too."""
    return _entries(db, _current().where(MaterialRow.supplier_id == supplier.id))


def has_expired(offer: Offer) -> bool:
    return offer.valid_until is not None and offer.valid_until < today()


def has_newer_prices(db: Session, price_ids: Collection[UUID]) -> bool:
    used = db.scalars(select(PriceRow).where(PriceRow.id.in_(price_ids))).all()
    book = entries_by_id(db, [price.material_id for price in used])
    offers = {material_id: entry.offer for material_id, entry in book.items()}
    return any(price.withdrawn or offers.get(price.material_id) != price.offer for price in used)


def withdrawn_among(db: Session, price_ids: Collection[UUID]) -> set[UUID]:
    return set(db.scalars(select(PriceRow.id).where(PriceRow.id.in_(price_ids), PriceRow.withdrawn)))


def search_book(db: Session, words: str, kind: MaterialKind | None, limit: int) -> list[BookEntry]:
    query = _current().outerjoin(Supplier).where(IN_USE)
    query = query.where(holds_words(words, MaterialRow.name, MaterialRow.code, Supplier.name))
    if kind:
        query = query.where(MaterialRow.kind == kind)
    return _entries(db, query.limit(limit))


def keep_price(db: Session, article: Article, supplier_name: str | None, offer: Offer, by: str) -> BookEntry:
    """The same article from the same supplier gets a new price, and not a second row in the book."""
    lock(db, BOOK_LOCK)
    supplier = supplier_named(db, supplier_name) if supplier_name else None
    namesakes = db.scalars(select(MaterialRow).filter_by(name=article.name, supplier=supplier))
    material = next(
        (row for row in namesakes if row.article.identity == article.identity), None
    ) or MaterialRow(
        supplier=supplier, name=article.name, kind=article.kind, code=article.code, article=article
    )
    material.retired_by = None
    price = PriceRow(material=material, offer=offer, priced_by=by)
    db.add(price)
    db.flush()
    return _entry(price)


def find_supplier(db: Session, name: str) -> Supplier | None:
    return db.scalar(select(Supplier).where(func.lower(Supplier.name) == func.lower(name)))


def supplier_named(db: Session, name: str) -> Supplier:
    supplier = find_supplier(db, name)
    if supplier is None:
        supplier = Supplier(name=name)
        db.add(supplier)
        db.flush()
    return supplier


def supplier_domains(db: Session) -> list[str]:
    return sorted(domain for domains in db.scalars(select(Supplier.domains)) for domain in domains)


def _current() -> Select[PriceRow]:
    newest = (
        select(PriceRow.id)
        .where(PriceRow.material_id == MaterialRow.id)
        # A material whose only price was withdrawn is retired, but open cards still look it up.
        .order_by(PriceRow.withdrawn, PriceRow.created_at.desc())
        .limit(1)
        .correlate(MaterialRow)
        .scalar_subquery()
    )
    prices = select(PriceRow).join(MaterialRow).options(contains_eager(PriceRow.material))
    return prices.where(PriceRow.id == newest).order_by(MaterialRow.name, MaterialRow.created_at)


def _entries(db: Session, query: Select[PriceRow]) -> list[BookEntry]:
    return [_entry(price) for price in db.scalars(query)]


def _entry(price: PriceRow) -> BookEntry:
    material = price.material
    return BookEntry(
        material_id=material.id,
        price_id=price.id,
        article=material.article,
        supplier=material.supplier.name if material.supplier else None,
        offer=price.offer,
        priced_on=day_of(price.created_at),
        priced_by=price.priced_by,
        withdrawn=bool(price.withdrawn),
        retired_by=material.retired_by,
    )
