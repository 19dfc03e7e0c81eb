"""The sizes in a material's words: lengths, button lignes, zip gauges, holes and yarn counts."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from vinmake.quoting.cost.glossary import listed

_MILLIMETRES = {"mm": Decimal(1), "cm": Decimal(10), "in": Decimal("25.4"), "ligne": Decimal("0.635")}
# Inches and lignes are rounded when they are given in millimetres: 7" is sold as 18 cm.
_ROUNDING, _MOST_ROUNDING = Decimal("0.02"), Decimal(4)
_NARROWEST_CLOTH = 700
_FIGURE = r"\d+(?:[.,]\d+)?"
PACK_NOTE = re.compile(r"\([^()]*\d\s*(?!gr?\s*/)[^\W\d]+\s*/\s*[^\W\d][^()]*\)")
"""What one pack holds, as in (40 m/roll). It says nothing of the material."""
_SHARE = re.compile(rf"{_FIGURE}\s*%")
_FRACTION = re.compile(r"(?:(\d+)[ -])?([1357])/(2|4|8|16)(?=\s*(?:[\"”″]|inch))")

BARE = "bare"


@dataclass(frozen=True)
class Size:
    measure: str
    value: Decimal | str
    system: str = ""

    def equals(self, other: "Size") -> bool:
        if isinstance(self.value, str) or isinstance(other.value, str) or self.system == other.system:
            return self.value == other.value
        return abs(self.value - other.value) <= min(_ROUNDING * self.value, _MOST_ROUNDING)


def sizes_in(text: str, is_cloth: bool) -> tuple[Size, ...]:
    """A cloth's width and weight are compared apart, so its bare figures and great lengths are left out."""
    text = _SHARE.sub(" ", unicodedata.normalize("NFC", text).lower())
    text = _FRACTION.sub(lambda at: str(int(at[1] or 0) + Decimal(at[2]) / int(at[3])), text)
    found: list[Size] = []
    for match in _pattern().finditer(text):
        measure = match.lastgroup or BARE
        figures = [Decimal(each.replace(",", ".")) for each in re.findall(_FIGURE, match[0])]
        if measure in _MILLIMETRES:
            system = "metric" if measure in ("mm", "cm") else measure
            lengths = [Size("length", each * _MILLIMETRES[measure], system) for each in figures]
            is_width = is_cloth and max(figures) * _MILLIMETRES[measure] >= _NARROWEST_CLOTH
            found += [] if is_width else lengths
        elif not (is_cloth and measure in (BARE, "ply")):
            found.append(Size(measure, "/".join(f"{each.normalize():f}" for each in figures)))
    return tuple(found)


def covers(sizes: Iterable[Size], others: Iterable[Size]) -> bool:
    return all(any(size.equals(other) for size in sizes) for other in others)


def _any_of(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _pattern() -> re.Pattern[str]:
    words, end = listed(), r"(?![a-zà-ỹ])"
    lengths = [
        rf"(?P<{unit}>{_FIGURE}(?:\s*[x×*]\s*{_FIGURE})*\s*(?:{_any_of(spellings)}){end})"
        for unit, spellings in words["lengths"].items()
    ]
    others = [
        rf"(?P<gauge>(?:{_any_of(words['gauge'])})\s*\d{{1,2}}(?!\d)|\d{{1,2}}(?:#(?!\d)|号|號))",
        rf"(?P<holes>\d[ -]?(?:{_any_of(words['holes'])}){end})",
        r"(?P<ply>\d{2,3}s?/\d(?!\d))",
        rf"(?P<tex>tex\s*\d+|\d+\s*tex{end}(?!\s*\d))",
        rf"(?P<denier>\d{{2,4}}d{end})",
        rf"(?P<threads>\d{{3}}t{end})",
        rf"(?P<{BARE}>{_FIGURE})",
    ]
    return re.compile("|".join(lengths + others))
