"""A quotation's figures, dates and terms. What the sheet leaves open is asked once for the whole file."""

import re
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from typing import TypeVar, cast, get_args

from babel.numbers import list_currencies

from brain_contracts.messages import BrainError, say
from brain_contracts.units import Incoterm
from vinmake.imports.dates import DateOrder, date_in, date_order
from vinmake.imports.figures import NUMBER, DecimalMark, decimal_mark, is_ambiguous, read_number, readings
from vinmake.imports.past_work.preview import Question, SheetChoices, SheetReading
from vinmake.imports.past_work.sheets import Sheet
from vinmake.imports.past_work.words import WORDS, is_among
from vinmake.imports.tables import Cell

Answer = TypeVar("Answer")

_SPREADSHEET_EPOCH = date(1899, 12, 30)
_FIGURE = re.compile(rf"([^\d-]*?) ?({NUMBER}) ?(\D*)")
_SIGNS = "|".join(map(re.escape, sorted(WORDS["currencies"], key=len, reverse=True)))
_CURRENCY = re.compile(rf"(?<![^\W\d_])({_SIGNS}|[a-z]{{3}})(?![^\W\d_])", re.IGNORECASE)
_TERMS: dict[str, Incoterm] = {term: term for term in get_args(Incoterm)} | WORDS["incoterms"]
_TERM = re.compile(rf"\b({'|'.join(_TERMS)})\b[\s,:-]*(.*)", re.IGNORECASE)


class CellReader:
    def __init__(self, sheet: Sheet, choices: SheetChoices, reading: SheetReading) -> None:
        self._choices, self._reading = choices, reading
        self._mark = decimal_mark(sheet.cells("price", "unit_cost"))
        self._count_mark = _mark_of_counts(sheet.cells("quantity"), self._mark)
        self._order = date_order(sheet.cells("quoted_on", "valid_until")) or _order_in(
            sheet.headings("quoted_on")
        )

    def day(self, cell: Cell) -> date:
        if not isinstance(cell.value, date) and (packed := _packed_date(cell.text)):
            return packed
        order = self._order
        if order is None and date_in(cell, "day_first") != date_in(cell, "month_first"):
            order = self._ask("date_order", cell.text, self._choices.date_order, "day_first")
        return cast("date", date_in(cell, order))

    def last_day(self, cell: Cell, first: date) -> date | None:
        span = re.fullmatch(r"(\d{1,3}) ?(\D*)", cell.text)
        if span and (not span[2] or is_among(span[2], WORDS["days"])):
            return first + timedelta(days=int(span[1]))
        return self.day(cell) if cell.text else None

    def garments(self, cell: Cell) -> int:
        if isinstance(cell.value, Decimal):
            found = {cell.value}
        else:
            before, digits, after = _parts(cell.text)
            if before or (after and not is_among(after, WORDS["garments"])):
                raise BrainError(say("past.not_garments", text=cell.text))
            found = set(readings(digits).values())
            if all(map(_is_whole, found)):
                found = {self._number(digits, self._count_mark)}
        whole = [each for each in found if _is_whole(each) and each > 0]
        if not whole:
            raise BrainError(say("past.not_garments", text=cell.text))
        return int(whole[0])

    def amount(self, cell: Cell) -> Decimal:
        if isinstance(cell.value, Decimal):
            amount = cell.value
        else:
            before, digits, after = _parts(cell.text)
            rest = _CURRENCY.sub(lambda word: "" if _named(word[0]) else word[0], f"{before} {after}").strip(
                " /."
            )
            if rest and not is_among(rest, WORDS["garments"]):
                raise BrainError(say("tables.not_a_number", text=cell.text))
            amount = self._number(digits, self._mark)
        if amount <= 0:
            raise BrainError(say("past.not_a_price", text=cell.text))
        return amount

    def currency(self, price: Cell, heading: str, column: Cell) -> str:
        if column.text and not currencies_in(column.text):
            raise BrainError(say("past.not_a_currency", text=column.text))
        stated = [*currencies_in(column.text), *currencies_of(price, heading)]
        possible = set.intersection(*stated) if stated else None
        if possible is not None and not possible:
            raise BrainError(
                say("past.two_currencies", text=f"{heading}: {price.text} {column.text}".strip())
            )
        if possible and len(possible) == 1:
            return possible.pop()
        chosen = self._ask("currency", price.text, self._choices.currency, min(possible or ["USD"]))
        if possible and chosen not in possible:
            raise BrainError(say("past.other_currency", text=price.text, currency=chosen))
        return chosen

    def terms(self, cell: Cell, price_heading: str) -> tuple[Incoterm, str]:
        if found := _TERM.search(cell.text):
            return _TERMS[found[1].upper()], found[2]
        if cell.text:
            raise BrainError(say("past.not_a_term", text=cell.text))
        if found := _TERM.search(price_heading):
            return _TERMS[found[1].upper()], ""
        return self._ask("incoterm", price_heading, self._choices.incoterm, "FOB"), ""

    def _number(self, digits: str, mark: DecimalMark | None) -> Decimal:
        if mark is None and is_ambiguous(digits):
            mark = self._ask("decimal_mark", digits, self._choices.decimal_mark, ".")
        return read_number(digits, mark)

    def _ask(self, question: Question, example: str, answer: Answer | None, meanwhile: Answer) -> Answer:
        """Reading goes on with a stand-in only to find the other questions. Its result is thrown away."""
        self._reading.questions.setdefault(question, example)
        self._reading.unanswered |= answer is None
        return meanwhile if answer is None else answer


