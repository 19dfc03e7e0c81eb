"""Compares a list with what the book holds from the same supplier."""

from collections import Counter, defaultdict
from decimal import Decimal
from typing import Literal
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.base import Contract, Number
from vinmake.costing.units import convert
from vinmake.cutmake.offers import Article, Offer
from vinmake.cutmake.price_book import BookEntry, entries_of_supplier, find_supplier
from vinmake.imports.bulk import collector_paused
from vinmake.imports.prices.comparing import listed_as
from vinmake.imports.prices.model import PricedRow, PriceList

Status = Literal["new", "changed", "unchanged"]


class PriceChange(Contract):
    sheet: str
    row: int
    status: Status
    article: Article
    offer: Offer
    material_id: UUID | None = None
    old: Offer | None = None
    rise: Number | None = None
    """A share of the old price. None where the currency differs, or the units cannot be compared."""


@collector_paused()
def preview(db: Session, supplier_name: str, found: PriceList) -> list[PriceChange]:
    """Writes nothing."""
    supplier = find_supplier(db, supplier_name)
    book = entries_of_supplier(db, supplier) if supplier else []
    states_moq = any(row.offer.moq for row in found.rows)
    return [
        _change(row, entry, states_moq)
        for row, entry in zip(found.rows, _matches(found.rows, book), strict=True)
    ]


def _matches(rows: list[PricedRow], book: list[BookEntry]) -> list[BookEntry | None]:
    """The same wording first. Then the same code or name, if only one row and one material have it."""
    exact = {listed_as(entry.article): entry for entry in book}
    matches = [exact.pop(listed_as(row.article), None) for row in rows]
    left: dict[tuple[str, str], list[BookEntry]] = defaultdict(list)
    for entry in exact.values():
        left[_known_as(entry.article)].append(entry)
    wanted = Counter(_known_as(row.article) for row, match in zip(rows, matches, strict=True) if not match)
    for place, row in enumerate(rows):
        key = _known_as(row.article)
        if (
            not matches[place]
            and wanted[key] == len(left[key]) == 1
            and _fits(row.article, left[key][0].article)
        ):
            matches[place] = left[key][0]
    return matches


def _known_as(article: Article) -> tuple[str, str]:
    # A short code such as 12 may be a line number, which next year's list gives to another material.
    name = "" if article.has_telling_code else article.name
    return f"{article.code or ''} {name}".casefold(), (article.colour or "").casefold()


def _fits(new: Article, old: Article) -> bool:
    """Another weight or width is another cloth, whatever its code."""
    pairs: list[tuple[object, object]] = [(new.gsm, old.gsm), (new.width_cm, old.width_cm)]
    if not new.has_telling_code:
        pairs += [(new.description, old.description), (new.composition, old.composition)]
    return all(not one or not other or one == other for one, other in pairs)


def _change(row: PricedRow, entry: BookEntry | None, states_moq: bool) -> PriceChange:
    change = PriceChange(sheet=row.sheet, row=row.row, status="new", article=row.article, offer=row.offer)
    if entry:
        change.material_id = entry.material_id
    if entry and not entry.withdrawn:
        change.old = entry.offer
        change.offer = _with_kept_terms(row.offer, entry.offer, states_moq)
        change.status = "unchanged" if change.offer == entry.offer else "changed"
        change.rise = _rise(entry.offer, change.offer)
    return change


def _with_kept_terms(new: Offer, old: Offer, states_moq: bool) -> Offer:
    """What a manager entered stays, where the list is silent about it."""
    kept = ["lead_time_days"] if new.lead_time_days is None else []
    if new.currency == old.currency or old.moq_policy != "flat":
        kept += ["moq_policy", "moq_fee"]
    if new.per == old.per and not new.pack:
        kept += ["pack", "pack_unit"]
    if new.per == old.per and not states_moq:
        kept += ["moq", "order_moq"]
    if not new.per_colour and (not states_moq or new.moq == old.moq):
        kept += ["per_colour", "order_moq"] if new.per == old.per else ["per_colour"]
    return new.model_copy(update={name: getattr(old, name) for name in kept})


def _rise(old: Offer, new: Offer) -> Decimal | None:
    old_units = convert(Decimal(1), new.per, old.per)
    if old_units is None or old.currency != new.currency:
        return None
    return (new.amount / (old.amount * old_units) - 1).quantize(Decimal("0.0001"))
