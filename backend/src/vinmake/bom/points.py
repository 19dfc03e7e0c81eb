"""Finds, among a chart's rows, the few measures that say how much cloth a garment takes."""

import re
from decimal import Decimal

from brain_contracts.bom_agent import Measurement, MeasurementChart
from vinmake.bom.terms import terms, vocabulary, words

# In centimetres. Laid flat, no usual size is wider; all round, no adult's is narrower.
_ALL_ROUND_FROM = {"chest": 76, "hip": 76, "thigh": 44}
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
    return bool(found & {"length", "outseam", "inseam"} and found & {"chest", "hip", "thigh", "hem"})


def flat_measures(chart: MeasurementChart, size: str) -> dict[str, Decimal]:
    """By point, with each girth as half of the way round. Of several rows for a point, the largest counts."""
    rows = [(point, row) for row in chart.measurements if size in row.cm and (point := point_named(row.name))]
    stated = [_is_all_round(point, row, chart.base_size) for point, row in rows if point in _ALL_ROUND_FROM]
    measures: dict[str, Decimal] = {}
    for point, row in rows:
        value = row.cm[size]
        if point in _ALL_ROUND_FROM or point == "hem":
            value /= 2 if _is_all_round(point, row, chart.base_size, like_others=any(stated)) else 1
        measures[point] = max(value, measures.get(point, value))
    from_the_neck = [
        row
        for point, row in rows
        if point == "sleeve" and terms("measurements", "from_the_neck").find(row.name)
    ]
    if from_the_neck and "chest" in measures:
        half_shoulder = measures.get("shoulder", 0) / 2 or _SLEEVE_STARTS_AT * measures["chest"]
        measures["sleeve"] = max(measures["sleeve"] - Decimal(half_shoulder), Decimal(0))
    return measures


def _is_all_round(point: str, row: Measurement, base_size: str, like_others: bool = False) -> bool:
    if re.search(r"(?<!\d )(?:1/2|½)(?! ?(?:[\"”]|in|cm))", row.name):
        return False
    if terms("measurements", "full").find(row.name) and not terms("measurements", "half").find(row.name):
        return True
    if point not in _ALL_ROUND_FROM:
        return like_others
    return row.cm.get(base_size, max(row.cm.values())) >= _ALL_ROUND_FROM[point]
