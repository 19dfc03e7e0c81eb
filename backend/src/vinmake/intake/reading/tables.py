"""Rewrites a table of styles as one labelled sentence a row, so that tables and prose share one reader."""

import re
from collections import Counter
from collections.abc import Iterator

from vinmake.intake.reading.columns import LONGEST_HEADING, Column, Row, read_heading, split_cells
from vinmake.intake.reading.grids import plain_grids
from vinmake.intake.reading.lost_cells import with_borders
from vinmake.intake.reading.words import Words

_TOTAL = r"(?:grand |sub-?)?<column_total>"
_PART = "<order_parts>|<one_delivery>|<months>"
_BY_SIZE = {"by_size", "by_numbered_size"}


def tables_as_sentences(lines: list[str], words: Words) -> Iterator[str]:
    columns: list[Column] = []
    separator = ""
    rows: list[Row] = []
    follows_gap = False
    for line in plain_grids(list(with_borders(lines, words)), words):
        if columns and not line.strip(" \t|+=:_-,;"):
            follows_gap = True
            continue
        heading = read_heading(line, words)
        cells = split_cells(line, separator) if columns and not heading else []
        if _is_row(cells, columns, separator, follows_gap):
            rows.append(cells)
            follows_gap = False
            continue
        yield from _sentences(columns, rows, words)
        rows = []
        follows_gap = heading is None
        # A line such as "Tops" may head a section, after which the same table goes on.
        if heading or len(cells) != 1 or len(line) > LONGEST_HEADING:
            separator, columns = heading or ("", [])
        if not heading:
            yield re.sub(r":? ?[|\t]", ": ", line.strip("| \t"), count=1)
    yield from _sentences(columns, rows, words)


def _is_row(cells: Row, columns: list[Column], separator: str, follows_gap: bool) -> bool:
    refs = [cell for column, cell in zip(columns, cells, strict=False) if column.kind == "ref"]
    is_left_empty = any(column.kind == "tier" for column in columns) and re.fullmatch(
        r"\S*\d\S*", "".join(refs)
    )
    if (len(cells) < 2 and not is_left_empty) or (
        follows_gap and any(ref and not re.search(r"\d", ref) for ref in refs)
    ):
        return False
    return separator in {r"\|", "\t"} or len(columns) - 1 <= len(cells) <= len(columns)


def _sentences(columns: list[Column], rows: list[Row], words: Words) -> Iterator[str]:
    kinds = [column.kind for column in columns]
    if "material" in kinds or not rows:
        return
    ref = ""
    rows = [row for row in rows if not any(words.pattern(_TOTAL).match(cell) for cell in row[:3])]
    for row in _sizes_added_up(kinds, rows):
        cells = [(column, cell) for column, cell in zip(columns, row, strict=False) if cell.strip("-–— ")]
        if not any(column.kind == "tier" for column, _ in cells) and any(
            re.search(r"\d", cell) for cell in row
        ):
            # A grid that is left empty for the factory's prices asks for every tier.
            cells += [(column, "") for column in columns if column.kind == "tier"]
        named = next((cell for column, cell in cells if column.kind == "ref"), ref)
        ref = ref if words.is_one("ditto", named) else named
        yield "; ".join(filter(None, [ref and f"Style: {ref}", *_facts(cells, words)])) + ";"
    yield ""


def _sizes_added_up(kinds: list[str], rows: list[Row]) -> list[Row]:
    """Where each size has its own row, those of one style and colour become one."""
    if "size" not in kinds or "quantity" not in kinds:
        return rows
    amount = kinds.index("quantity")
    totals: Counter[tuple[str, ...]] = Counter()
    merged: dict[tuple[str, ...], Row] = {}
    key: tuple[str, ...] = ("", "")
    for row in rows:
        cells = dict(zip(kinds, row, strict=False))
        if not re.fullmatch(r"\d{1,9}|\d{1,3}[,.]\d{3}", cells.get("quantity", "")):
            return rows
        key = (cells.get("ref") or key[0], cells.get("colour") or key[1])
        totals[key] += int(re.sub(r"\D", "", row[amount]))
        merged.setdefault(key, row)
    return [[*row[:amount], str(totals[key]), *row[amount + 1 :]] for key, row in merged.items()]


def _facts(cells: list[tuple[Column, str]], words: Words) -> list[str]:
    kinds = [column.kind for column, _ in cells]
    has_total = "quantity" in kinds or "total" in kinds
    colour = next((f"Colour: {cell} " for column, cell in cells if column.kind == "colour"), "")
    in_dozens = any(column.kind == "unit" and words.find("dozens", cell) for column, cell in cells)
    unit = "dozen" if in_dozens else "pcs"
    facts = [
        _fact(column, cell, unit, words) for column, cell in cells if column.kind not in {"ref", "colour"}
    ]
    amounts = [fact for fact in facts if fact.startswith("Quantity: ")]
    others = [fact for fact in facts if fact and fact not in amounts]
    if not has_total and _BY_SIZE.intersection(kinds):
        by_size = [re.sub(r"\D", "", cell)[:9] for column, cell in cells if column.kind in _BY_SIZE]
        amounts = [f"Quantity: {sum(int(amount or 0) for amount in by_size)} {unit}"]
    if colour and len(amounts) == 1:
        return [*others, colour + amounts[0].removeprefix("Quantity: ")]
    return [*others, *amounts, colour.strip()]


def _fact(column: Column, cell: str, unit: str, words: Words) -> str:
    heading = column.heading
    ends_in_number = re.search(r"\d ?k?$", cell, re.IGNORECASE)
    match column.kind:
        case "quantity" | "total":
            unit = "dozen" if words.find("dozens", heading) else unit
            cell += "k" if words.find("in_thousands", heading) and cell[-1].isdigit() else ""
            per_colour = " per colour" if words.find("per_colour", heading) else ""
            part = words.pattern(_PART).search(heading)
            of_part = f" for {part[0]}" if part else ""
            return f"Quantity: {cell} {unit}{per_colour}{of_part}" if ends_in_number else f"Quantity: {cell}"
        case "tier":
            amount = re.sub(r"^\D+", "", heading)
            return f"Quantity: {amount} pcs" if amount[-1] in "0kK" else f"Quantity: {amount}"
        case "target" | "price":
            currency = words.find("currencies", heading)
            sign = f" {currency[0]}" if currency and not words.find("currencies", cell) else ""
            per_dozen = " per dozen" if words.find("dozens", heading) else ""
            term = words.find("incoterms", heading)
            return f"Target: {cell}{sign}{per_dozen} {term[0] if term else ''}".strip()
        case "by_colour" | "by_size":
            return f"{heading.partition('(')[0].strip()}: {cell}"
        case "ship":
            return f"ETD: {cell}"
        case "description" | "weak_ref":
            return f"Garment: {cell}"
        case "other" | "size" | "unit" | "by_numbered_size":
            return ""
    # A remark may name a fabric or a wash; a bare number under an unknown heading would pass for a quantity.
    return "" if re.fullmatch(r"[\d\W]+", cell) else f"{heading}: {cell}"
