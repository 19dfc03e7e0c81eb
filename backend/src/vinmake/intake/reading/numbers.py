"""Numbers as they are written in any country."""

import re
from decimal import Decimal

from vinmake.intake.reading.words import Words

NUMBER = (
    r"(?<![\d.,])(?:\d{1,2}(?:,\d\d){1,2},\d{3}|\d{1,3}"
    r"(?:[.,']\d{3}){1,3}|(?<![A-Za-z]-)\d{1,2}(?: \d00| \d50){1,2}(?![.,]\d)|\d{1,9})"
    r"(?:[.,]\d{1,4})?(?!\d)"
)
MULTIPLE = r"(?:<thousands>|<ten_thousands>|<millions>)"
_MULTIPLES = {"thousands": 1000, "ten_thousands": 10_000, "millions": 1_000_000}


def read_number(digits: str, multiple: str | None, words: Words) -> Decimal:
    """A point or comma before exactly three digits groups thousands; otherwise it is decimal."""
    whole, fraction = digits, "0"
    if parts := re.fullmatch(r"(.*)[.,](\d{1,2}|\d{4})|(0)[.,](\d{3})", digits):
        whole, fraction = parts[1] or parts[3], parts[2] or parts[4]
    whole = re.sub(r"\D", "", whole)
    value = Decimal(f"{whole}.{fraction}") if parts else Decimal(whole)
    factor = next((factor for name, factor in _MULTIPLES.items() if words.is_one(name, multiple or "")), 1)
    return value * factor
