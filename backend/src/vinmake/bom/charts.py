"""Reads a measurement chart, from a page or a sheet."""

import re
from collections.abc import Iterable

from brain_contracts.bom_agent import Measurement, MeasurementChart
from vinmake.bom.chart_figures import ChartRow, centimetres_in_a_unit, figure_in, figures_by_size
from vinmake.bom.chart_rows import rows_in, size_in
from vinmake.bom.grid import Locate
from vinmake.bom.headers import size_name, size_rank
from vinmake.bom.points import is_usable, point_named, points_in
from vinmake.bom.terms import one_line, terms
from vinmake.documents.layout import TextLine, enclosing

_RATIO = re.compile(r"((?:\w{1,4} ?[:/-] ?)+\w{1,4}) ?[=:]? ?\(?((?:\d+ ?[:/-] ?)+\d+)")
_MOST_ROWS, _MOST_PAGES = 200, 4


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
    rows = rows_in(lines, text)
    ratio_rows = [row for row in rows if terms("measurements", "ratio").find(row.label)]
    rows = [row for row in rows if row not in ratio_rows][:_MOST_ROWS]
    figures = [figures_by_size(row.cells) for row in rows]
    if sum(bool(point_named(row.label) and each) for row, each in zip(rows, figures, strict=True)) < 2:
        return None
    factor = centimetres_in_a_unit(text, rows)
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


def _ratio(rows: list[ChartRow], text: str, sizes: list[str]) -> dict[str, int]:
    """As a row of the chart, or as a note such as "Ratio S:M:L = 1:2:1"."""
    if rows:
        shares = {size: int(figure_in(cell) or 0) for size, cell in rows[0].cells.items()}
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
