"""Other rows of the price book on which a line of an approved cost could be bought."""

from collections.abc import Iterator
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.bom_agent import BomLine, Material
from brain_contracts.messages import BrainError
from vinmake.costing.cost import cost_material
from vinmake.costing.money import Rates, exchange
from vinmake.costing.sheet import CostSheet, MaterialLine
from vinmake.cutmake.price_book import Article, BookEntry, PriceRow, entries_for
from vinmake.cutmake.records import BomVersion, CostVersion
from vinmake.db.base import today
from vinmake.quoting.cost.draft import CostLine
from vinmake.quoting.cost.likeness import likeness
from vinmake.quoting.cost.matching import from_book
from vinmake.quoting.cost.totals import material_line
from vinmake.quoting.exchange import needed_rates, worth
from vinmake.quoting.figures import Sourced
from vinmake.quoting.kinds import part_of

_MOST = 3


class Equivalent(Contract):
    line_id: str
    index: int
    """Of the line in the cost's sheet."""
    entry: BookEntry
    line: MaterialLine
    """The sheet's line, bought on this offer."""
    rates: Rates
    """The sheet's, with any that the offer's currency needs."""


def equivalents(db: Session, cost: CostVersion) -> list[Equivalent]:
    """For each bought line, the cheapest unexpired rows that are surely its material."""
    sheet, lines = cost.content.sheet, db.get_one(BomVersion, cost.bom_id).content.lines
    used = db.scalars(select(PriceRow).where(PriceRow.id.in_(cost.content.price_ids))).all()
    book = entries_for(db, {line.kind for line in lines}, [line.code for line in lines if line.code])
    found: list[Equivalent] = []
    for index, (line, bought) in enumerate(zip(lines, sheet.materials, strict=False)):
        if bought.buyer_supplied or bought.name != line.component:
            continue
        own = [price for price in used if _was_bought_on(price, bought, line)]
        others = [entry for entry in book if entry.material_id not in {price.material_id for price in own}]
        same = _surely_the_same(line, [price.material.article for price in own], others)
        priced = sorted(_priced(db, sheet, index, line, same), key=lambda each: each[0])
        found += [equivalent for _, equivalent in priced[:_MOST]]
    return found


def _was_bought_on(price: PriceRow, bought: MaterialLine, line: BomLine) -> bool:
    """A cost lists its price rows, but not the line of each."""
    offer = price.offer
    same_offer = (offer.amount, offer.currency, offer.per) == (bought.price, bought.currency, bought.per)
    article = price.material.article
    return same_offer and (article.kind == line.kind or likeness(line, article).same_code)


def _surely_the_same(line: BomLine, own: list[Article], entries: list[BookEntry]) -> Iterator[BookEntry]:
    """The row that was bought on often says more than the BOM does, so neither may be contradicted."""
    known: list[Material] = [line]
    known += [Material(component=each.name, **each.model_dump(exclude={"name"})) for each in own]
    for entry in entries:
        if entry.offer.valid_until and entry.offer.valid_until < today():
            continue
        alike = [likeness(material, entry.article) for material in known]
        if any(each.sure for each in alike) and not any(each.differences for each in alike):
            yield entry


def _priced(
    db: Session, sheet: CostSheet, index: int, line: BomLine, entries: Iterator[BookEntry]
) -> Iterator[tuple[Decimal, Equivalent]]:
    bought = sheet.materials[index]
    assert bought.unit is not None
    needed = CostLine(
        id=line.id,
        material=Material(**line.model_dump(include=set(Material.model_fields))),
        part=part_of(line.kind),
        consumption=Sourced(value=bought.consumption),
        unit=bought.unit,
        waste=Sourced(value=bought.waste),
    )
    for entry in entries:
        if (rates := _rates_with(db, sheet, entry.offer.currency)) is None:
            continue
        try:
            offered = material_line(needed, from_book(entry, "MEDIUM", None))
            costed = cost_material(offered, sheet.colours, sheet.currency, rates)
        except BrainError:
            continue
        yield (
            costed.per_garment,
            Equivalent(line_id=line.id, index=index, entry=entry, line=offered, rates=rates),
        )


def _rates_with(db: Session, sheet: CostSheet, currency: str) -> Rates | None:
    if currency == sheet.currency or currency in sheet.rates:
        return sheet.rates
    rates = worth(sheet.currency, needed_rates(db, sheet.currency, [currency], []))
    if currency not in rates:
        return None
    base = sheet.rates.get(sheet.currency, Decimal(1))
    return {**sheet.rates, sheet.currency: base, currency: exchange(base, sheet.currency, currency, rates)}
