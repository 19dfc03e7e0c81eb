"""What a column's heading says that it holds."""

import re
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from vinmake.imports.dates import month_named
from vinmake.imports.prices.basis import CURRENCIES, YEAR, count_at, per_at
from vinmake.imports.prices.words import at, folded, heading_words, kinds, scan

NAMING = frozenset({"code", "name", "item"})
MOQ = "moq"
"""The unit of a band such as "5 x MOQ"."""
_TIMES_THE_MOQ = re.compile(r"(\d+) ?[x×*] ?moq|moq ?[x×*] ?(\d+)|(?:\bat|@|≥) ?moq")
_LONGEST_HEADING = 120
_STRONGEST_FIRST = ("moq_unit", "colour_moq", "valid_until", "currency", "lead_time", "pack")
_SMALLEST_BARE_BAND = 100
# The words for a period's start and end bound quantities too. Polish "do" is spelt like a ditto.
_FROM = frozenset({"above", "start"})
_UP_TO = frozenset({"below", "end", "ditto"})


class Band(NamedTuple):
    start: Decimal | None
    end: Decimal | None
    unit: str | None
    is_bare: bool
    """Only a number, which might be a size."""


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    """A section of `vocabulary/headings.yaml`. `old` is an earlier price."""
    if len(heading) > _LONGEST_HEADING:
        return None
    if folded(heading) == "en":
        return "width"
    words = [word for word in heading_words(heading) if word not in ("unknown", "number")]
    found, figures = set(words), kinds(heading)
    if words[:1] == ["per"] and not figures & {"number", "unit", "currency"}:
        return "price" if "price" in found else "per"
    if "ignore" in found and not (found & {"price", "moq", "lead_time", "name"} and words[0] != "ignore"):
        return "price" if "price" in found and _is_qualified(heading) else "ignore"
    if _TIMES_THE_MOQ.search(folded(heading)):
        return "price"
    return _figure_role(heading, words) or _other_role(heading, words)


def _figure_role(heading: str, words: list[str]) -> str | None:
    """Prices and minimums, whose headings share words: "Minimum price", "Price (min. 500 m)"."""
    found, figures = set(words), kinds(heading)
    has_money = bool(figures & set(CURRENCIES))
    by_money_alone = ("per" in found or has_money) and not found & {*NAMING, "serial", "remarks", "lead_time"}
    is_priced = "price" in found or by_money_alone
    if is_priced and "percent" in figures and not {"price", "tax"} <= found:
        return "ignore"
    if "moq" in found and "price" not in words[: words.index("moq")]:
        if has_money:
            return "price" if "number" in figures else "ignore"
        is_by_colour = "colour" in figures and "order" not in kinds(heading.partition("/")[2])
        return "colour_moq" if is_by_colour else "moq"
    if not is_priced or ("valid_until" in found and not has_money and "number" not in figures):
        return None
    if "currency" in found and "price" not in found:
        return "currency"
    return "old" if "old" in found else "price"


def _other_role(heading: str, words: list[str]) -> str | None:
    if role := next((role for role in _STRONGEST_FIRST if role in words), None):
        return role
    if [token.kind for token in scan(heading)] == ["unit", "per", "unit"] and "gsm" not in words:
        return "pack"
    if particular := [word for word in words if word not in ("item", "serial", "tax", "old", "per")]:
        return particular[0]
    if {"item", "serial"} <= set(words):
        return "code"
    return next((word for word in words if word in ("item", "serial", "tax")), None)


def _is_qualified(heading: str) -> bool:
    """A "stock price" is a price. A "price change" and a "total price" are not."""
    return bool(re.search(r"(?i)stock|stok|lager|after|sau|effective", heading))


def is_period(heading: str) -> bool:
    words = re.findall(r"[^\s\d/'’-]+", heading)
    return bool(
        any(month_named(word) for word in words)
        or YEAR.search(heading)
        or re.fullmatch(r"(?i)(q|t|h|tháng|quý) ?\d\d?|\d\d? ?[月월]", heading)
    )


@lru_cache(maxsize=1024)
def band_of(heading: str) -> Band | None:
    """Such as "100-499 m", "under 500" or "1,000+"."""
    if multiple := _TIMES_THE_MOQ.search(folded(heading)):
        return Band(Decimal(multiple[1] or multiple[2] or 1), None, MOQ, False)
    tokens = scan(heading)
    counts: list[Decimal] = []
    unit, place, signs = None, 0, set()
    while place < len(tokens):
        token = tokens[place]
        if token.kind == "per" and at(tokens, place - 1).kind not in ("number", "nothing"):
            per, end = per_at(tokens, place + 1)
            place = end if per and at(tokens, end).kind not in ("range", "above") else place + 1
            continue
        if token.kind != "number":
            signs.add(token.kind)
            place += 1
            continue
        count, place = count_at(tokens, place)
        after = at(tokens, place)
        if count is None or after.kind in ("percent", "unknown", "months", "days", "per", *CURRENCIES[1:]):
            return None
        unit = after.value if after.kind == "unit" else unit
        counts.append(count)
    years = unit is None and any(YEAR.fullmatch(str(count)) and count % 50 for count in counts)
    if not counts or years or unit in ("cm", "in", "g", "other"):
        return None
    if len(counts) == 2 and counts[0] < counts[1]:
        return Band(counts[0], counts[1], unit, False)
    if len(counts) > 1:
        return None
    if "below" in signs or (signs & _UP_TO and not signs & _FROM):
        return Band(None, counts[0], unit, False)
    return Band(counts[0], None, unit, not unit and not signs & {*_FROM, "range"})


def band_starts(headings: list[str]) -> list[Decimal] | None:
    """Where each band begins, if the headings are the bands of one price. The first may name no quantity."""
    found = [band_of(heading) for heading in headings]
    bands = [band for band in found if band]
    plain = [heading for heading, band in zip(headings, found, strict=True) if not band]
    if not bands or len(plain) > 1 or (plain and (found[0] or is_period(plain[0]))):
        return None
    if all(band.is_bare for band in bands) and max(band.start or 0 for band in bands) < _SMALLEST_BARE_BAND:
        return None
    ends = sorted(band.end for band in bands if band.end)
    starts = [Decimal(0)] * len(plain)
    for band in bands:
        lower = [end + 1 for end in ends if band.end and end < band.end]
        starts.append(max(lower, default=Decimal(0)) if band.start is None else band.start)
    return starts if all(low < high for low, high in pairwise(sorted(starts))) else None
