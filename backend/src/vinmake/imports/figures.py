"""Numbers that are certain. What has two readings raises a `BrainError` that names them."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from brain_contracts.messages import BrainError, say
from vinmake.imports.tables import Cell

DecimalMark = Literal[".", ","]

NUMBER = r"\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*|(?<![\w.])[.,]\d+"
_NUMBER = re.compile(NUMBER)
# The second kind of grouping is India's: 1,25,000.
_WRITTEN: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?"),
}


@lru_cache(maxsize=4096)
def readings(text: str) -> dict[DecimalMark, Decimal]:
    """What the digits mean under each decimal mark that they can have been written with."""
    return {
        mark: Decimal(re.sub(rf"[^\d{mark}]", "", text).replace(",", "."))
        for mark, written in _WRITTEN.items()
        if text and written.fullmatch(text)
    }


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text).values())) > 1


def marks_shown(cells: Iterable[Cell]) -> set[DecimalMark]:
    numbers = (number for cell in cells if cell.value is None for number in _NUMBER.findall(cell.text))
    return {next(iter(found)) for number in numbers if len(found := readings(number)) == 1}


def decimal_mark(cells: Iterable[Cell]) -> DecimalMark | None:
    """The mark that a column's cells prove, as 3,85 does. None if they prove neither, or both."""
    marks = marks_shown(cells)
    return marks.pop() if len(marks) == 1 else None


def read_number(text: str, mark: DecimalMark | None) -> Decimal:
    found = readings(text)
    if not found:
        raise BrainError(say("tables.not_a_number", text=text))
    if not is_ambiguous(text):
        return next(iter(found.values()))
    if mark is None:
        small, large = sorted(found.values())
        raise BrainError(say("tables.two_numbers", text=text, small=f"{small.normalize():f}", large=large))
    return found[mark]
