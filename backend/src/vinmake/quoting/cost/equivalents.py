"""Other rows of the price book on which a line of an approved cost could be bought."""

from collections.abc import Iterator
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import BrainError
from vinmake.costing.cost import cost_material
from vinmake.costing.money import Rates, exchange
from vinmake.costing.sheet import CostSheet, MaterialLine
from vinmake.cutmake.price_book import Article, BookEntry, PriceRow, has_expired
from vinmake.cutmake.records import BomVersion, CostVersion
from vinmake.quoting.bom.card import material_of
from vinmake.quoting.cost.draft import CostLine
from vinmake.quoting.cost.likeness import likeness
from vinmake.quoting.cost.matching import article_of, from_book
from vinmake.quoting.cost.shortlist import shortlists
from vinmake.quoting.cost.totals import material_line
from vinmake.quoting.exchange import needed_rates, worth
from vinmake.quoting.figures import Sourced
from vinmake.quoting.kinds import part_of

_MOST = 3
_LOOKED_AT = 25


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
    bought = {
        index: (line, [price for price in used if _was_bought_on(price, material, line)])
        for index, (line, material) in enumerate(zip(lines, sheet.materials, strict=False))
        if not material.buyer_supplied and material.name == line.component
    }
    known = {
        index: [article_of(line), *(price.material.article for price in own)]
        for index, (line, own) in bought.items()
    }
    nearest = iter(shortlists(db, [each for articles in known.values() for each in articles], _LOOKED_AT))
    found: list[Equivalent] = []
    for index, (line, own) in bought.items():
        others = {entry.material_id: entry for _ in known[index] for _, entry in next(nearest)}
        for price in own:
            others.pop(price.material_id, None)
        same = (entry for entry in others.values() if _is_surely_the_same(known[index], entry))
        priced = sorted(_priced(db, sheet, index, line, same), key=lambda each: each[0])
        found += [equivalent for _, equivalent in priced[:_MOST]]
    return found


def _was_bought_on(price: PriceRow, bought: MaterialLine, line: BomLine) -> bool:
    """A cost lists its price rows, but not the line of each."""
    offer = price.offer
    same_offer = (offer.amount, offer.currency, offer.per) == (bought.price, bought.currency, bought.per)
    article = price.material.article
    return same_offer and (article.kind == line.kind or likeness(line, article).same_code)


def _is_surely_the_same(known: list[Article], entry: BookEntry) -> bool:
    """The row that was bought on often says more than the BOM does, so an equivalent must bear out both."""
    alike = [likeness(each, entry.article) for each in known]
    in_doubt = any(each.differences or (each.unstated and not each.same_code) for each in alike)
    return any(each.sure for each in alike) and not in_doubt and not has_expired(entry.offer)


def _priced(
    db: Session, sheet: CostSheet, index: int, line: BomLine, entries: Iterator[BookEntry]
) -> Iterator[tuple[Decimal, Equivalent]]:
    bought = sheet.materials[index]
    assert bought.unit is not None
    needed = CostLine(
        id=line.id,
        material=material_of(line),
        part=part_of(line.kind),
        consumption=Sourced(value=bought.consumption),
        unit=bought.unit,
        waste=Sourced(value=bought.waste),
        shrink_length=Sourced(value=bought.shrink_length),
        shrink_width=Sourced(value=bought.shrink_width),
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
