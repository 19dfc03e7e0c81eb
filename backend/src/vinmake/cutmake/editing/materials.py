"""Finding materials a page at a time, and correcting, repricing and retiring one."""

from datetime import date
from typing import Literal
from uuid import UUID

from sqlalchemy import ColumnElement, Date, cast, exists, func, select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Line, Name
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import BrainError, ConflictError, NotFoundError, say
from vinmake.cutmake.editing.table import Change
from vinmake.cutmake.locks import BOOK_LOCK
from vinmake.cutmake.price_book import (
    IN_USE,
    Article,
    BookEntry,
    MaterialRow,
    Offer,
    PriceRow,
    Supplier,
    entries_by_id,
    get_entry,
    has_expired,
    keep_price,
)
from vinmake.db.base import day_of, today
from vinmake.db.database import lock
from vinmake.db.matching import holds_words

PAGE_SIZE = 50

Shown = Literal["in_use", "expired", "retired"]

_STANDS = (PriceRow.material_id == MaterialRow.id) & ~PriceRow.withdrawn
"""A price of the material that no undone import took back."""


class ListedEntry(BookEntry):
    expired: bool


class MaterialPage(Contract):
    total: int
    page_size: int = PAGE_SIZE
    entries: list[ListedEntry]


class PastPrice(Contract):
    id: UUID
    offer: Offer
    priced_on: date
    priced_by: str


class MaterialHistory(Contract):
    entry: ListedEntry
    prices: list[PastPrice]
    """The newest first."""


class NewMaterial(Contract):
    article: Article
    supplier: Name | None
    offer: Offer


class NewPrice(Contract):
    after: UUID
    """The price that the person saw. A price's fields only make sense together, so they are never merged."""
    offer: Offer


def find_materials(
    db: Session, words: Line, kind: MaterialKind | None, shown: Shown, offset: int
) -> MaterialPage:
    wanted: list[ColumnElement[bool]] = [~IN_USE if shown == "retired" else IN_USE, exists().where(_STANDS)]
    if kind:
        wanted.append(MaterialRow.kind == kind)
    if shown == "expired":
        wanted.append(_valid_until() < today())
    details = (func.json_extract_path_text(MaterialRow.article, name) for name in ("composition", "colour"))
    wanted.append(holds_words(words, MaterialRow.name, MaterialRow.code, Supplier.name, *details))
    query = select(MaterialRow.id, func.count().over()).outerjoin(Supplier).where(*wanted)
    found = db.execute(query.order_by(MaterialRow.name, MaterialRow.id).offset(offset).limit(PAGE_SIZE)).all()
    entries = entries_by_id(db, [material_id for material_id, _ in found])
    return MaterialPage(
        total=found[0][1] if found else 0,
        entries=[_listed(entries[material_id]) for material_id, _ in found if material_id in entries],
    )


def material_history(db: Session, material_id: UUID) -> MaterialHistory:
    prices = select(PriceRow).filter_by(material_id=material_id, withdrawn=False)
    return MaterialHistory(
        entry=_listed(get_entry(db, material_id)),
        prices=[
            PastPrice(id=row.id, offer=row.offer, priced_on=day_of(row.created_at), priced_by=row.priced_by)
            for row in db.scalars(prices.order_by(PriceRow.created_at.desc()))
        ],
    )


def add_material(db: Session, new: NewMaterial, by: str) -> UUID:
    """One that the book has already gets a new price, and is in use again."""
    return keep_price(db, new.article, new.supplier, _checked(new.offer), by).material_id


def correct_article(db: Session, material_id: UUID, change: Change[Article]) -> None:
    material = _locked(db, material_id)
    article = change.onto(material.article)
    namesakes = db.scalars(select(MaterialRow).filter_by(name=article.name, supplier_id=material.supplier_id))
    if any(other is not material and other.article.identity == article.identity for other in namesakes):
        raise ConflictError(say("book.already_listed"))
    material.article = article
    material.name, material.kind, material.code = article.name, article.kind, article.code


def give_price(db: Session, material_id: UUID, price: NewPrice, by: str) -> None:
    _locked(db, material_id)
    current = get_entry(db, material_id)
    if current.price_id != price.after:
        raise ConflictError(say("book.priced_meanwhile", name=current.priced_by))
    db.add(PriceRow(material_id=material_id, offer=_checked(price.offer), priced_by=by))


def set_retired(db: Session, material_id: UUID, by: str | None) -> None:
    _locked(db, material_id).retired_by = by


def _locked(db: Session, material_id: UUID) -> MaterialRow:
    lock(db, BOOK_LOCK)
    material = db.get(MaterialRow, material_id)
    if material is None:
        raise NotFoundError(say("records.no_such_material"))
    return material


def _checked(offer: Offer) -> Offer:
    has_fee = offer.moq_policy in ("flat", "percent")
    if has_fee and offer.moq_fee is None:
        raise BrainError(say("book.needs_fee"))
    if offer.moq_policy == "percent" and (offer.moq_fee or 0) >= 1:
        raise BrainError(say("book.share_too_large"))
    if (offer.pack is None) != (offer.pack_unit is None):
        raise BrainError(say("book.needs_pack"))
    if len({each.minimum for each in offer.breaks}) < len(offer.breaks):
        raise BrainError(say("book.break_twice"))
    breaks = sorted(offer.breaks, key=lambda each: each.minimum)
    return offer.model_copy(update={"breaks": breaks, "moq_fee": offer.moq_fee if has_fee else None})


def _listed(entry: BookEntry) -> ListedEntry:
    return ListedEntry(**dict(entry), expired=has_expired(entry.offer))


def _valid_until() -> ColumnElement[date]:
    return (
        select(cast(func.json_extract_path_text(PriceRow.offer, "valid_until"), Date))
        .where(_STANDS)
        .order_by(PriceRow.created_at.desc())
        .limit(1)
        .scalar_subquery()
    )
