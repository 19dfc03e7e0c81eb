"""Reads a measurement chart, from a page or a sheet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import accumulate, pairwise
from statistics import median_low

from brain_contracts.bom_agent import Measurement, MeasurementChart
from vinmake.bom.amounts import NUMBER, plain, readings_of
from vinmake.bom.facts import CM_PER_INCH
from vinmake.bom.grid import Locate
from vinmake.bom.headers import size_name, size_rank
from vinmake.bom.points import is_usable, point_named, points_in
from vinmake.bom.terms import for_one_file, one_line, terms
from vinmake.documents.layout import Box, Phrase, TextLine, enclosing

ONE_SIZE = "-"

_FIGURE = re.compile(rf"([+-]?) ?({NUMBER}) ?(?:cm|mm|in|[\"”″′]*)", re.IGNORECASE)
_SIZE = re.compile(r"(?i)(?:size|uk|us|eu|fr|de|w|t)? ?(\d{1,3}|\w{1,4}?)(?:[ ./-]?\d\d?)?[tyabc]?(?:\W.*)?")
_RATIO = re.compile(r"((?:\w{1,4} ?[:/-] ?)+\w{1,4}) ?[=:]? ?\(?((?:\d+ ?[:/-] ?)+\d+)")
# Not a Chinese size, such as 165/88A.
_HAS_A_PART = re.compile(r"[.,/]\d(?!\d*[A-C]$)")
_FRACTION = re.compile(r"\d\d?/\d\d?[\"”″′]*")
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
_SMALLEST_LONE_FIGURE = 4
_MOST_ROWS, _MOST_PAGES = 200, 4


@dataclass
class _Row:
    label: str
    box: Box
    cells: dict[str, str] = field(default_factory=dict)


def may_hold_chart(text: str) -> bool:
    named = points_in(text)
    is_long_and_wide = named & {"length", "outseam", "inseam"} and named & {"chest", "hip", "thigh", "hem"}
    return bool(is_long_and_wide) and len(re.findall(r"\d\d", text)) >= 3


def best_chart(charts: Iterable[MeasurementChart | None]) -> MeasurementChart | None:
    """The first graded one that gives a consumption. Later pages are not read."""
    found = []
    for chart in filter(None, charts):
        found.append(chart)
        if (is_usable(chart) and len(chart.sizes) > 1) or len(found) == _MOST_PAGES:
            break
    return max(found, key=lambda chart: (is_usable(chart), len(chart.sizes) > 1), default=None)


def chart_in(lines: list[TextLine], locate: Locate, base_size: str | None) -> MeasurementChart | None:
    text = "\n".join(line.text for line in lines)
    lines = [_mended(line) for line in lines]
    rows = _sizes_across(lines) or _sizes_down(lines) or _one_size(lines, text)
    ratio_rows = [row for row in rows if terms("measurements", "ratio").find(row.label)]
    rows = [row for row in rows if row not in ratio_rows][:_MOST_ROWS]
    figures = [_figures(row.cells) for row in rows]
    if sum(bool(point_named(row.label) and each) for row, each in zip(rows, figures, strict=True)) < 2:
        return None
    factor = _centimetres_in_a_unit(text, rows)
    sizes = list(dict.fromkeys(size for row in rows for size in row.cells))
    sizes.sort(key=lambda size: size_rank(size) or 0)
    base = size_in(base_size or "")
    return MeasurementChart(
        sizes=sizes,
        base_size=base if base and base in sizes else sizes[(len(sizes) - 1) // 2],
        size_ratio=_ratio(ratio_rows, text, sizes),
        measurements=[
            Measurement(name=one_line(row.label, 200), cm={size: each[size] * factor for size in each})
            for row, each in zip(rows, figures, strict=True)
            if each
        ],
        provenance=locate(enclosing(row.box for row in rows)),
    )


def size_in(text: str) -> str | None:
    """Without what a heading adds to it, as in "M (base)" or "UK 10"."""
    found = _SIZE.fullmatch(one_line(text).strip("*[("))
    return size_name(found[1]) if found and size_rank(found[1]) is not None else None


def _mended(line: TextLine) -> TextLine:
    """A typewriter's wide space parts "14 5/8", or "Front rise", in two."""
    phrases = line.phrases[:1]
    for phrase in line.phrases[1:]:
        last = phrases[-1]
        is_near = phrase.box.left - last.box.right < 1.5 * (line.box.bottom - line.box.top)
        is_figure = last.text.isdigit() and _FRACTION.fullmatch(phrase.text)
        is_name = _is_words(last.text) and phrase.text[:1].islower() and _is_words(phrase.text)
        if is_near and (is_figure or is_name):
            phrases[-1] = replace(
                last, text=f"{last.text} {phrase.text}", box=enclosing([last.box, phrase.box])
            )
        else:
            phrases.append(phrase)
    return TextLine(phrases)


def _sizes_in(line: TextLine) -> dict[str, Phrase]:
    """Where the line is a header: sizes of one kind, and no measure's name beside them."""
    found = [(size, each) for each in line.phrases if (size := size_in(each.text))]
    lettered = [(size, each) for size, each in found if not size.isdigit()]
    if len(lettered) >= 2:
        return dict(reversed(lettered))
    numbered = [size for size, each in found if size.isdigit() and not _HAS_A_PART.search(each.text)]
    is_a_run = len(set(numbered)) == len(found) >= 3 and numbered == sorted(numbered, key=int)
    label = " ".join(each.text for each in line.phrases if not size_in(each.text))
    is_heading = not label or "foreign" in terms("columns", "roles").meanings(label) or not points_in(label)
    return dict(found) if is_a_run and is_heading else {}


