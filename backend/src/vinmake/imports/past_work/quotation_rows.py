"""One row of a quotation log, read as a quotation of one style."""

from decimal import Decimal
from itertools import pairwise

from brain_contracts.messages import BrainError, Message, say
from vinmake.bom.categories import GENERIC, guess_category
from vinmake.cutmake.past_quotations import PastLine, PastQuotation
from vinmake.db.base import today
from vinmake.imports.past_work.cells import CellReader, currencies_of
from vinmake.imports.past_work.sheets import Record, Sheet, column_faults
from vinmake.imports.past_work.words import WORDS, is_among, meaning_of

_HEAD = ("number", "client", "quoted_on", "valid_until", "currency", "incoterm", "named_place")
_STYLE = ("style_ref", "description", "category", "unit")
_LIKELY_COST_SHARES = Decimal("0.1"), Decimal(3)


def mapping_faults(sheet: Sheet) -> list[Message]:
    """Several quantities and prices are tiers only where they stand in pairs."""
    figures = [column.field for column in sheet.columns if column.field in ("quantity", "price")]
    in_pairs = len(figures) % 2 == 0 and all(one != other for one, other in pairwise(figures))
    needed = [
        "client",
        "quoted_on",
        "quantity",
        "price",
        *([] if sheet.headings("description") else ["style_ref"]),
    ]
    return column_faults(sheet, needed, {"quantity", "price"} if in_pairs else set())


def fill_down(records: list[Record]) -> None:
    """People write a quotation's head on its first row only, and a style once for all its quantities."""
    for above, record in pairwise(records):
        number = record.text("number")
        unheaded = not (number or record.text("client") or record.text("quoted_on"))
        if (unheaded and record.texts("price")) or (number and number == above.text("number")):
            same_style = not record.text("description") and record.text("style_ref") in (
                "",
                above.text("style_ref"),
            )
            for name in (*_HEAD, *(_STYLE if same_style else ())):
                if name in record.cells and not record.text(name):
                    record.cells[name] = above.cells[name]


def read_row(record: Record, sheet: Sheet, cells: CellReader) -> PastQuotation:
    for name in (
        "client",
        "quoted_on",
        "quantity",
        "price",
        *([] if record.text("description") else ["style_ref"]),
    ):
        if not record.texts(name):
            raise BrainError(say("past.empty", field=name))
    if record.text("unit") and not is_among(record.text("unit"), WORDS["garments"]):
        raise BrainError(say("past.other_unit", text=record.text("unit")))
    prices, currency, price_heading = _prices(record, sheet, cells)
    incoterm, place = cells.terms(record.cell("incoterm"), price_heading)
    quoted_on = cells.day(record.cell("quoted_on"))
    valid_until = cells.last_day(record.cell("valid_until"), quoted_on)
    if quoted_on > today() or quoted_on.year < 2000:
        raise BrainError(say("past.unlikely_date", date=quoted_on))
    if valid_until and valid_until < quoted_on:
        raise BrainError(say("past.ends_first", date=valid_until))
    outcome = meaning_of(record.text("outcome"), "outcomes")
    if record.text("outcome") and not outcome:
        raise BrainError(say("past.not_an_outcome", text=record.text("outcome")))
    line = {
        "style_ref": record.text("style_ref") or None,
        "description": record.text("description"),
        "category": guess_category(record.text("category"))
        or guess_category(record.text("description"))
        or GENERIC,
        "prices": prices,
        "unit_cost": _cost(record, sheet, cells, prices, currency),
        "outcome": None if outcome == "open" else outcome,
        "reason": record.text("reason"),
    }
    return PastQuotation(
        number=record.text("number") or None,
        quoted_on=quoted_on,
        valid_until=valid_until,
        currency=currency,
        incoterm=incoterm,
        named_place=record.text("named_place") or place,
        lines=[PastLine.model_validate(line)],
    )


def add_price(prices: dict[int, Decimal], quantity: int, price: Decimal) -> None:
    if prices.setdefault(quantity, price) != price:
        raise BrainError(say("past.two_prices", quantity=quantity))


def _prices(record: Record, sheet: Sheet, cells: CellReader) -> tuple[dict[int, Decimal], str, str]:
    prices: dict[int, Decimal] = {}
    currencies, headings = set(), sheet.headings("price")
    for quantity, price, heading in zip(
        record.cells["quantity"], record.cells["price"], headings, strict=True
    ):
        if bool(quantity.text) != bool(price.text):
            raise BrainError(say("past.empty", field="price" if quantity.text else "quantity"))
        if price.text:
            add_price(prices, cells.garments(quantity), cells.amount(price))
            currencies.add(cells.currency(price, heading, record.cell("currency")))
    if len(currencies) > 1:
        raise BrainError(say("past.two_currencies", text=", ".join(sorted(currencies))))
    return prices, currencies.pop(), headings[0]


def _cost(
    record: Record, sheet: Sheet, cells: CellReader, prices: dict[int, Decimal], currency: str
) -> Decimal | None:
    """A cost far from the price is the whole order's, or in another currency."""
    cell = record.cell("unit_cost")
    if not cell.text:
        return None
    cost, (least, most) = cells.amount(cell), _LIKELY_COST_SHARES
    stated = currencies_of(cell, sheet.headings("unit_cost")[0])
    if (
        any(currency not in possible for possible in stated)
        or not least <= cost / prices[min(prices)] <= most
    ):
        raise BrainError(say("past.unlikely_cost", text=cell.text, currency=currency))
    return cost
