"""Makes one BOM of a pack's tables."""

import hashlib
from collections import Counter
from functools import lru_cache

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import say
from vinmake.bom.printed import PrintedTable
from vinmake.bom.terms import one_line, terms, words

# A table that mostly names items already listed is a picture sheet, a sourcing list or another colourway.
_REPEATED_SHARE = 0.6


def merged_lines(tables: list[PrintedTable]) -> list[BomLine]:
    kept: dict[int, list[BomLine]] = {}
    colourway = None
    # Tables with amounts go first, so that it is the picture sheet that counts as the repeat.
    for place, table in sorted(enumerate(tables), key=lambda each: not _has_amounts(each[1].lines)):
        twins = _twins(table.lines, [line for lines in kept.values() for line in lines])
        is_repeat = _repeats(table.lines, list(twins.values()), list(kept.values()))
        own_colourway = table.colourway or _body_colour(table.lines)
        colourway = colourway or own_colourway
        kept[place] = []
        for index, line in enumerate(table.lines):
            twin = twins.get(index)
            if twin and (is_repeat or _same(_without_colour(twin), _without_colour(line))):
                _fold_into(twin, line, colourway, own_colourway)
            else:
                kept[place].append(line.model_copy(deep=True))
    lines = [line for place in sorted(kept) for line in kept[place]]
    _choose_main_fabric(lines)
    _give_ids(lines)
    return lines


def _repeats(table: list[BomLine], twins: list[BomLine], earlier: list[list[BomLine]]) -> bool:
    """With amounts it must mirror an earlier table too, or one more label on the next page is lost."""
    if len(twins) < _REPEATED_SHARE * len(table):
        return False
    known = set(map(id, twins))
    mirrors = (
        sum(id(line) in known for line in lines) >= _REPEATED_SHARE * len(lines) for lines in earlier if lines
    )
    return not _has_amounts(table) or any(mirrors)


def _has_amounts(lines: list[BomLine]) -> bool:
    return any(line.consumption for line in lines)


def _without_colour(line: BomLine) -> str:
    return "".join(detail for detail in line.description.split("; ") if detail != line.colour)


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
    # A picture sheet or a sourcing list words the names its own way.
    is_loosely = not line.consumption and set(words(line.component)) <= set(
        words(f"{other.component} {other.description}")
    )
    if not (_same(line.component, other.component) or (line.code and _same(line.code, other.code))):
        return is_loosely and line.kind == other.kind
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


@lru_cache(maxsize=4096)
def _folded(text: str | None) -> str:
    """Without spaces and hyphens, since a revised pack may wrap its cells elsewhere."""
    return one_line(text or "").casefold().replace(" ", "").replace("-", "")
