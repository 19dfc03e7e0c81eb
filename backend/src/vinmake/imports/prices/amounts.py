"""Takes a price or a quantity out of its cell, refusing any word that could change its meaning."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from brain_contracts.messages import BrainError, say
from vinmake.imports.figures import DecimalMark, is_ambiguous, read_number, readings
from vinmake.imports.prices.basis import CURRENCIES, Basis, Per, of_format, per_at
from vinmake.imports.prices.words import Tokens, at, kinds, scan
from vinmake.imports.tables import Cell

_NO_CENTS = re.compile(r"(?<=\d) ?[.,/][-–—]{1,2}(?!\d)")
_TAX_ASIDE = re.compile(r"(?i)\(?\+ ?(vat|iva|kdv|gst|ppn|mwst\.?)\)?")
_BESIDE_A_PRICE = ("filler", "per_after", *CURRENCIES)


class WrittenPrice(NamedTuple):
    number: str | Decimal
    """Text still has its marks, whose meaning depends on the list and the currency."""
    basis: Basis


class Quantity(NamedTuple):
    amount: Decimal
    unit: str | None
    scope: str | None
    """`colour` or `order`, where the cell says so."""


def price_in(cell: Cell) -> WrittenPrice:
    if cell.unsaved_formula:
        raise BrainError(say("prices.unsaved_formula"))
    if not cell.text:
        raise BrainError(say("prices.no_price"))
    if isinstance(cell.value, Decimal):
        return WrittenPrice(cell.value, of_format(cell.number_format))
    if cell.value is None and (price := _written_price(cell.text)):
        return price
    raise BrainError(say("prices.not_a_price", text=cell.text[:80]))


def _written_price(text: str) -> WrittenPrice | None:
    if readings(text):
        return WrittenPrice(text, Basis())
    tokens = scan(_TAX_ASIDE.sub("", _NO_CENTS.sub(" ", text)))
    place = next((place for place, token in enumerate(tokens) if token.kind == "number"), None)
    # Accountants put a negative amount in brackets.
    if place is None or re.fullmatch(r"\(.*\)|.*[?=].*", text):
        return None
    is_scaled = at(tokens, place + 1).kind == "times"
    before, after = _basis(tokens[:place]), _basis(tokens[place + 1 + is_scaled :])
    if before is None or after is None or len(before.pers | after.pers) > 1:
        return None
    scale = Decimal(tokens[place + 1].value if is_scaled else 1)
    basis = Basis(before.currencies | after.currencies, before.pers | after.pers, scale)
    return WrittenPrice(tokens[place].value, basis)


def _basis(tokens: Tokens) -> Basis | None:
    """None if the words are anything but currencies and units."""
    pers, place = set(), 0
    while place < len(tokens):
        kind = tokens[place].kind
        per, end = per_at(tokens, place + (kind == "per")) if kind in ("per", "unit") else (None, place)
        if per:
            pers.add(per)
        elif kind not in _BESIDE_A_PRICE and (kind, at(tokens, place + 1).kind) != ("per", "filler"):
            return None
        place = max(end, place + 1)
    return Basis(frozenset(token.value for token in tokens if token.kind in CURRENCIES), frozenset(pers))


@lru_cache(maxsize=1024)
def per_in(text: str) -> Basis | None:
    """A cell of a unit or currency column. None if it holds anything else."""
    tokens = tuple(token for token in scan(text) if token.kind != "filler")
    currencies = {token.value for token in tokens if token.kind in CURRENCIES}
    pers, place = set(), 0
    while place < len(tokens):
        if tokens[place].kind in ("per", "per_after", *CURRENCIES):
            place += 1
            continue
        per, place = per_at(tokens, place)
        if per is None:
            return Basis() if text == "1" else None
        pers.add(per)
    if not tokens and text.casefold().startswith("unit"):
        pers = {Per("pc")}
    if len({per.unit for per in pers}) == 1:
        pers = {max(pers, key=lambda per: (per.holds is not None, per.lot))}
    return Basis(frozenset(currencies), frozenset(pers)) if len(pers) < 2 else None


def is_blank(text: str) -> bool:
    return kinds(text) <= {"none", "range", "per", "filler"}


@lru_cache(maxsize=4096)
def quantities_in(cell: Cell, mark: DecimalMark | None) -> list[Quantity]:
    """Such as "500", "2 rolls" or "1,000 m/order, 300 m/colour". A sum of money is no quantity."""
    if isinstance(cell.value, Decimal):
        basis = of_format(cell.number_format)
        unit = next((per.unit for per in basis.pers), None)
        return [] if basis.currencies else [Quantity(cell.value, unit, None)]
    if is_blank(cell.text) or "currency" in kinds(cell.text):
        return []
    found = _quantities(scan(cell.text), mark) if cell.value is None else []
    if not found:
        raise BrainError(say("prices.unclear_moq", text=cell.text[:80]))
    return found


def _quantities(tokens: Tokens, mark: DecimalMark | None) -> list[Quantity]:
    found: list[Quantity] = []
    scope = None
    for kind, value in tokens:
        if kind == "number":
            found.append(Quantity(_count(value, mark), None, scope))
            scope = None
        elif kind == "times" and found and not found[-1].unit:
            found[-1] = found[-1]._replace(amount=found[-1].amount * Decimal(value))
        elif kind == "unit" and found and not found[-1].unit:
            found[-1] = found[-1]._replace(unit=value)
        elif kind in ("colour", "order") and found and not found[-1].scope:
            found[-1] = found[-1]._replace(scope=kind)
        elif kind in ("colour", "order"):
            scope = kind
        elif kind not in ("per", "per_after", "filler", "above", "start"):
            return []
    return found


def _count(text: str, mark: DecimalMark | None) -> Decimal:
    """Three digits after a mark are thousands, unless the list's prices have a decimal point there."""
    if not is_ambiguous(text):
        return read_number(text, mark)
    return read_number(text, None) if mark == "." and "." in text else max(readings(text).values())
