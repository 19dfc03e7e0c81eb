"""Works out a cloth's consumption from the measurement chart. The rectangles allow for the marker's loss."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from brain_contracts.bom_agent import BomLine, MeasurementChart
from brain_contracts.messages import Message, say
from brain_contracts.units import Unit
from vinmake.bom.categories import default_consumption, template_for
from vinmake.bom.chart_rows import size_in
from vinmake.bom.facts import CM_PER_INCH
from vinmake.bom.headers import size_name
from vinmake.bom.points import flat_measures
from vinmake.bom.terms import terms

USUAL_WIDTH_CM = Decimal(145)
_USUAL_RISE_CM, _SHORTEST_RISE_CM = 27, 10
_THIGH_TO_HIP = Decimal("0.6")
# A baby's T-shirt and a ball gown, in square centimetres. Outside them the chart was misread.
_AREAS = (1500, 90_000)

Measures = Mapping[str, Decimal]


@dataclass(frozen=True)
class Worked:
    consumption: Decimal
    unit: Unit
    basis: Message


def from_measurements(
    line: BomLine, chart: MeasurementChart, category: str | None, size_ratio: Mapping[str, int]
) -> Worked | None:
    """For the main fabric, or a lining in proportion to it. The order's ratio goes before the pack's."""
    template = template_for(category)
    usual, usual_unit = default_consumption(category, "main_fabric")
    is_knit = usual_unit == "kg" or bool(
        terms("materials", "knits").find(f"{line.component} {line.description}")
    )
    ratio = {size_in(size) or size_name(size): count for size, count in size_ratio.items()}
    ratio = ratio if ratio and set(ratio) <= set(chart.sizes) else chart.size_ratio
    area = _mean_area(chart, ratio, template.cut, is_knit)
    if area is None:
        ratio = {}
        area = _mean_area(chart, ratio, template.cut, is_knit)
    if area is None:
        return None
    if line.kind == "lining":
        lining, lining_unit = default_consumption(category, "lining")
        if "lining" not in template.consumption or lining_unit != usual_unit or usual_unit == "kg":
            return None
        area *= lining / usual
    sizes = " · ".join(f"{size} {count}" for size, count in ratio.items()) or chart.base_size
    if is_knit and line.gsm and line.kind == "main_fabric":
        basis = say("bom.weighed_from_chart", sizes=sizes, gsm=f"{line.gsm:f}")
        return Worked(round(area * line.gsm / 10**7, 6).normalize(), "kg", basis)
    width = line.width_cm or USUAL_WIDTH_CM
    code = "bom.from_chart" if line.width_cm else "bom.from_chart_at_usual_width"
    return Worked(round(area / width / 100, 4).normalize(), "m", say(code, sizes=sizes, width=f"{width:.0f}"))


def is_partial(line: BomLine) -> bool:
    """A lining that is only for the sleeves, the hood or a pocket."""
    where = f"{line.component}, {line.placement or ''}"
    is_for_a_part = bool(terms("materials", "small_parts").find(where))
    is_for_the_body = "main_fabric" in terms("materials", "uses").meanings(where)
    return line.kind == "lining" and is_for_a_part and not is_for_the_body


def _mean_area(chart: MeasurementChart, ratio: Mapping[str, int], cut: str, is_knit: bool) -> Decimal | None:
    total, counts = Decimal(0), ratio or {chart.base_size: 1}
    for size, count in counts.items():
        area = _area(flat_measures(chart, size), cut, is_knit)
        if area is None or not _AREAS[0] <= area <= _AREAS[1]:
            return None
        total += area * count
    return total / sum(counts.values())


def _area(measures: Measures, cut: str, is_knit: bool) -> Decimal | None:
    sleeves = 2 * measures.get("sleeve", Decimal(0)) * measures.get("chest", Decimal(0))
    if cut == "trousers" or "inseam" in measures or {"outseam", "thigh"} <= measures.keys():
        legs = _trousers(measures)
        return legs + sleeves if legs else None
    girth = measures.get("chest") or measures.get("hip")
    # A skirt's side seam is its length, but a top's starts at the armhole.
    length = measures.get("length") or (None if "chest" in measures else measures.get("outseam"))
    if not length or not girth:
        return None
    if cut == "flared":
        # Flared panels are laid head to toe, so their mean width counts.
        widest = max(girth, measures.get("hip", girth), measures.get("hem", girth))
        return 2 * (length + 10) * ((girth + widest) / 2 + 3) + sleeves
    # Its row may have been missed, and sleeves can be nearly half of the cloth.
    if "sleeve" not in measures:
        return None
    if is_knit:
        return 2 * (length + measures["sleeve"] + 10) * (girth + 3)
    return 2 * (length + measures["sleeve"] + 12) * girth


def _trousers(measures: Measures) -> Decimal | None:
    outseam = max(measures.get("outseam", Decimal(0)), measures.get("length", Decimal(0)))
    if "inseam" in measures and outseam < measures["inseam"] + _SHORTEST_RISE_CM:
        outseam = measures["inseam"] + measures.get("rise", _USUAL_RISE_CM)
    thigh = measures.get("thigh") or measures.get("hip", 0) * _THIGH_TO_HIP
    return 4 * (outseam + 4 * CM_PER_INCH) * (thigh + 2 * CM_PER_INCH) if outseam and thigh else None
