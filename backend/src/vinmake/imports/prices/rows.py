"""Turns one line of a list into an article and an offer, or raises the cause why it cannot."""

import re
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import cast, get_args

from brain_contracts.messages import BrainError, say
from brain_contracts.units import Unit
from vinmake.bom.materials import BY_LENGTH, FABRICS
from vinmake.costing.sheet import PriceBreak
from vinmake.cutmake.offers import Article, Offer
from vinmake.imports.dates import DateOrder, date_in
from vinmake.imports.prices import details, doubts
from vinmake.imports.prices.amounts import Quantity, is_blank, quantities_in
from vinmake.imports.prices.basis import PACKS, Basis, of_heading, of_notes, units_in
from vinmake.imports.prices.columns import Column
from vinmake.imports.prices.headings import MOQ, band_of
from vinmake.imports.prices.lines import Body, Line
from vinmake.imports.prices.minimums import Goods, minimums, noted_minimums
from vinmake.imports.prices.price_columns import price_columns
from vinmake.imports.prices.pricing import Price, Pricing
from vinmake.imports.prices.validity import Statement, last_day, statements_in
from vinmake.imports.prices.words import kinds
from vinmake.imports.tables import EMPTY, Cell

_COUNTED = ("button", "hangtag", "sticker", "hanger", "label", "polybag")
_FOOTNOTE_MARK = re.compile(r"\*+|†")


@dataclass
class Reading:
    line: Line
    article: Article
    offer: Offer
    price: Price
    starts_at: Decimal | None
    """The quantity from which this row's price holds, where one material has several rows."""


