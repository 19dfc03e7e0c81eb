"""Dates as people write them in English, Vietnamese and Thai."""

import re
from datetime import date
from typing import get_args

from babel.dates import get_month_names

from brain_contracts.messages import Language
from vinmake.replies.words import any_of
from vinmake.wording.formats import BUDDHIST_ERA_OFFSET

_MONTHS = {
    name.lower().rstrip("."): number
    for language in get_args(Language)
    for width in ("wide", "abbreviated")
    for number, name in get_month_names(width, locale=language).items()
} | {"sept": 9}
_MONTH = rf"(?:(?:tháng|thg)\s?\d\d?(?!\d)|{any_of(name for name in _MONTHS if not name[-1].isdigit())}\.?)"
_DAY = r"\d\d?(?:st|nd|rd|th)?(?!\d)"
_LONG_YEAR = r"(?:,?\s?(?:năm|พ\.ศ\.|ค\.ศ\.)?\s?|[-/])\d{4}(?!\d)"
_SHORT_YEAR = r"[\s/-]'?\d\d(?![\d%]|[.,:]\d)"

DATE = "|".join(
    [
        r"\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)",
        r"\d\d?(?:/\d\d?/|-\d\d?-|\.\d\d?\.)(?:\d{4}|\d\d)(?!\d|[-.]\d)",
        rf"{_DAY}(?:\sof\s|[\s/-])?{_MONTH}(?:{_LONG_YEAR}|{_SHORT_YEAR})?",
        # In lower case, "may" is a verb, in English and in Vietnamese.
        rf"(?!(?-i:may)|tháng){_MONTH}\s{_DAY}(?![.,]\d)(?:{_LONG_YEAR})?",
        rf"{_MONTH}{_LONG_YEAR}",
        r"(?:[0-2]?\d|3[01])/(?:0?\d|1[0-2])(?![\d/]|[.,]\d)",
    ]
)


def names_day(text: str, day: date, language: Language) -> bool:
    """Whether a match of `DATE` can mean this day. It may leave out the day or the year."""
    text = re.sub(r"(tháng|thg)\s?0?(\d+)", r"\1 \2 ", text.lower())
    month = re.search(rf"{any_of(_MONTHS)}(?<!\d(?=\d))", text)
    if month:
        parts = [int(part) for part in re.findall(r"\d+", text.replace(month[0], " "))]
        has_day = parts[0] < 100
        same_day = not has_day or parts.pop(0) == day.day
        return _MONTHS[month[0]] == day.month and same_day and all(_is_year(year, day) for year in parts)
    first, second, *years = (int(part) for part in re.findall(r"\d+", text))
    if first > 100:
        return _is_year(first, day) and [second, *years] == [day.month, day.day]
    month_first = language == "en" and (first, second) == (day.month, day.day)
    return (month_first or (first, second) == (day.day, day.month)) and all(
        _is_year(year, day) for year in years
    )


def _is_year(written: int, day: date) -> bool:
    return any(written in (year, year % 100) for year in (day.year, day.year + BUDDHIST_ERA_OFFSET))
