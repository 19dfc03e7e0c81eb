"""Dates that are certain. 03/04/2026 needs another date of its column to show the order."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Literal

from babel.dates import get_month_names

from brain_contracts.messages import BrainError, say
from vinmake.documents.years import common_era
from vinmake.imports.tables import Cell

DateOrder = Literal["day_first", "month_first"]

_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_VIETNAMESE = re.compile(r"(\d\d?) tháng (\d\d?),? (?:năm )?(\d{4})")
_DAY_MONTH = re.compile(
    r"(?<!\d)(\d\d?)(?:st|nd|rd|th)?[-. ]*(?:de |of )?([^\d ,-]+)[-, ]*(?:de |พ\.ศ\. ?)?(\d{4}|\d\d)\b"
)
_MONTH_DAY = re.compile(r"([^\d ,:-]+) (\d\d?)(?:st|nd|rd|th)?,? (\d{4})")


def date_order(cells: Iterable[Cell]) -> DateOrder | None:
    found = (_readings(cell.text) for cell in cells if cell.value is None)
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
    """A date anywhere in the text."""
    found = _readings(text)
    if len(set(found.values())) < 2:
        return next(iter(found.values()), None)
    if order is None:
        raise BrainError(say("tables.two_dates", text=text))
    return found[order]


def month_named(word: str) -> int | None:
    return _months().get(word.casefold().replace(".", ""))


def _readings(text: str) -> dict[DateOrder, date]:
    text = unicodedata.normalize("NFC", text).casefold()
    parts: dict[DateOrder, tuple[str, str | int, str]] = {}
    if found := _YEAR_FIRST.search(text):
        parts = _either_way(found[1], found[2], found[3])
    elif found := _YEAR_LAST.search(text):
        parts = {"day_first": (found[4], found[3], found[1])}
        # Nobody who puts the month first writes dots.
        if found[2] != ".":
            parts["month_first"] = (found[4], found[1], found[3])
    elif found := _VIETNAMESE.search(text):
        parts = _either_way(found[3], found[2], found[1])
    elif (found := _DAY_MONTH.search(text)) and (month := month_named(found[2])):
        parts = _either_way(found[3], month, found[1])
    elif (found := _MONTH_DAY.search(text)) and (month := month_named(found[1])):
        parts = _either_way(found[3], month, found[2])
    dates = {}
    for order, numbers in parts.items():
        year, month, day = map(int, numbers)
        with suppress(ValueError):
            dates[order] = date(common_era(year), month, day)
    return dates


def _either_way(year: str, month: str | int, day: str) -> dict[DateOrder, tuple[str, str | int, str]]:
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
