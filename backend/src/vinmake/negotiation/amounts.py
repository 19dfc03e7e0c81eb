"""The prices in a buyer's answer. Knowing the quoted price tells a target from any other number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Decimal
from functools import cache

from babel.numbers import get_currency_symbol, is_currency

from vinmake.costing.money import decimals
from vinmake.negotiation.passages import Clause, one_of, says
from vinmake.replies.words import any_of

_DEEPEST_CUT = Decimal("0.5")
_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "₫": "VND", "đ": "VND", "đồng": "VND", "฿": "THB", "บาท": "THB"}
_SIGNS |= {"dollars": "USD", "euro": "EUR", "euros": "EUR", "baht": "THB", "ดอลลาร์": "USD", "đô": "USD"}
_SIGN = rf"(?:(?-i:\b[A-Z]{{3}})|usd|eur|gbp|vnd|thb|{any_of(_SIGNS)})"


@dataclass(frozen=True)
class Amount:
    value: Decimal
    currency: str | None
    is_money: bool
    """It has a sign or cents, or follows a word that leads up to a price."""
    unit: str


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(
        rf"(?P<lead>{one_of('price_leads')}:? ?)?(?P<before>{_SIGN} ?\$? ?)?(?<![\d.,/-])"
        rf"(?P<digits>\d+(?:[.,]\d+)*)(?P<thousands>k\b)?(?![/-]\d|\d) ?"
        rf"(?:(?P<percent>%|per ?cent|phần trăm|เปอร์เซ็นต์)|(?P<cents>{one_of('cents')})"
        rf"|(?P<measure>{one_of('measures')})|(?P<after>{_SIGN}(?![A-Za-zà-ỹ])))?",
        re.IGNORECASE,
    )


def amounts(text: str) -> Iterator[Amount]:
    for found in _pattern().finditer(text):
        signs = (each.strip(" $") or "$" for each in (found["before"], found["after"]) if each)
        currency = next(filter(is_currency, (_SIGNS.get(each.lower(), each.upper()) for each in signs)), None)
        whole, cents = re.fullmatch(r"(.*?)(?:[.,](\d\d?))?", found["digits"]).groups()  # type: ignore[union-attr]
        value = Decimal(f"{re.sub('[.,]', '', whole)}.{cents or 0}") * (1000 if found["thousands"] else 1)
        unit = next((name for name in ("percent", "cents", "measure") if found[name]), "")
        yield Amount(value, currency, bool(currency or cents or found["lead"] or found["thousands"]), unit)


def without_money(text: str, dearest: Decimal) -> str:
    """So that no price is read as a quantity."""

    def unless_money(found: re.Match[str]) -> str:
        [amount] = amounts(found[0])
        is_money = amount.is_money and amount.value <= dearest and amount.unit != "measure"
        return " " if is_money or amount.unit in ("percent", "cents") else found[0]

    return _pattern().sub(unless_money, text)


def asked_prices(clause: Clause, quoted: Decimal, currency: str, said_before: set[Decimal]) -> list[Decimal]:
    """Each price that the clause asks for, as a figure or as a cut from the quoted one."""
    found, cuts = [], says(clause.text, "cut") and not says(clause.text, "not_a_cut")
    for each in [] if says(clause.text, "other_prices") else amounts(clause.text):
        if each.unit == "measure" or not _is_in(each, currency):
            continue
        if each.unit == "percent":
            asked = quoted * (1 - each.value / 100) if cuts else None
        elif each.unit == "cents":
            asked = quoted - each.value / 100 if cuts else None
        elif each.is_money and each.value not in said_before:
            asked = quoted - each.value if cuts and each.value < quoted * _DEEPEST_CUT else each.value
        else:
            continue
        if asked and quoted * _DEEPEST_CUT <= asked < quoted:
            found.append(asked.quantize(Decimal(1).scaleb(-decimals(currency)), ROUND_FLOOR))
    return found


def unplaced_money(clause: Clause, currency: str, placed: set[Decimal]) -> list[Amount]:
    """Sums with a currency sign that were not taken for a price, and which a person must therefore see."""
    return [
        each
        for each in amounts(clause.text)
        if each.currency and not each.unit and not (_is_in(each, currency) and each.value in placed)
    ]


def _is_in(amount: Amount, currency: str) -> bool:
    """A bare dollar sign fits any dollar."""
    is_a_dollar = amount.currency == "USD" and "$" in get_currency_symbol(currency, "en")
    return amount.currency in (None, currency) or is_a_dollar
