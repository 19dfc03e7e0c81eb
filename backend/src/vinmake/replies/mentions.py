"""Finds the figures in a line of a reply, in any usual spelling, and reads their values."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, cast

from babel import numbers

from brain_contracts.messages import Language
from vinmake.replies.words import LATIN_LETTER, any_of, finder, word_lists
from vinmake.replies.written_dates import DATE

Kind = Literal[
    "link", "date", "money", "percent", "duration", "quantity", "revision", "incoterm", "currency",
    "other", "number", "name",
]  # fmt: skip

_UNITS = word_lists("units")
_CURRENCIES = word_lists("currencies")
_INCOTERMS = word_lists("incoterms")
_DAYS_IN = {"days": 1, "weeks": 7, "months": 30}
_SCALES = {"thousand": 1_000, "million": 1_000_000}
# These codes are also English words.
_CODES = sorted(
    numbers.list_currencies() - {"ALL", "TOP", "CUP", "PEN", "TRY", "MAD", "BOB", "GEL", "SOS", "MOP"}
)


def _unit(*lists: str) -> str:
    return any_of(word for name in lists for word in _UNITS[name])


def _spellings(table: Mapping[str, list[str]]) -> str:
    return any_of([*table, *(word for words in table.values() for word in words)])


_DIGITS = r"(?>\d{1,3}(?:[ \u00a0\u202f'’]\d{3}(?!\d)){1,4}(?:[.,]\d{1,6})?|\d{1,20}(?:[.,]\d{1,20}){0,6})"
_NUMBER = rf"{_DIGITS}(?:\s?{_unit(*_SCALES)})?"
_CURRENCY = rf"(?:{_spellings(_CURRENCIES)}|(?<![A-Z])(?-i:{'|'.join(_CODES)})(?![A-Z]))"
_ANY_UNIT = _unit("garments", "percent", *_DAYS_IN)
# In "1,200 USD 26.21" the currency is the second number's.
_CURRENCY_AFTER = rf"\s?{_CURRENCY}(?!\s?{_DIGITS}(?!\s?(?:{_ANY_UNIT}|{_CURRENCY})))"
_EACH = rf"\s?(?:{_unit('each')}|{_unit('per')}\s?{_unit('garments')})"
_RANGE_START = rf"(?:{_DIGITS}(?:[-–~]|\s{_unit('range')}\s))?"
_PATTERNS: dict[Kind, str] = {
    "link": r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+",
    "date": DATE,
    "money": (
        rf"(?:(?:{_CURRENCY}\s?){{1,2}}{_NUMBER}(?:{_CURRENCY_AFTER})?|{_NUMBER}{_CURRENCY_AFTER})(?:{_EACH})?"
        rf"|{_NUMBER}{_EACH}"
    ),
    "percent": rf"{_DIGITS}\s?{_unit('percent')}",
    "duration": rf"{_RANGE_START}{_DIGITS}[\s-]?{_unit('working_days', *_DAYS_IN)}",
    "quantity": rf"{_NUMBER}\s?(?!{_unit('measures')}){_unit('garments')}",
    "revision": rf"{_unit('revision')}\s?{_DIGITS}",
    "incoterm": _spellings(_INCOTERMS),
    "currency": rf"(?<![A-Z])(?-i:{'|'.join(_CURRENCIES)})(?![A-Z])|[€£฿₫]",
    "other": "|".join(
        [
            r"(?:\+\d|\(?0\d|\(\d{3}\))[\d ().-]{6,18}\d|\d{3}[-.]\d{3}[-.]\d{4}|\d{1,2}:\d\d(?![\d.,])",
            rf"{_DIGITS}\s?{_unit('measures')}",
            rf"(?<!{LATIN_LETTER})(?-i:[A-Z]{{1,12}}[-_/]?|[a-z]{{1,3}})\d[A-Z\d]*(?:[-_/][A-Z\d]+)*",
            rf"\d{{1,20}}(?!{_unit(*_SCALES)})[A-Z][A-Z\d]*",
        ]
    ),
    "number": _NUMBER,
}
_FIGURE = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()), re.IGNORECASE)


@dataclass(frozen=True)
class Mention:
    kind: Kind
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def find_mentions(line: str, names: re.Pattern[str]) -> Iterator[Mention]:
    """Left to right. Digits inside one of `names`, such as a style ref, are no figure."""
    name, figure = names.search(line), _FIGURE.search(line)
    while found := [match for match in (name, figure) if match]:
        first = min(found, key=lambda match: (match.start(), -match.end()))
        yield Mention(cast(Kind, first.lastgroup or "name"), first[0], first.start())
        if name and name.start() < first.end():
            name = names.search(line, first.end())
        if figure and figure.start() < first.end():
            figure = _FIGURE.search(line, first.end())


def mask_figures(line: str) -> str:
    return _FIGURE.sub(lambda match: "…" if re.search(r"\d", match[0]) else match[0], line)


def amounts(text: str, language: Language) -> set[Decimal]:
    """Every value that it can have: in English, "1.200" is 1.2, or 1,200 as a Vietnamese writer types it."""
    digits = re.sub(r"[^\d.,]", "", re.findall(_DIGITS, text)[0])
    scale = next((times for name, times in _SCALES.items() if finder("units", name).search(text)), 1)
    readings = set()
    if re.fullmatch(r"\d+|(?!0)\d{1,3}([.,])\d{3}(?:\1\d{3})*", digits):
        readings.add(Decimal(re.sub(r"\D", "", digits)))
    if parts := re.fullmatch(r"(.+)([.,])(\d+)", digits):
        whole, mark, fraction = parts.groups()
        if mark not in whole and (not readings or mark == numbers.get_decimal_symbol(language)):
            readings.add(Decimal(f"{re.sub(r'[.,]', '', whole)}.{fraction}"))
    return {reading * scale for reading in readings}


def days(text: str, language: Language) -> set[Decimal]:
    """Empty for a range or for working days, which no number of days equals."""
    if len(re.findall(_DIGITS, text)) > 1 or finder("units", "working_days").search(text):
        return set()
    length = next((length for name, length in _DAYS_IN.items() if finder("units", name).search(text)), 1)
    return {amount * length for amount in amounts(text, language)}


def is_in_currency(text: str, currency: str) -> bool:
    """True also where no currency is written."""
    spellings = {currency.lower(), *(word.lower() for word in _CURRENCIES.get(currency, []))}
    written = re.findall(_CURRENCY, text, re.IGNORECASE)
    return all(" ".join(word.lower().split()) in spellings for word in written)


def is_incoterm(text: str, incoterm: str) -> bool:
    return " ".join(text.lower().split()) in (incoterm.lower(), *_INCOTERMS[incoterm])


def is_per_garment(text: str) -> bool:
    return re.search(rf"{_EACH}$", text, re.IGNORECASE) is not None
