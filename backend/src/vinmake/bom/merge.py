"""Makes one BOM of a pack's tables."""

import hashlib
from collections import Counter

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import say
from vinmake.bom.printed import PrintedTable
from vinmake.bom.terms import one_line, terms

# A table that mostly names items already listed is a picture sheet, a sourcing list or another colourway.
_REPEATED_SHARE = 0.6


def merged_lines(tables: list[PrintedTable]) -> list[BomLine]:
    lines: list[BomLine] = []
    colourway = None
    # Tables with amounts go first, so that it is the picture sheet that counts as the repeat.
    for table in sorted(tables, key=lambda table: not any(line.consumption for line in table.lines)):
        twins = _twins(table.lines, lines)
        is_repeat = len(twins) >= _REPEATED_SHARE * len(table.lines)
        if not is_repeat:
            colourway = colourway or table.colourway or _body_colour(table.lines)
        for index, line in enumerate(table.lines):
            twin = twins.get(index)
            if twin and (is_repeat or _same(twin.description, line.description)):
                _fold_into(twin, line, colourway, table.colourway or _body_colour(table.lines))
            else:
                lines.append(line.model_copy(deep=True))
    printed_order = [line.provenance for table in tables for line in table.lines]
    lines.sort(key=lambda line: printed_order.index(line.provenance))
    _choose_main_fabric(lines)
    _give_ids(lines)
    return lines


def _twins(table: list[BomLine], known: list[BomLine]) -> dict[int, BomLine]:
    """For each row of the table that is already known, the known line."""
    twins = {}
    free = list(known)
    for index, line in enumerate(table):
        alike = [other for other in free if _is_same_item(line, other)]
        if alike:
            twins[index] = max(alike, key=lambda other: (other.code == line.code, other.kind == line.kind))
            free = [other for other in free if other is not twins[index]]
    return twins


def _is_same_item(line: BomLine, other: BomLine) -> bool:
    if not (_same(line.component, other.component) or (line.code and _same(line.code, other.code))):
        return False
    if not (line.consumption and line.placement and other.placement):
        return True
    return _same(line.placement, other.placement)


def _fold_into(line: BomLine, repeat: BomLine, colourway: str | None, repeat_colourway: str | None) -> None:
    if colourway and repeat_colourway and colourway != repeat_colourway and line.colour and repeat.colour:
        line.colour_variants = {
            colourway: line.colour,
            **line.colour_variants,
            repeat_colourway: repeat.colour,
        }
    for fact in ("code", "composition", "gsm", "width_cm", "supplier"):
        if getattr(line, fact) is None:
            setattr(line, fact, getattr(repeat, fact))
    differs = (repeat.consumption, repeat.unit) != (line.consumption, line.unit)
    if line.consumption and repeat.consumption and differs:
        line.confidence = "LOW"
        line.doubt = say("bom.amounts_differ", amount=f"{repeat.consumption:f} {repeat.unit}")


def _body_colour(lines: list[BomLine]) -> str | None:
    return next((line.colour for line in lines if line.colour), None)


def _choose_main_fabric(lines: list[BomLine]) -> None:
    """Where no name says "shell", the body's cloth is the one placed there, or else the first."""
    if any(line.kind == "main_fabric" for line in lines):
        return
    uses = terms("materials", "uses")
    cloths = [
        line
        for line in lines
        if line.kind == "contrast_fabric" and "contrast_fabric" not in uses.meanings(line.component)
    ]
    on_body = [line for line in cloths if "main_fabric" in uses.meanings(line.placement or "")]
    if cloths:
        (on_body or cloths)[0].kind = "main_fabric"


def _give_ids(lines: list[BomLine]) -> None:
    seen: Counter[str] = Counter()
    for line in lines:
        identity = "|".join(_folded(part) for part in (line.component, line.code, line.placement))
        digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
        seen[digest] += 1
        line.id = f"pack:{digest}" if seen[digest] == 1 else f"pack:{digest}-{seen[digest]}"


def _same(text: str | None, other: str | None) -> bool:
    return _folded(text) == _folded(other)


def _folded(text: str | None) -> str:
    """Without spaces and hyphens, since a revised pack may wrap its cells elsewhere."""
    return one_line(text or "").casefold().replace(" ", "").replace("-", "")
