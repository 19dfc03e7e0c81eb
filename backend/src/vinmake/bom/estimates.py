"""Gives a consumption to each line whose pack prints none."""

from decimal import Decimal

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import say
from brain_contracts.units import Unit
from vinmake.bom.categories import GENERIC, default_consumption, every_garment, template_for
from vinmake.bom.terms import Terms, one_line


def with_estimates(lines: list[BomLine], past: list[BomLine], category: str | None) -> list[BomLine]:
    return [line if line.consumption else _estimated(line, lines, past, category) for line in lines]


def with_past_consumption(line: BomLine, past: list[BomLine]) -> BomLine:
    """A template line is still a guess, but last time's amount is a better one."""
    before = _same_line(line, past)
    if before is None:
        return line
    amount = {"consumption": before.consumption, "unit": before.unit, "consumption_source": "past_style"}
    return line.model_copy(update=amount)


def _estimated(line: BomLine, lines: list[BomLine], past: list[BomLine], category: str | None) -> BomLine:
    if _same_line(line, past):
        remembered = {"confidence": "MEDIUM", "doubt": say("bom.from_past_style")}
        return with_past_consumption(line, past).model_copy(update=remembered)
    consumption, unit = _default(line, lines, category)
    return line.model_copy(
        update={
            "consumption": consumption,
            "unit": unit,
            "consumption_source": "default",
            "confidence": "LOW",
            "doubt": line.doubt or say("bom.no_amount", category=category or GENERIC),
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
