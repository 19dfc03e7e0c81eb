"""A measurement chart's figures: their values, their grades and their unit."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate, pairwise
from statistics import median_low

from vinmake.bom.amounts import NUMBER, plain, readings_of
from vinmake.bom.facts import CM_PER_INCH
from vinmake.bom.points import point_named
from vinmake.bom.terms import for_one_file, terms
from vinmake.documents.layout import Box

_FIGURE = re.compile(rf"([+-]?) ?({NUMBER}) ?(?:cm|mm|in|[\"”″′]*)", re.IGNORECASE)
# The largest of a middle size's main measures is over these in centimetres, and never in inches.
_MAY_BE_CM_FROM, _CM_FROM, _MILLIMETRES_FROM = 22, 67, 220
# An adult's measure is usually under this in inches, and over it in centimetres.
_INCHES_UP_TO = {
    "length": 40,
    "outseam": 46,
    "inseam": 36,
    "sleeve": 36,
    "chest": 42,
    "hip": 44,
    "thigh": 27,
    "shoulder": 24,
    "rise": 16,
}
_LONGEST_GRADE_IN_INCHES = Decimal("1.75")
_GRADES_IN_A_MEASURE = 5


@dataclass
class ChartRow:
    label: str
    box: Box
    cells: dict[str, str] = field(default_factory=dict)


def is_figure(text: str) -> bool:
    return figure_in(text) is not None


@for_one_file
def figure_in(text: str) -> Decimal | None:
    found = _FIGURE.fullmatch(plain(text))
    values = readings_of(found[2], None) if found else []
    return (-values[0] if found[1] == "-" else values[0]) if found and values else None


def figures_by_size(cells: dict[str, str]) -> dict[str, Decimal]:
    """Beside one full figure, small ones are the grade from it."""
    sizes = [size for size, text in cells.items() if is_figure(text)]
    values = [figure_in(cells[size]) or Decimal(0) for size in sizes]
    base = max(values, default=Decimal(0))
    is_signed = any(text.strip()[0] in "+-" for text in cells.values())
    if values and (is_signed or sum(_GRADES_IN_A_MEASURE * value > base for value in values) == 1):
        at = values.index(base)
        smaller = [base - grade for grade in _from_base(values[:at][::-1])]
        values = [*smaller[::-1], base, *(base + grade for grade in _from_base(values[at + 1 :]))]
    return {size: value for size, value in zip(sizes, values, strict=True) if 0 < value < 5000}


def _from_base(grades: list[Decimal]) -> list[Decimal]:
    """Grades that keep growing count from the base size, and others from the size before."""
    steps = [abs(grade) for grade in grades]
    return steps if steps == sorted(set(steps)) else list(accumulate(steps))


def centimetres_in_a_unit(text: str, rows: list[ChartRow]) -> Decimal:
    """The main measures' size goes before the words, since a note may name the other unit."""
    graded: dict[str, list[Decimal]] = {}
    for row in rows:
        if (point := point_named(row.label) or "") in _INCHES_UP_TO and (
            figures := figures_by_size(row.cells)
        ):
            graded[point] = max(sorted(figures.values()), graded.get(point, []))
    middle = {point: median_low(values) for point, values in graded.items()}
    largest = max(middle.values(), default=Decimal(0))
    if largest >= _CM_FROM:
        return Decimal("0.1") if largest >= _MILLIMETRES_FROM else Decimal(1)
    unit = "in" if largest < _MAY_BE_CM_FROM else _unit_stated(text, rows)
    if unit is None:
        lengths = graded.get("length") or graded.get("outseam") or []
        # A child's centimetres look like an adult's inches, but grow faster from size to size.
        grows_fast = len(lengths) > 1 and all(b - a > _LONGEST_GRADE_IN_INCHES for a, b in pairwise(lengths))
        small = sum(value <= _INCHES_UP_TO[point] for point, value in middle.items())
        unit = "in" if 2 * small >= len(middle) and not grows_fast else "cm"
    return CM_PER_INCH if unit == "in" else Decimal(1)


def _unit_stated(text: str, rows: list[ChartRow]) -> str | None:
    cells = plain(" ".join(cell for row in rows for cell in row.cells.values()))
    if re.search(r'\d/(?:4|8|16)|["”″′]', cells):
        return "in"
    # After a figure it measures something else, as in "2 cm below armhole".
    named = set(terms("measurements", "units").meanings(re.sub(r"\d ?[^\W\d]+", " ", text) + f" {cells}"))
    return named.pop() if len(named) == 1 else "in" if "/" in cells else None
