"""Finds, among a chart's rows, the few measures that say how much cloth a garment takes."""

import re
from decimal import Decimal

from brain_contracts.bom_agent import Measurement, MeasurementChart
from vinmake.bom.terms import terms, vocabulary, words

# In centimetres. Laid flat, no usual size is wider; all round, no adult's is narrower.
_ALL_ROUND_FROM = {"chest": 76, "hip": 76, "thigh": 44}
_ADULT_ROUND_FROM = Decimal("0.8")
"""Of those, for a close fit in a cloth that stretches."""
# Children's sizes are often their heights. A top of theirs is this much more round than it is long.
_HEIGHTS_FROM, _ROUND_TO_LENGTH = 62, Decimal("1.2")
_SLEEVE_STARTS_AT = Decimal("0.42")
"""Of the half chest, from the centre back."""


def points_in(text: str) -> set[str]:
    return set(terms("measurements", "points").meanings(text))


def point_named(label: str) -> str | None:
    name = re.split(r"[(,]| [-–] ", label)[0]
    hits = terms("measurements", "points").find(name)
    ends = [hit.start for hit in terms("measurements", "from_where").find(name) if hit.start]
    named = {hit.meaning for hit in hits if hit.start < min(ends, default=len(words(name)))}
    point = next((point for point in vocabulary("measurements")["points"] if point in named), None)
    return None if point == "other" else point


def is_usable(chart: MeasurementChart) -> bool:
    found = set(flat_measures(chart, chart.base_size))
    return bool(found & {"length", "outseam", "inseam"} and found & {"chest", "hip", "thigh"})


def flat_measures(chart: MeasurementChart, size: str) -> dict[str, Decimal]:
    """By point, with each girth as half of the way round. Of several rows for a point, the largest counts."""
    rows = [(point, row) for row in chart.measurements if (point := point_named(row.name))]
    stated = [_is_all_round(point, row, chart) for point, row in rows if point in _ALL_ROUND_FROM]
    measures: dict[str, Decimal] = {}
    from_the_neck = Decimal(0)
    for point, row in rows:
        # A measure that does not grade is often given for the base size alone.
        value = row.cm.get(size) or row.cm.get(chart.base_size)
        if value is None:
            continue
        if point in _ALL_ROUND_FROM or point == "hem":
            value /= 2 if _is_all_round(point, row, chart, like_others=any(stated)) else 1
        if point == "sleeve" and terms("measurements", "from_the_neck").find(row.name):
            from_the_neck = max(from_the_neck, value)
        else:
            measures[point] = max(value, measures.get(point, value))
    if from_the_neck and "sleeve" not in measures and "chest" in measures:
        # A narrower figure is one shoulder's seam.
        is_across = 2 * measures.get("shoulder", 0) > measures["chest"]
        start = measures["shoulder"] / 2 if is_across else _SLEEVE_STARTS_AT * measures["chest"]
        measures["sleeve"] = max(from_the_neck - start, Decimal(0))
    return measures


def _is_all_round(point: str, row: Measurement, chart: MeasurementChart, like_others: bool = False) -> bool:
    is_halved = re.search(r"(?<!\d )(?:1/2|½)(?! ?(?:[\"”]|in|cm))", row.name)
    if is_halved or terms("measurements", "half").find(row.name):
        return False
    says_flat = terms("measurements", "flat").find(row.name)
    says_full = bool(terms("measurements", "full").find(row.name)) and not says_flat
    if point not in _ALL_ROUND_FROM:
        return says_full or like_others
    value = _at_base(row, chart)
    if says_full:
        # Vietnamese and Thai charts say "round" of a flat measure too.
        return not chart.base_size.isalpha() or value >= _ADULT_ROUND_FROM * _ALL_ROUND_FROM[point]
    if point == "chest" and not says_flat and _is_round_a_child(value, chart):
        return True
    return value >= _ALL_ROUND_FROM[point]


def _is_round_a_child(chest: Decimal, chart: MeasurementChart) -> bool:
    lengths = [_at_base(row, chart) for row in chart.measurements if point_named(row.name) == "length"]
    is_by_height = all(size.isdecimal() and int(size) >= _HEIGHTS_FROM for size in chart.sizes)
    return is_by_height and bool(lengths) and chest > _ROUND_TO_LENGTH * max(lengths)


def _at_base(row: Measurement, chart: MeasurementChart) -> Decimal:
    return row.cm.get(chart.base_size, max(row.cm.values()))
