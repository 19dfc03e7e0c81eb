"""A material's kind, cloth, pack and lead time. Unclear ones stay empty."""

import re
from decimal import Decimal
from functools import lru_cache
from math import ceil
from typing import cast, get_args

from brain_contracts.garments import MaterialKind
from brain_contracts.units import Unit
from vinmake.bom.facts import GSM_PER_OUNCE, decimal_of, within
from vinmake.bom.materials import ARTWORK, CLOTH, FABRICS, kind_named
from vinmake.costing.units import convert
from vinmake.imports.figures import readings
from vinmake.imports.prices.basis import count_at, units_in, whole_number
from vinmake.imports.prices.words import at, folded, named_in, scan

_FIGURE = r"(?<![\d.,])(\d+(?:[.,]\d+)?)"
_GSM = re.compile(rf"{_FIGURE} ?(?:gsm|gr?/(?:m2|sqm|qm|mq)|g\b(?!/)|克|แกรม)")
_INCHES = r"\"|''|′′|in\b|inch|นิ้ว|英寸|인치|インチ|pulg|zoll"
_WIDTH = re.compile(rf"{_FIGURE}(?: ?\"? ?[/-] ?\d+)? ?({_INCHES}|cm|ซม|厘米)")
_METRES_WIDE = re.compile(r"\b([12])m(\d\d?)\b|\b([12])[.,](\d\d?) ?m\b")
_FIBRES = re.compile(r"(?:\d{1,3} ?% ?[^\W\d]+[ ,/]*)+")
_CLOTH_WIDTHS_CM = (60, 340)
_BARE_WIDTHS_CM = (90, 340)
DAYS_IN = {"days": 1, "weeks": 7, "months": 30}
_WEIGHTS = (10, 1200)


def kind_of(name: str, groups: tuple[str, ...], is_sold_as_cloth: bool) -> MaterialKind:
    """From the name, or else from the category, section or sheet that it is in."""
    named = _kind_named(name)
    grouped = next((kind for group in groups if (kind := _kind_named(group))), None)
    if named == CLOTH:
        named = grouped if grouped in FABRICS else None
        return named or "main_fabric"
    kind = named or (None if grouped == CLOTH else grouped)
    return cast(MaterialKind, kind or ("main_fabric" if is_sold_as_cloth else "trim"))


@lru_cache(maxsize=4096)
def _kind_named(text: str) -> str | None:
    kind = kind_named(text)
    if kind in (None, ARTWORK, CLOTH):
        others = sorted(named_in(text, "kinds"), key=lambda each: each == "main_fabric")
        kind = others[0] if others else kind
    return None if kind == ARTWORK else kind


@lru_cache(maxsize=1024)
def gsm_in(cell: str, heading: str) -> Decimal | None:
    text, stated = folded(cell), folded(f"{cell} {heading}")
    number = re.match(_FIGURE, text)
    # Grams for a running metre or yard are another measure.
    if not number or re.search(r"g(r|ms)? ?/ ?(m|ml|mt|mtl|y|yd|lfm)\b|glm|gym|kg|momme", stated):
        return None
    weight = decimal_of(number[1])
    return within((weight * GSM_PER_OUNCE).quantize(1) if "oz" in stated else weight, _WEIGHTS)


def gsm_named(text: str) -> Decimal | None:
    found = _GSM.search(folded(text))
    return within(decimal_of(found[1]), _WEIGHTS) if found else None


@lru_cache(maxsize=1024)
def width_in(cell: str, heading: str) -> Decimal | None:
    """Of a range such as 57/58", the smaller. A bare number takes the unit that makes it a width."""
    text = folded(cell)
    number = re.match(_FIGURE, text)
    if not number:
        return None
    width, stated = decimal_of(number[1]), f"{text} {folded(heading)}"
    if "mm" in stated:
        return (whole_number(number[1]) or width) / 10 or None
    if found := _METRES_WIDE.search(text):
        return _metres_wide(found)
    if "cm" in text or ("cm" in stated and not re.search(_INCHES, text)):
        return width or None
    if re.search(_INCHES, stated):
        return convert(width, "in", "cm") or None
    if 1 <= width < 4:
        return width * 100
    if within(width / 10, _BARE_WIDTHS_CM):
        return width / 10
    return convert(width, "in", "cm") if 36 <= width <= 74 else within(width, _BARE_WIDTHS_CM)


def width_named(text: str) -> Decimal | None:
    text = folded(text)
    if found := _METRES_WIDE.search(text):
        return _metres_wide(found)
    widths = (width_in(found[0], "") for found in _WIDTH.finditer(text))
    return next((width for width in widths if width and within(width, _CLOTH_WIDTHS_CM)), None)


def composition_named(text: str) -> str | None:
    found = _FIBRES.search(text)
    if found and sum(map(int, re.findall(r"\d+", found[0]))) == 100:
        return found[0].strip(" ,/")
    return None


@lru_cache(maxsize=1024)
def days_in(cell: str, heading: str) -> int | None:
    """Of a range, the longer."""
    tokens = scan(cell)
    places = [place for place, token in enumerate(tokens) if token.kind == "number"]
    if not 0 < len(places) < 3 or not (counts := readings(tokens[places[-1]].value)):
        return None
    nearest_first = (*tokens[places[-1] :], *tokens, *scan(heading))
    span = next((DAYS_IN[token.kind] for token in nearest_first if token.kind in DAYS_IN), 1)
    days = ceil(min(counts.values()) * span)
    return days if days <= 730 else None


def pack_in(text: str, per: str, heading: str = "") -> tuple[Decimal, Unit] | None:
    """What one cone, roll or carton holds, if the text names one amount that it could be."""
    tokens = scan(f"{text} {heading}" if re.fullmatch(r"[\d., ]+", text) else text)
    if heading and not units_in(text) and len(units := units_in(heading) - {per}) == 1:
        tokens = scan(f"{text} {units.pop()}")
    holds = ("pc", "pair", "set") if per == "carton" else ("m", "yd")
    found = set()
    for place, token in enumerate(tokens):
        if token.kind != "number":
            continue
        size, end = count_at(tokens, place)
        unit = at(tokens, end).value
        is_of_pack = at(tokens, end + 1).kind == "per" and at(tokens, end + 2).value == per
        if size and unit in get_args(Unit) and (is_of_pack or ((heading or unit in holds) and size >= 10)):
            found.add((size, cast(Unit, unit)))
    return found.pop() if len(found) == 1 else None


def _metres_wide(found: re.Match[str]) -> Decimal:
    return Decimal(f"{found[1] or found[3]}{(found[2] or found[4]):0<2}")