def currencies_of(cell: Cell, heading: str) -> list[set[str]]:
    """What each sign in the cell, its number format and its heading could mean."""
    shown = re.sub(r"\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|_.", r" \1 ", cell.number_format)
    return currencies_in(f"{cell.text} {shown} {heading}")


def currencies_in(text: str) -> list[set[str]]:
    return [named for word in _CURRENCY.findall(text) if (named := _named(word))]


def _named(word: str) -> set[str]:
    return set(WORDS["currencies"].get(word.casefold(), {word.upper()} & _codes()))


@cache
def _codes() -> set[str]:
    """Without those that are also words in headings."""
    return list_currencies() - {"ALL", "TOP", "PEN", "CUP", "BAN", "MOP", "TRY"}


def _parts(text: str) -> tuple[str, ...]:
    found = _FIGURE.fullmatch(text)
    if not found:
        raise BrainError(say("tables.not_a_number", text=text))
    return found.groups()


def _is_whole(number: Decimal) -> bool:
    return number == number.to_integral_value()


def _mark_of_counts(cells: list[Cell], price_mark: DecimalMark | None) -> DecimalMark | None:
    """1.200 garments proves that the dot groups thousands. Prices may too, but never that 1.000 is one."""
    marks = set()
    for digits in (
        digits for cell in cells if cell.value is None for digits in re.findall(NUMBER, cell.text)
    ):
        whole = [mark for mark, number in readings(digits).items() if _is_whole(number)]
        if len(whole) == 1 or (price_mark and price_mark not in digits and is_ambiguous(digits)):
            marks.add(whole[0] if len(whole) == 1 else price_mark)
    return marks.pop() if len(marks) == 1 else None


def _order_in(headings: list[str]) -> DateOrder | None:
    found = re.search(r"\b(dd\Wmm|mm\Wdd)\Wyy", " ".join(headings).lower())
    return found and ("day_first" if found[1].startswith("dd") else "month_first")


def _packed_date(text: str) -> date | None:
    """20260304, or the count of days that a date shows as when its cell has lost its format."""
    if re.fullmatch(r"[45]\d{4}(\.\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(text[:5]))
    if re.fullmatch(r"20\d{6}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    return None
