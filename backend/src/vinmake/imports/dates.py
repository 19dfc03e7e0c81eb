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
_DAY_MONTH = re.compile(
    r"(?<!\d)(\d\d?)(?:st|nd|rd|th)?[-. ]*(?:de |of )?([^\d ,-]+)[-, ]*(?:de |พ\.ศ\. ?)?(\d{4}|\d\d)\b"
)
_MONTH_DAY = re.compile(r"([^\d ,:(-]+) (\d\d?)(?:st|nd|rd|th)?,? (\d{4})")
_NEXT_WORD = re.compile(r"[- ]*([^\d ,-]*)")


class Written(NamedTuple):
    """A whole date in a text."""

    before: str
    """The words since the date before it."""
    words: str
    readings: dict[DateOrder, date]


def date_order(cells: Iterable[Cell]) -> DateOrder | None:
    found = (each.readings for cell in cells if cell.value is None for each in dates_in(cell.text))
    orders = {next(iter(each)) for each in found if len(each) == 1}
    return orders.pop() if len(orders) == 1 else None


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
    found = dates_in(text)
    return _certain(found[0], text, order) if found else None


def last_date(text: str, order: DateOrder | None) -> date | None:
    """The latest in the text, which is the end where it gives a period."""
    order = order or date_order([Cell(text)])
    return max((_certain(each, text, order) for each in dates_in(text)), default=None)


def dates_in(text: str) -> list[Written]:
    text, end = unicodedata.normalize("NFC", text).casefold(), 0
    found = []
    for match, parts in sorted(_candidates(text), key=lambda each: each[0].start()):
        if match.start() >= end and (readings := _real(parts)):
            found.append(Written(text[end : match.start()], match[0], readings))
            end = match.end()
    return found


def month_named(word: str) -> int | None:
    return _months().get(word.casefold().replace(".", ""))


def _certain(written: Written, text: str, order: DateOrder | None) -> date:
    if len(days := set(written.readings.values())) == 1:
        return days.pop()
    if order is None:
        raise BrainError(say("tables.two_dates", text=text))
    return written.readings[order]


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
    # From each figure, since what one try took for a year may be the day of the real date.
    tries = (_DAY_MONTH.match(text, figure.start()) for figure in re.finditer(r"\d+", text))
    for found in filter(None, tries):
        if (month := month_named(found[2])) and not _ends_in_a_day(found):
            yield found, _either_way(found[3], month, found[1])
    for found in _MONTH_DAY.finditer(text):
        if month := month_named(found[1]):
            yield found, _either_way(found[3], month, found[2])


def _ends_in_a_day(found: re.Match[str]) -> bool:
    """The 30 of "1 March - 30 June" is no year."""
    following = _NEXT_WORD.match(found.string, found.end())
    return len(found[3]) == 2 and bool(following and month_named(following[1]))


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
def _months() -> dict[str, int]:
    return {"sept": 9} | {
        name.casefold().replace(".", ""): number
        for language in ("th", "id", "tr", "pt", "es", "it", "fr", "de", "en")
        for names in (
            get_month_names("wide", locale=language),
            get_month_names("abbreviated", locale=language),
        )
        for number, name in names.items()
    }
