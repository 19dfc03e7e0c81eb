"""Reads a measurement chart, from a page or a sheet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from brain_contracts.bom_agent import Measurement, MeasurementChart
from vinmake.bom.amounts import NUMBER, plain, readings_of
from vinmake.bom.facts import CM_PER_INCH
from vinmake.bom.grid import Locate
from vinmake.bom.headers import size_name, size_rank
from vinmake.bom.points import is_usable, point_named, points_in
from vinmake.bom.terms import one_line, terms
from vinmake.documents.layout import Box, Phrase, TextLine, enclosing

ONE_SIZE = "-"

_FIGURE = re.compile(rf"([+-]?) ?({NUMBER}) ?(?:cm|mm|in|[\"”″′]*)", re.IGNORECASE)
_SIZE = re.compile(r"(?i)(?:size|uk|us|eu|fr|de|w|t)? ?(\d{1,3}|\w{1,4}?)(?:[ ./-]?\d\d?)?[ty]?(?:\W.*)?")
_RATIO = re.compile(r"((?:\w{1,4} ?[:/-] ?)+\w{1,4}) ?[=:]? ?\(?((?:\d+ ?[:/-] ?)+\d+)")
# No garment's largest measure is under this in centimetres, and few are over it in inches.
_INCHES_UP_TO, _MILLIMETRES_FROM = 50, 330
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
    rows = _sizes_across(lines) or _sizes_down(lines) or _one_size(lines, text)
    ratio_rows = [row for row in rows if terms("measurements", "ratio").find(row.label)]
    rows = [row for row in rows if row not in ratio_rows][:_MOST_ROWS]
    figures = [_figures(row.cells) for row in rows]
    if sum(bool(point_named(row.label) and each) for row, each in zip(rows, figures, strict=True)) < 2:
        return None
    largest = max(value for each in figures for value in each.values())
    factor = _centimetres_in_a_unit(text, rows, largest)
    sizes = list(dict.fromkeys(size for row in rows for size in row.cells))
    sizes.sort(key=lambda size: size_rank(size) or 0)
    base = size_name(base_size or "")
    return MeasurementChart(
        sizes=sizes,
        base_size=base if base in sizes else sizes[(len(sizes) - 1) // 2],
        size_ratio=_ratio(ratio_rows, text, sizes),
        measurements=[
            Measurement(name=one_line(row.label, 200), cm={size: each[size] * factor for size in each})
            for row, each in zip(rows, figures, strict=True)
            if each
        ],
        provenance=locate(enclosing(row.box for row in rows)),
    )


def _size(text: str) -> str | None:
    """Without what a heading adds to it, as in "M (base)" or "UK 10"."""
    found = _SIZE.fullmatch(one_line(text).strip("*[("))
    return size_name(found[1]) if found and size_rank(found[1]) is not None else None


def _sizes_in(line: TextLine) -> dict[str, Phrase]:
    """Where the line is a header: sizes of one kind, and no measure's name beside them."""
    found = [(size, each) for each in line.phrases if (size := _size(each.text))]
    lettered = [(size, each) for size, each in found if not size.isdigit()]
    if len(lettered) >= 2:
        return dict(reversed(lettered))
    ranks = [int(size) for size, each in found if size.isdigit() and not re.search(r"[.,/]\d", each.text)]
    is_a_run = len(ranks) == len(found) >= 3 and ranks == sorted(set(ranks))
    label = " ".join(each.text for each in line.phrases if not _size(each.text))
    is_heading = not label or "foreign" in terms("columns", "roles").meanings(label) or not points_in(label)
    return dict(found) if is_a_run and is_heading else {}


def _sizes_across(lines: list[TextLine]) -> list[_Row]:
    rows: list[_Row] = []
    columns: dict[str, Phrase] = {}
    for line in lines:
        is_lettered = any(not size.isdigit() for size in _sizes_in(line))
        if (not rows and not columns) or is_lettered:
            if sum(bool(point_named(row.label)) for row in rows) >= 2:
                break
            columns, rows = _sizes_in(line), []
        elif row := _under(line, {size: each.box for size, each in columns.items()}):
            rows.append(row)
    return rows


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
            if not (size := _size(line.phrases[0].text)):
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
        large = (each for each in cells[at:] if (_value(each) or 0) >= _SMALLEST_LONE_FIGURE)
        if figure := next(large, None):
            rows.append(_Row(cells[at], line.box, {ONE_SIZE: figure}))
    return rows


def _is_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{3}|[\u0e00-\u0e7f\u3040-\u9fff]", text)) and not _is_figure(text)


def _is_figure(text: str) -> bool:
    return _value(text) is not None


def _value(text: str) -> Decimal | None:
    found = _FIGURE.fullmatch(plain(text))
    values = readings_of(found[2], None) if found else []
    return (-values[0] if found[1] == "-" else values[0]) if found and values else None


def _figures(cells: dict[str, str]) -> dict[str, Decimal]:
    """Beside one full figure, small ones are the grade from it."""
    values = {size: value for size, text in cells.items() if (value := _value(text)) is not None}
    largest = max(values.values(), default=Decimal(0))
    is_graded = any(text.strip()[0] in "+-" for text in cells.values())
    if is_graded:
        values = {size: value if value == largest else largest + value for size, value in values.items()}
    return {size: value for size, value in values.items() if 0 < value < 5000}


def _centimetres_in_a_unit(text: str, rows: list[_Row], largest: Decimal) -> Decimal:
    if largest >= _MILLIMETRES_FROM:
        return Decimal("0.1")
    if any(re.search(r'\d/\d|["”″]', plain(cell)) for row in rows for cell in row.cells.values()):
        return CM_PER_INCH
    named = set(terms("measurements", "units").meanings(text))
    in_inches = named == {"in"} if len(named) == 1 else largest <= _INCHES_UP_TO
    return CM_PER_INCH if in_inches else Decimal(1)


def _ratio(rows: list[_Row], text: str, sizes: list[str]) -> dict[str, int]:
    """As a row of the chart, or as a note such as "Ratio S:M:L = 1:2:1"."""
    if rows:
        return {size: int(value) for size, value in _figures(rows[0].cells).items() if value >= 1}
    for line in text.replace("\t", " ").splitlines():
        if terms("measurements", "ratio").find(line) and (found := _RATIO.search(line)):
            names = [size_name(name) for name in re.findall(r"\w+", found[1])]
            counts = [int(count) for count in re.findall(r"\d{1,6}", found[2])]
            if set(names[-len(counts) :]) <= set(sizes) and len(names) >= len(counts):
                return {
                    size: count for size, count in zip(names[-len(counts) :], counts, strict=True) if count
                }
    return {}
