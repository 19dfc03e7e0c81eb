"""Headings and names that would be misread if they were taken at face value."""

import re
from functools import lru_cache

from vinmake.imports.prices.basis import of_heading
from vinmake.imports.prices.headings import band_of, is_period
from vinmake.imports.prices.words import heading_words, kinds, named_in


@lru_cache(maxsize=256)
def may_name_a_lot(heading: str, unit: str) -> bool:
    """Over a price for pieces, "(1,000 pcs)" is what the price buys, or the order that it holds for."""
    band = band_of(heading)
    if band is None or band.end or band.start not in (100, 1000) or band.unit not in (None, unit):
        return False
    is_bound = kinds(heading) & {"above", "start"} or "moq" in heading_words(heading)
    return not is_bound and not of_heading(heading).pers and of_heading(heading).scale == 1


@lru_cache(maxsize=256)
def unknown_per(heading: str) -> str | None:
    """Such as "per card", or "/C" for a hundred. Any other slash may only part two languages."""
    found = re.search(r"(?i)\bper ([a-z]+)|(?<!\bt)/ ?(c)\)?$", heading)
    if not found or of_heading(heading).pers:
        return None
    word = found[1] or found[2]
    is_known = kinds(word) != {"unknown"} or heading_words(word) != ["unknown"] or is_period(word)
    return None if is_known else word


def is_a_charge(name: str, others_have_codes: bool) -> bool:
    """For a row without a code, such as "Freight" or "VAT 10%"."""
    if others_have_codes and "aside" in kinds(name):
        return True
    bare = re.sub(r"[\d.,%()]+", "", name).strip()
    is_one_term = len(heading_words(bare)) == 1
    return kinds(bare) == {"aside"} or (is_one_term and named_in(bare, "notices") in (["tax"], ["discount"]))