def _sizes_across(lines: list[TextLine]) -> list[_Row]:
    rows: list[_Row] = []
    columns: dict[str, Phrase] = {}
    for line in lines:
        is_lettered = any(not size.isdigit() for size in _sizes_in(line))
        if (not rows and not columns) or is_lettered:
            if _is_a_chart(rows):
                break
            columns, rows = _sizes_in(line), []
        elif _heads_another_table(line, columns) and _is_a_chart(rows):
            break
        elif row := _under(line, {size: each.box for size, each in columns.items()}):
            rows.append(row)
    return rows


def _is_a_chart(rows: list[_Row]) -> bool:
    return sum(bool(point_named(row.label)) for row in rows) >= 2


def _heads_another_table(line: TextLine, columns: dict[str, Phrase]) -> bool:
    first = min(each.box.left for each in columns.values())
    headings = {each.text for each in line.phrases if each.box.right >= first and _is_words(each.text)}
    return len(headings) >= 2 and not any(_is_figure(each.text) for each in line.phrases)


def _under(line: TextLine, columns: dict[str, Box]) -> _Row | None:
    centres = sorted(box.centre for box in columns.values())
    pitch = min(right - left for left, right in pairwise(centres))
    labels = [each.text for each in line.phrases if each.box.centre < centres[0] and _is_words(each.text)]
    row = _Row(max(labels, key=lambda text: point_named(text) is not None, default=""), line.box)
    for phrase in line.phrases:
        name = min(columns, key=lambda name: abs(columns[name].centre - phrase.box.centre))
        if abs(columns[name].centre - phrase.box.centre) < 0.6 * pitch and _is_figure(phrase.text):
            row.cells[name] = phrase.text
    # A description beside the name says how to measure, and may name other parts.
    if labels and points_in(labels[0]):
        row.label = labels[0]
    return row if row.label and row.cells else None


def _sizes_down(lines: list[TextLine]) -> list[_Row]:
    """A row for each size, and a column for each point."""
    for at, header in enumerate(lines):
        if sum(bool(point_named(each.text)) for each in header.phrases) < 2:
            continue
        rows = [_Row(each.text, each.box) for each in header.phrases]
        for line in lines[at + 1 :]:
            if not (size := size_in(line.phrases[0].text)):
                break
            for phrase in filter(lambda each: _is_figure(each.text), line.phrases[1:]):
                row = min(rows, key=lambda row: abs(row.box.centre - phrase.box.centre))
                row.cells[size], row.box = phrase.text, row.box._replace(bottom=phrase.box.bottom)
        if found := [row for row in rows if row.cells]:
            return found
    return []


def _one_size(lines: list[TextLine], text: str) -> list[_Row]:
    if "measurements" not in terms("pack", "titles").meanings(text):
        return []
    rows = []
    for line in lines:
        cells = [cell.strip() for phrase in line.phrases for cell in phrase.text.split(":")]
        at = next((index for index, cell in enumerate(cells) if _is_words(cell)), len(cells))
        # A smaller figure is the tolerance.
        large = [each for each in cells[at:] if (_value(each) or 0) >= _SMALLEST_LONE_FIGURE]
        # Several are sizes whose names are not known.
        if large:
            rows.append(_Row(cells[at], line.box, {ONE_SIZE: large[(len(large) - 1) // 2]}))
    return rows


def _is_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{3}|[\u0e00-\u0e7f\u3040-\u9fff]", text)) and not _is_figure(text)


def _is_figure(text: str) -> bool:
    return _value(text) is not None


@for_one_file
def _value(text: str) -> Decimal | None:
    found = _FIGURE.fullmatch(plain(text))
    values = readings_of(found[2], None) if found else []
    return (-values[0] if found[1] == "-" else values[0]) if found and values else None


def _figures(cells: dict[str, str]) -> dict[str, Decimal]:
    """Beside one full figure, small ones are the grade from it."""
    sizes = [size for size, text in cells.items() if _is_figure(text)]
    values = [_value(cells[size]) or Decimal(0) for size in sizes]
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


def _centimetres_in_a_unit(text: str, rows: list[_Row]) -> Decimal:
    """The main measures' size goes before the words, since a note may name the other unit."""
    graded: dict[str, list[Decimal]] = {}
    for row in rows:
        if (point := point_named(row.label) or "") in _INCHES_UP_TO and (figures := _figures(row.cells)):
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


def _unit_stated(text: str, rows: list[_Row]) -> str | None:
    cells = plain(" ".join(cell for row in rows for cell in row.cells.values()))
    if re.search(r'\d/(?:4|8|16)|["”″′]', cells):
        return "in"
    # After a figure it measures something else, as in "2 cm below armhole".
    named = set(terms("measurements", "units").meanings(re.sub(r"\d ?[^\W\d]+", " ", text) + f" {cells}"))
    return named.pop() if len(named) == 1 else "in" if "/" in cells else None


def _ratio(rows: list[_Row], text: str, sizes: list[str]) -> dict[str, int]:
    """As a row of the chart, or as a note such as "Ratio S:M:L = 1:2:1"."""
    if rows:
        shares = {size: int(_value(cell) or 0) for size, cell in rows[0].cells.items()}
        return {size: share for size, share in shares.items() if share >= 1}
    for line in text.replace("\t", " ").splitlines():
        if terms("measurements", "ratio").find(line) and (found := _RATIO.search(line)):
            names = [size_name(name) for name in re.findall(r"\w+", found[1])]
            counts = [int(count) for count in re.findall(r"\d{1,6}", found[2])]
            if set(names[-len(counts) :]) <= set(sizes) and len(names) >= len(counts):
                return {
                    size: count for size, count in zip(names[-len(counts) :], counts, strict=True) if count
                }
    return {}
