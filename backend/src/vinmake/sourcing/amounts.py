"""Finds the amounts of money in a sentence, and the terms that go with them."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from typing import get_args

from brain_contracts.messages import BrainError, say
from brain_contracts.units import PurchaseUnit, Unit
from vinmake.costing.money import decimals
from vinmake.costing.sheet import SMALLEST_FIGURE
from vinmake.costing.units import PACKS
from vinmake.imports.dates import certain
from vinmake.imports.figures import DecimalMark, read_number, readings
from vinmake.imports.prices.setting import order_of_dates
from vinmake.imports.prices.validity import Statement, first_unread, last_day, later_start, statements_in
from vinmake.imports.tables import Cell
from vinmake.sourcing.quotes import Doubt, OfferedTerms, Quote
from vinmake.sourcing.vocabulary import any_of, has, listed, meaning, pattern

NUMBER = r"\d+(?:[.,]\d+)*"
_COUNTS: dict[Decimal, PurchaseUnit] = {
    Decimal(12): "dozen",
    Decimal(144): "gross",
    Decimal(1000): "thousand",
}
_LARGEST = 10**12
_LONGEST_DAYS = 730


@dataclass(frozen=True)
class Setting:
    """What the whole mail says, for a figure that does not say it."""

    currencies: frozenset[str]
    mark: DecimalMark | None
    written_on: date

    @classmethod
    def of(cls, text: str, written_on: date) -> "Setting":
        amounts = amounts_in(text)
        # A lone đ or đồng is also a letter, brass and half of "contract", so it counts only beside a figure.
        named = [
            each for each in re.findall(pattern("currencies"), text, re.I) if each.lower()[0] not in "đd"
        ]
        named += [each["before"] or each["after"] or "" for each in amounts]
        shown = {next(iter(found)) for each in amounts if len(found := readings(each["figure"])) == 1}
        currencies = frozenset(filter(None, (meaning("currencies", each) for each in named)))
        return cls(currencies, shown.pop() if len(shown) == 1 else None, written_on)


def amounts_in(text: str) -> list[re.Match[str]]:
    """Figures with a currency, or with a unit that they are for."""
    found = _amount().finditer(text)
    return [each for each in found if any(each[part] for part in ("before", "after", "unit", "unit_first"))]


def bare_figure(text: str) -> re.Match[str] | None:
    return _amount().fullmatch(text.strip(" \t:=->→–.").strip())


def has_unit(amount: re.Match[str]) -> bool:
    return any(amount[part] for part in ("unit", "unit_first", "each"))


def read_amount(quote: Quote, amount: re.Match[str], setting: Setting) -> None:
    written = amount["before"] or amount["after"] or ""
    possible = setting.currencies & {*listed()["signs"].get(written, setting.currencies)}
    quote.currency = meaning("currencies", written) or (next(iter(possible)) if len(possible) == 1 else None)
    quote.sign = written if written and not quote.currency else None
    quote.per = "pc" if amount["each"] else meaning("units", amount["unit"] or amount["unit_first"] or "")
    try:
        figure = _figure(amount["figure"], quote.currency, setting, bool(amount["thousands"]))
    except BrainError as error:
        quote.doubts.append(Doubt(about="amount", message=error.message))
        return
    if (count := _whole(amount["count"] or amount["count_after"] or "1") or Decimal(0)) != 1:
        if quote.per == "pc" and count in _COUNTS:
            quote.per = _COUNTS[count]
        elif count in (10, 100, 1000):
            figure /= count
        else:
            quote.per = None
    if not written and quote.per in PACKS:
        quote.doubts.append(Doubt(about="amount", message=say("proposal.maybe_no_price")))
    quote.amount = figure if SMALLEST_FIGURE <= figure <= _LARGEST else None


def read_terms(text: str, setting: Setting) -> tuple[OfferedTerms, list[Doubt]]:
    terms, doubts = OfferedTerms(), list[Doubt]()
    if moq := _after("moq", rf"(?P<figure>{NUMBER})\s*(?P<unit>{pattern('units')})?", text):
        terms.moq, terms.moq_unit = _whole(moq["figure"]), meaning("units", moq["unit"] or "")
        terms.per_colour = has("per_colour", text[moq.end() :][:15]) or None
    pack = re.search(rf"({NUMBER})\s*({pattern('units')})\s*/\s*({pattern('units')})", text, re.I)
    if (
        pack
        and meaning("units", pack[3]) in ("cone", "roll", "carton")
        and meaning("units", pack[2]) in get_args(Unit)
    ):
        terms.pack, terms.pack_unit = _whole(pack[1]), meaning("units", pack[2])
    terms.lead_time_days = _days("lead_time", text)
    said = said_of_validity(text)
    try:
        terms.valid_until = last_day(said, certain, setting.written_on)
    except BrainError as error:
        doubts.append(Doubt(about="valid_until", message=error.message))
    if unread := first_unread(said, has_own_date=True):
        doubts.append(
            Doubt(about="valid_until", message=say("proposal.unread_validity", words=unread.words[:160]))
        )
    # The book holds one price at a time, so one that starts on a later day is for a person to weigh.
    if later := later_start(said, setting.written_on):
        doubts.append(Doubt(about="amount", message=say("proposal.starts_later", words=later.words[:160])))
    return terms, doubts


def said_of_validity(text: str) -> tuple[Statement, ...]:
    order = order_of_dates([Cell(text)], text)
    return statements_in(text, order, "prices" if amounts_in(text) else "anything")


def speaks_of_validity(text: str) -> bool:
    return any(
        each.first or each.last or each.days or each.starts_later or each.is_unread
        for each in said_of_validity(text)
    )


def _figure(written: str, currency: str | None, setting: Setting, in_thousands: bool) -> Decimal:
    found = readings(written)
    if in_thousands:
        return read_number(written, None) * 1000
    if found and currency and not decimals(currency):
        return max(found.values())
    return read_number(written, "." if currency == "THB" else setting.mark)


def _whole(written: str) -> Decimal | None:
    """Nobody orders 1.000 metres and means one."""
    figure = max(readings(written).values(), default=Decimal(0))
    return figure if SMALLEST_FIGURE <= figure <= _LARGEST else None


def _days(topic: str, text: str) -> int | None:
    """The longer end of a range."""
    unit = rf"(?:{pattern('days')}|(?P<weeks>{pattern('weeks')}))"
    span = rf"(?:\d+\s*{pattern('between')}\s*)?(?P<count>\d{{1,3}})\s*{unit}"
    found = _after(topic, span, text)
    return min(int(found["count"]) * (7 if found["weeks"] else 1), _LONGEST_DAYS) if found else None


def _after(topic: str, wanted: str, text: str) -> re.Match[str] | None:
    return re.search(rf"{pattern(topic)}[^\d,;]{{0,20}}{wanted}", text, re.I)


@cache
def _amount() -> re.Pattern[str]:
    """A count may follow the slash only where there is a currency, since 58/60 m is no price."""
    money, unit = f"{pattern('currencies')}|{any_of(listed()['signs'])}", pattern("units")
    per = rf"\s*(?:{pattern('per')}|{pattern('one')})\s*"
    return re.compile(
        rf"(?:(?P<unit_first>{unit})ละ\s*)?(?:(?P<before>{money})\s*\$?\s*|(?<![\da-z.,/]))"
        rf"(?P<figure>{NUMBER})(?:\s?(?P<thousands>{pattern('thousands')}))?"
        rf"(?(before)|(?:\s*(?P<after>{money}))?)"
        rf"(?:(?(before){per}(?:(?P<count>{NUMBER})\s*)?"
        rf"|(?(after){per}(?:(?P<count_after>{NUMBER})\s*)?|\s*{pattern('per')}\s*))"
        rf"(?P<unit>{unit})(?![²2])|\s*(?P<each>{pattern('each')}))?",
        re.IGNORECASE,
    )