@dataclass
class RowReader:
    body: Body
    pricing: Pricing
    notes: list[str]
    valid_until: date | None
    date_order: DateOrder | None

    def __post_init__(self) -> None:
        self._columns, self._starts = price_columns(self.body, self.pricing.questions)
        self._descriptions, self._remarks = self.body.having("description"), self.body.having("remarks")
        self._headings = {column.role: column.heading for column in reversed(self.body.columns)}
        self._noted_moq = [] if {"moq", "colour_moq"} & set(self._headings) else noted_minimums(self.notes)

    @property
    def price_headings(self) -> list[str]:
        return [column.heading for column in self._columns]

    def validity_in(self, cell: Cell) -> tuple[Statement, ...]:
        return () if is_blank(cell.text) else statements_in(cell.text, self.date_order, "validity")

    def read(self, line: Line) -> Reading:
        remarks = [line.row.cells[column.place].text for column in self._remarks]
        self._refuse_marked(line, remarks)
        filled = [column for column in self._columns if not is_blank(line.row.cells[column.place].text)]
        column = (filled or self._columns)[0]
        said = self._said_of(line, column, remarks)
        price = self.pricing.read(line, column, said)
        article = self._article(line, price)
        if price.unit == "m" and article.kind in _COUNTED and self._says_only_m(line, column):
            raise BrainError(say("prices.metre_or_thousand"))
        if unknown := doubts.unknown_per(column.heading):
            raise BrainError(say("prices.unknown_unit", text=unknown))
        if not self._starts and price.per.lot == 1 and doubts.may_name_a_lot(column.heading, price.unit):
            raise BrainError(say("prices.lot_or_band", text=column.heading))
        goods = self._goods(line, article, price, remarks)
        by_order, by_colour = self._minimums(line, goods)
        if self._starts and column is not self._columns[0] and not (by_order or by_colour):
            raise BrainError(say("prices.first_band_empty"))
        pack = goods.pack if price.unit == goods.pack_name else None
        offer = Offer(
            amount=price.amount,
            currency=price.currency,
            per=price.unit,
            pack=pack[0] if pack else None,
            pack_unit=pack[1] if pack else None,
            moq=by_colour or by_order,
            per_colour=by_colour is not None,
            order_moq=by_order if by_colour else None,
            breaks=self._breaks(line, filled[1:], said, goods, by_colour or by_order) if self._starts else [],
            lead_time_days=details.days_in(line.text("lead_time"), self._headings.get("lead_time", "")),
            valid_until=self._valid_until(line.cells.get("valid_until", EMPTY)),
        )
        return Reading(line, article, offer, price, self._starts_at(line, goods) or offer.moq)

    def _refuse_marked(self, line: Line, remarks: list[str]) -> None:
        if not self._columns:
            raise BrainError(
                say("prices.several_prices" if self.body.having("price") else "prices.no_price_column")
            )
        if line.is_shifted:
            raise BrainError(say("prices.shifted"))
        if line.row.hidden:
            raise BrainError(say("prices.hidden"))
        cells = [line.cells.get("code", EMPTY), line.cells.get("name", EMPTY)]
        if not any(cell.text for cell in cells):
            raise BrainError(say("prices.no_name"))
        if any(cell.struck for cell in (*cells, *(line.row.cells[column.place] for column in self._columns))):
            raise BrainError(say("prices.struck"))
        for text in (*remarks, line.text("name"), line.section):
            if text and "withdrawn" in kinds(text):
                raise BrainError(say("prices.withdrawn", text=text[:80]))
        if not cells[0].text and doubts.is_a_charge(cells[1].text, "code" in line.cells):
            raise BrainError(say("prices.a_charge"))

    def _said_of(self, line: Line, column: Column, remarks: list[str]) -> Basis:
        """What a remark or a footnote says of this row's price."""
        marked = f"{line.text('code')} {line.text('name')} {line.row.cells[column.place].text}"
        marks = (
            _FOOTNOTE_MARK.findall(re.sub(r"\d\*\d", "", marked)) if "*" in marked or "†" in marked else []
        )
        footnotes = [
            note for note in self.notes for mark in marks if re.match(rf"\(?{re.escape(mark)}(?!\*)", note)
        ]
        texts = [text for text in (*remarks, *footnotes) if text]
        if found := re.search(r"(?i)\(((?:price )?per [^)]+)\)", line.text("name")):
            texts.append(found[1])
        return of_notes(texts) if texts else Basis()

    def _says_only_m(self, line: Line, column: Column) -> bool:
        """In the American trims trade, M is a thousand."""
        texts = (line.text("unit"), line.text("per"), line.row.cells[column.place].text, column.heading)
        return any(re.search(r"(?i)(^|/ ?|per )m\)?$", text) for text in texts)

    def _article(self, line: Line, price: Price) -> Article:
        name = line.text("name") or line.text("code")
        description = "; ".join(
            filter(None, (line.row.cells[column.place].text for column in self._descriptions))
        )
        gsm = details.gsm_in(line.text("gsm"), self._headings.get("gsm", ""))
        width = details.width_in(line.text("width"), self._headings.get("width", ""))
        groups = (line.text("category"), line.section, self.body.block.table.name)
        kind = details.kind_of(name, groups, price.unit in ("m", "yd", "kg"))
        described = f"{name}; {description}"
        if kind in FABRICS:
            gsm, width = gsm or details.gsm_named(described), width or details.width_named(described)
        return Article(
            name=name[:200],
            kind=kind,
            code=line.text("code").rstrip("*† ")[:500] or None,
            description=(described if len(name) > 200 else description)[:2000],
            composition=line.text("composition")[:500] or details.composition_named(described),
            colour=line.text("colour")[:500] or None,
            gsm=gsm if kind in BY_LENGTH else None,
            width_cm=width,
        )

    def _goods(self, line: Line, article: Article, price: Price, remarks: list[str]) -> Goods:
        if price.per.holds and price.unit in PACKS and price.per.holds[1] in get_args(Unit):
            return Goods(price, (price.per.holds[0], cast(Unit, price.per.holds[1])), price.unit)
        heading = self._headings.get("pack", "")
        ordered_in = units_in(f"{line.text('moq')} {line.text('colour_moq')} {line.text('moq_unit')}")
        name = next((unit for unit in (price.unit, *ordered_in, price.counted_in) if unit in PACKS), None)
        if name is None:
            return Goods(price, None, None)
        pack = details.pack_in(line.text("pack"), name, heading) if line.text("pack") else None
        return Goods(
            price,
            pack or details.pack_in("; ".join([article.name, article.description, *remarks]), name),
            name,
        )

    def _minimums(self, line: Line, goods: Goods) -> tuple[Decimal | None, Decimal | None]:
        quantities: list[Quantity] = []
        for role in ("moq", "colour_moq"):
            if not line.text(role):
                continue
            units = units_in(line.text("moq_unit")) or units_in(self._headings[role])
            unit = units.pop() if len(units) == 1 else None
            scope = "colour" if role == "colour_moq" else None
            scale = of_heading(self._headings[role]).scale
            if scale != 1 and unit in (None, "thousand") and goods.price.unit == "thousand":
                unit = "pc"
            for each in quantities_in(line.cells[role], self.pricing.mark):
                amount = each.amount * (1 if each.unit else scale)
                quantities.append(Quantity(amount, each.unit or unit, each.scope or scope))
        if self._noted_moq:
            try:
                return minimums(self._noted_moq, goods, "")
            except BrainError:
                # A note's minimum in metres is not about the buttons in the same list.
                return None, None
        return minimums(quantities, goods, line.text("moq") or line.text("colour_moq"))

    def _breaks(
        self, line: Line, columns: list[Column], said: Basis, goods: Goods, moq: Decimal | None
    ) -> list[PriceBreak]:
        breaks = []
        for column in columns:
            if "number" not in kinds(line.row.cells[column.place].text):
                continue
            # Often only the first heading names the currency and the unit.
            is_plain = of_heading(column.heading) == Basis()
            headed = replace(column, heading=self._columns[0].heading) if is_plain else column
            price, band = self.pricing.read(line, headed, said), band_of(column.heading)
            if (price.currency, price.unit) != (goods.price.currency, goods.price.unit):
                raise BrainError(say("prices.unlike_bands"))
            start = self._starts[self._columns.index(column)]
            unit = band.unit if band else None
            minimum = start * (moq or 0) if unit == MOQ else goods.purchased(start, unit)
            if minimum:
                breaks.append(PriceBreak(minimum=minimum, price=price.amount))
        return breaks

    def _starts_at(self, line: Line, goods: Goods) -> Decimal | None:
        band = band_of(line.text("quantity")) if line.text("quantity") else None
        if band is None:
            return None
        try:
            return goods.purchased(band.start or Decimal(1), band.unit)
        except BrainError:
            return None

    def _valid_until(self, cell: Cell) -> date | None:
        if isinstance(cell.value, date):
            return date_in(cell, None)
        said = self.validity_in(cell)
        return last_day(said, self.pricing.questions.date_of) if said else self.valid_until
