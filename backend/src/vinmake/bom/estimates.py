"""Gives a consumption to each line whose pack prints none, and the garment its sewing minutes."""

from dataclasses import dataclass
from decimal import Decimal

from brain_contracts.bom_agent import BomGenerationRequest, BomLine, MeasurementChart, SewingMinutes
from brain_contracts.messages import say
from brain_contracts.units import Unit
from vinmake.bom.categories import GENERIC, default_consumption, every_garment, template_for
from vinmake.bom.heading import sewing_minutes_in
from vinmake.bom.measured import from_measurements, is_partial
from vinmake.bom.terms import Terms, one_line


@dataclass(frozen=True)
class Estimator:
    """Takes a past style's figure, then one from the measurements, then the category's."""

    request: BomGenerationRequest
    category: str | None
    chart: MeasurementChart | None

    def for_printed(self, lines: list[BomLine]) -> list[BomLine]:
        return [line if line.consumption else self._estimated(line, lines) for line in lines]

    def for_guessed(self, lines: list[BomLine]) -> list[BomLine]:
        """Such a line is still a guess, whatever its amount."""
        return [self._remembered(line) or self._measured(line, lines) or line for line in lines]

    def sewing_minutes(self, lines: list[BomLine]) -> SewingMinutes:
        if minutes := sewing_minutes_in(self.request.description):
            return SewingMinutes(minutes=minutes, source="document")
        if self.request.past_sewing_minutes:
            return SewingMinutes(minutes=self.request.past_sewing_minutes, source="past_style")
        template, kinds = template_for(self.category), {line.kind for line in lines}
        more = sum(minutes for kind, minutes in template.minutes_for.items() if kind in kinds)
        return SewingMinutes(minutes=template.sewing_minutes + more, source="default")

    def _estimated(self, line: BomLine, lines: list[BomLine]) -> BomLine:
        # A part that only a sketch shows stays a guess.
        is_sketched = line.doubt is not None and line.doubt.code == "bom.from_sketch"
        if remembered := self._remembered(line):
            surer = {"confidence": "MEDIUM", "doubt": say("bom.from_past_style")}
            return remembered.model_copy(update={} if is_sketched else surer)
        if measured := self._measured(line, lines):
            return measured
        consumption, unit = _default(line, lines, self.category)
        return line.model_copy(
            update={
                "consumption": consumption,
                "unit": unit,
                "consumption_source": "default",
                "confidence": "LOW",
                "doubt": line.doubt or say("bom.no_amount", category=self.category or GENERIC),
            }
        )

    def _remembered(self, line: BomLine) -> BomLine | None:
        before = _same_line(line, self.request.past_lines)
        if before is None:
            return None
        amount = {"consumption": before.consumption, "unit": before.unit, "consumption_source": "past_style"}
        return line.model_copy(update=amount)

    def _measured(self, line: BomLine, lines: list[BomLine]) -> BomLine | None:
        """The chart gives the whole garment's need, and cannot say how two cloths would share it."""
        is_whole = (
            line.kind in ("main_fabric", "lining") and sum(each.kind == line.kind for each in lines) == 1
        )
        if self.chart is None or not is_whole or is_partial(line):
            return None
        worked = from_measurements(line, self.chart, self.category, self.request.size_ratio)
        if worked is None:
            return None
        return line.model_copy(
            update={
                "consumption": worked.consumption,
                "unit": worked.unit,
                "consumption_source": "measurements",
                "consumption_basis": worked.basis,
                "measured_on": self.chart.provenance,
                "confidence": "LOW",
            }
        )


def _default(line: BomLine, lines: list[BomLine], category: str | None) -> tuple[Decimal, Unit]:
    for item in (template_for(category).lines | every_garment().lines).values():
        is_item = item.kind == line.kind and Terms({"item": item.printed_as or ""}).find(line.component)
        if is_item and item.consumption:
            return item.consumption
    consumption, unit = default_consumption(category, line.kind)
    if unit in ("pc", "pair", "set") or line.kind in ("tape", "cord", "elastic", "contrast_fabric"):
        return consumption, unit
    # The default is the whole garment's need, so two threads share it.
    sharing = sum(other.kind == line.kind for other in lines)
    return Decimal(f"{consumption / sharing:.3g}"), unit


def _same_line(line: BomLine, past: list[BomLine]) -> BomLine | None:
    measured = [before for before in past if before.consumption and before.unit]
    for before in measured:
        if before.id == line.id:
            return before
    alike = [
        before
        for before in measured
        if before.kind == line.kind
        and _folded(before.placement) == _folded(line.placement)
        and (_folded(before.component) == _folded(line.component) or (line.code and before.code == line.code))
    ]
    return alike[0] if len(alike) == 1 else None


def _folded(text: str | None) -> str:
    return one_line(text or "").casefold()
