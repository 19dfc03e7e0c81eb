"""Dates that are certain. 03/04/2026 needs another date of its column to show the order."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Literal, NamedTuple

from babel.dates import get_month_names

from brain_contracts.messages import BrainError, say
from vinmake.documents.years import common_era
from vinmake.imports.tables import Cell

DateOrder = Literal["day_first", "month_first"]
_Parts = dict[DateOrder, tuple[str, str | int, str]]
"""Year, month and day."""

_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_VIETNAMESE = re.compile(r"(\d\d?) tháng (\d\d?),? (?:năm )?(\d{4})")
_DAY = r"(\d\d?)(?:st|nd|rd|th|er)?"
_DAY_MONTH = re.compile(rf"(?<!\d){_DAY}[-. ]*(?:de |of )?([^\d ,-]+)[-, ]*(?:de |พ\.ศ\. ?)?(\d{{4}})\b")
# Two figures are a year only where nothing else could claim them, as in "15 January 50%" or "1 May-30 June".
_SHORT_YEAR = re.compile(
    rf"(?<!\d){_DAY}[-. ]?([^\d ,-]+?)(?: ?['’]|[-. ]|(?<=\w))(\d\d)"
    r"(?! ?[%:]|[-,. ]*[^\W\d]|,? ?\d{4}|[.,]?\d)"
)
_MONTH_DAY = re.compile(rf"([^\W\d]{{1,12}})\.? ?{_DAY}(?:, ?| )(\d{{4}})")
YEARLESS = (
    r"\d\d?[/.]\d\d?\.?|\d\d?[月월] ?\d\d?[日일]?|\d\d? tháng \d\d?"
    r"|\d\d?(?:st|nd|rd|th)?\.? ?[^\d\s,()~–-]+|[^\W\d]{1,12}\.? \d\d?(?:st|nd|rd|th)?"
)


class Written(NamedTuple):
    """A whole date in a text."""

    words: str
    readings: dict[DateOrder, date]


def date_order(cells: Iterable[Cell]) -> DateOrder | None:
    return _shown_order(part for cell in cells if cell.value is None for part in cut_at_dates(cell.text))


def date_in(cell: Cell, order: DateOrder | None) -> date | None:
    """None if the cell is empty."""
    if isinstance(cell.value, date):
        return date(common_era(cell.value.year), cell.value.month, cell.value.day)
    found = find_date(cell.text, order)
    if cell.text and not found:
        raise BrainError(say("tables.not_a_date", text=cell.text))
    return found


def find_date(text: str, order: DateOrder | None) -> date | None:
    """The first date in the text."""
    return next((certain(each, order) for each in cut_at_dates(text) if isinstance(each, Written)), None)


def certain(written: Written, order: DateOrder | None = None) -> date:
    if len(days := set(written.readings.values())) == 1:
        return days.pop()
    if order is None:
        raise BrainError(say("tables.two_dates", text=written.words))
    return written.readings[order]


def cut_at_dates(text: str, order: DateOrder | None = None) -> list[str | Written]:
    """Words and dates in turn. The dates are read in `order`, or in the one that some of them show."""
    text, end = unicodedata.normalize("NFC", text).casefold(), 0
    parts: list[str | Written] = []
    for match, numbers in sorted(_candidates(text), key=lambda each: each[0].start()):
        if match.start() >= end and (readings := _real(numbers)):
            parts += [text[end : match.start()], Written(match[0], readings)]
            end = match.end()
    order = order or _shown_order(parts)
    for part in parts:
        if isinstance(part, Written) and order in part.readings:
            part.readings.pop("month_first" if order == "day_first" else "day_first", None)
    return [*parts, text[end:]]


def beside(whole: Written, yearless: str, direction: int) -> Written | None:
    """The nearest day after `whole` (+1) or before it (-1) that the words can mean."""
    readings: dict[DateOrder, date] = {}
    for order, day in whole.readings.items():
        for year in (day.year + direction, day.year):
            if _YEAR_FIRST.match(whole.words):
                spelt = "-".join([str(year), *re.findall(r"\d+", yearless)])
            elif figures := re.fullmatch(r"(\d+([/.])\d+)\.?", yearless):
                spelt = f"{figures[1]}{figures[2]}{year}"
            else:
                spelt = f"{yearless} {year}"
            found = next((each for each in cut_at_dates(spelt) if isinstance(each, Written)), None)
            if found and order in found.readings and (found.readings[order] - day).days * direction >= 0:
                readings[order] = found.readings[order]
    return Written(yearless, readings) if readings else None


def month_named(word: str) -> int | None:
    return month_names().get(word.casefold().replace(".", ""))


def _shown_order(parts: Iterable[str | Written]) -> DateOrder | None:
    shown = (each.readings for each in parts if isinstance(each, Written) and len(each.readings) == 1)
    orders = {order for readings in shown for order in readings}
    return orders.pop() if len(orders) == 1 else None


def _candidates(text: str) -> Iterator[tuple[re.Match[str], _Parts]]:
    for found in _YEAR_FIRST.finditer(text):
        yield found, _either_way(found[1], found[2], found[3])
    for found in _YEAR_LAST.finditer(text):
        parts: _Parts = {"day_first": (found[4], found[3], found[1])}
        # Nobody who puts the month first writes dots.
        if found[2] != ".":
            parts["month_first"] = (found[4], found[1], found[3])
        yield found, parts
    for found in _VIETNAMESE.finditer(text):
        yield found, _either_way(found[3], found[2], found[1])
    for found in (*_DAY_MONTH.finditer(text), *_SHORT_YEAR.finditer(text)):
        if month := month_named(found[2]):
            yield found, _either_way(found[3], month, found[1])
    for found in _MONTH_DAY.finditer(text):
        if month := month_named(found[1]):
            yield found, _either_way(found[3], month, found[2])


def _real(parts: _Parts) -> dict[DateOrder, date]:
    dates = {}
    for order, numbers in parts.items():
        year, month, day = map(int, numbers)
        with suppress(ValueError):
            dates[order] = date(common_era(year), month, day)
    return dates


def _either_way(year: str, month: str | int, day: str) -> _Parts:
    return {"day_first": (year, month, day), "month_first": (year, month, day)}


@cache
def month_names() -> dict[str, int]:
    return {"sept": 9} | {
        name.casefold().replace(".", ""): number
        for language in ("th", "pl", "nl", "id", "tr", "pt", "es", "it", "fr", "de", "en")
        for names in (
            get_month_names("wide", locale=language),
            get_month_names("abbreviated", locale=language),
        )
        for number, name in names.items()
    }
