"""The currency and the unit that a heading, a note or a number format gives to prices."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from vinmake.imports.figures import readings
from vinmake.imports.prices.words import Tokens, at, heading_words, kinds, named_in, scan, vocabulary

CURRENCIES = ("currency", "doubtful_currency")
PACKS = ("cone", "roll", "carton")
YEAR = re.compile(r"20[1-4]\d|25[6-8]\d")
_SHORT_LINE = 5
# "For 500 m and over" is a band, so "for" is not in the vocabulary.
_FOR_A_LOT = re.compile(r"(?i)\bfor (?=(100|1[., ]?000) [a-z]+\.?$)")


class Per(NamedTuple):
    """What a price is for, such as 100 pieces, or a cone of 5,000 m."""

    unit: str | None
    lot: Decimal = Decimal(1)
    holds: tuple[Decimal, str] | None = None


class Basis(NamedTuple):
    """More than one currency or unit means that the text does not settle it."""

    currencies: frozenset[str] = frozenset()
    pers: frozenset[Per] = frozenset()
    scale: Decimal = Decimal(1)
    """1000 where prices are in thousands of dong, and 0.01 for cents."""


def whole_number(text: str) -> Decimal | None:
    """Counts have no decimals, so 1.000 and 1,000 are both a thousand."""
    return max(readings(text).values(), default=None)


def count_at(tokens: Tokens, place: int) -> tuple[Decimal | None, int]:
    """Reads 100, 5k or "hundred", and says where it ends."""
    count = None
    if at(tokens, place).kind == "number":
        count, place = whole_number(tokens[place].value), place + 1
    if at(tokens, place).kind == "times":
        count, place = (count or 1) * Decimal(tokens[place].value), place + 1
    return count, place


def per_at(tokens: Tokens, place: int) -> tuple[Per | None, int]:
    """Reads "kg", "1000 pcs", "100", "5000 m cone" or "box of 500 pcs", and says where it ends."""
    count, end = count_at(tokens, place)
    if at(tokens, end).kind != "unit":
        return (Per(None, count), end) if count in (10, 12, 100, 144, 1000) else (None, place)
    unit, end = tokens[end].value, end + 1
    if unit == "thousand" and at(tokens, end).kind == "unit":
        return Per(tokens[end].value, Decimal(1000)), end + 1
    outer = end + (at(tokens, end).kind == "per")
    if count and unit not in PACKS and at(tokens, outer).value in PACKS:
        return Per(tokens[outer].value, holds=(count, unit)), outer + 1
    if not count and unit in (*PACKS, "dozen", "gross", "other"):
        joined = at(tokens, end).kind in ("of", "per", "range")
        size, inner = count_at(tokens, end + joined)
        if size and at(tokens, inner).kind == "unit":
            return Per(unit, holds=(size, tokens[inner].value)), inner + 1
        if size and inner == len(tokens):
            return Per(unit, holds=(size, "pc") if unit == "carton" else None), inner
    return Per(unit, count or Decimal(1)), end


@lru_cache(maxsize=1024)
def of_heading(text: str) -> Basis:
    tokens = scan(text)
    currencies = {token.value for token in tokens if token.kind in CURRENCIES}
    return Basis(frozenset(currencies), frozenset(_pers(tokens)), _scale(text, tokens))


@lru_cache(maxsize=256)
def of_format(number_format: str) -> Basis:
    """Such as `[$€-407] 0.00` or `0.00 "USD/yd"`. In `[$-409]` the dollar sign only starts a locale."""
    shown = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', number_format.split(";")[0])
    parts = re.findall(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|([^#0-9?.,@()-])', shown.replace("General", "0"))
    text = "".join("".join(part) for part in parts)
    basis = of_heading(text)
    return basis._replace(pers=basis.pers or frozenset(map(Per, units_in(text))))


def of_notes(lines: Iterable[str]) -> Basis:
    """Leaves out sentences about other money, such as a surcharge or a bank account."""
    sentences = (each for line in lines for each in re.split(r"(?<=\w{3})\. |[;。；|]", line))
    stated = [
        _of_sentence(each) for each in sentences if "aside" not in kinds(each) or _opens_on_prices(each)
    ]
    return Basis(
        frozenset(currency for basis in stated for currency in basis.currencies),
        frozenset(per for basis in stated for per in basis.pers),
        next((basis.scale for basis in stated if basis.scale != 1), Decimal(1)),
    )


def units_in(text: str) -> set[str]:
    return {token.value for token in scan(text) if token.kind == "unit"}


def settle_sign(sign: str, named: Iterable[str], surroundings: str) -> str | None:
    """The currency that a shared sign such as $ or ¥ stands for in this list, if the list shows it."""
    shared = vocabulary("figures")["signs"].get(sign)
    if shared is None:
        return sign
    if spelt_out := set(named) & set(shared):
        return spelt_out.pop() if len(spelt_out) == 1 else None
    local = set(named_in(surroundings, "figures", "places")) & set(shared)
    if sign == "$":
        # Exporters in the other dollar countries quote in their own dollar or in the American one.
        return None if local else "USD"
    if sign == "元" and not local:
        return "CNY"
    return local.pop() if len(local) == 1 else None


def may_mean(sign: str, currency: str) -> bool:
    signs = vocabulary("figures")["signs"]
    return bool(set(signs.get(sign, [sign])) & set(signs.get(currency, [currency])))


def _opens_on_prices(sentence: str) -> bool:
    """As in "Prices in USD per kg, freight not included"."""
    opening = re.split(r"[,，(]", sentence)[0]
    return "aside" not in kinds(opening) and "price" in heading_words(opening)


@lru_cache(maxsize=1024)
def _of_sentence(text: str) -> Basis:
    text = re.sub(r"\d+[/.-]\d+[/.-]\d+|\d+/\d{4}|\d+ ?%", " ", text)
    text = _FOR_A_LOT.sub("per ", text)
    tokens, words = scan(text), heading_words(text)
    about_prices = bool({"price", "currency", "unit"} & set(words))
    scale = _scale(text, tokens) if about_prices else Decimal(1)
    currencies, has_amount = set(), False
    for place, token in enumerate(tokens):
        if token.kind not in CURRENCIES:
            continue
        before, after = at(tokens, place - 1), at(tokens, place + 1)
        amounts = [
            each for each in (before, after) if each.kind == "number" and not YEAR.fullmatch(each.value)
        ]
        if amounts and scale == 1:
            has_amount = True
        elif token.kind == "currency" or (about_prices and (after.kind != "unknown" or _is_set_off(text))):
            currencies.add(token.value)
    pers: set[Per] = set()
    if (
        not has_amount
        and "moq" not in words
        and (about_prices or currencies or len(words) <= _SHORT_LINE or "(" in text)
    ):
        pers = _pers(tokens)
    value = text.partition(":")[2] or (
        text.rpartition(" ")[2] if words[:1] == ["unit"] and len(words) < 3 else ""
    )
    if not pers and "unit" in words and len(units := units_in(value)) == 1 and len(words) <= 2 * _SHORT_LINE:
        pers = {per_at(scan(value), 0)[0] or Per(units.pop())}
    return Basis(frozenset(currencies), frozenset(pers), scale)


def _is_set_off(text: str) -> bool:
    return bool(
        re.search(
            r"(?i)[:(] ?(đồng|đ|원|try|cad|cop|pen|mad)\b|\b(bằng|in) (đồng|try|cad|cop|pen|mad)\b", text
        )
    )


def _pers(tokens: Tokens) -> set[Per]:
    pers = set()
    for place, token in enumerate(tokens):
        before = at(tokens, place - 1)
        if token.kind == "per_after" and before.kind == "unit":
            counted = at(tokens, place - 2).kind == "number"
            pers.add(per_at(tokens[:place], place - 1 - counted)[0])
        # "100 m/roll" is a pack, and "10/2026" a month.
        elif token.kind == "per" and not (before.kind == "unit" and at(tokens, place - 2).kind == "number"):
            per, end = per_at(tokens, place + 1)
            if per and (per.unit or before.kind != "number"):
                pers.add(per)
                if at(tokens, end + 1).kind == "unit" and at(tokens, end).kind == "filler":
                    pers.add(Per(tokens[end + 1].value))
    return {per for per in pers if per}


def _scale(text: str, tokens: Tokens) -> Decimal:
    if any(each.kind == "cents" and at(tokens, n - 1).kind != "number" for n, each in enumerate(tokens)):
        return Decimal("0.01")
    if re.search(r"(?<![\d.,])['’]?000s?\b", re.sub(r"\d[ '’]000", "", text)):
        return Decimal(1000)
    for place, token in enumerate(tokens):
        if token.kind in CURRENCIES and token.value in ("VND", "IDR", "KRW", "JPY", "元"):
            before, after = at(tokens, place - 1), at(tokens, place + 1)
            if before.kind == "times":
                return Decimal(before.value)
            if before.kind == "number" and whole_number(before.value) == 1000:
                return Decimal(1000)
            if after.kind == "times" and at(tokens, place + 2).kind != "unit":
                return Decimal(after.value)
    return Decimal(1000) if re.search(r"(?i)\bx ?1[.,]?000\b(?! ?\w)", text) else Decimal(1)
