"""Rewrites a table of styles as one labelled sentence a row, so that tables and prose share one reader."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from vinmake.intake.reading.sizes import SIZE
from vinmake.intake.reading.words import Words

Row = list[str]
_KINDS = (
    *("material", "target", "ship", "other", "colour", "quantity", "total"),
    *("description", "ref", "weak_ref", "size", "price"),
)
_TOTAL = r"(?:grand |sub-?)?<column_total>"
_LONGEST_HEADING = 40


@dataclass(frozen=True)
class Column:
    kind: str
    heading: str


def tables_as_sentences(lines: list[str], words: Words) -> Iterator[str]:
    columns: list[Column] = []
    separator = ""
    rows: list[Row] = []
    follows_gap = False
    for line in _upright(lines, words):
        if columns and not line.strip(" \t|+=:_-,;"):
            follows_gap = True
            continue
        heading = _heading(line, words)
        cells = _cells(line, separator) if columns and not heading else []
        if _is_row(cells, columns, separator, follows_gap):
            rows.append(cells)
            follows_gap = False
            continue
        yield from _sentences(columns, rows, words)
        rows = []
        follows_gap = heading is None
        # A line such as "Tops" may head a section, after which the same table goes on.
        if heading or len(cells) != 1 or len(line) > _LONGEST_HEADING:
            separator, columns = heading or ("", [])
        if not heading:
            yield re.sub(r":? ?[|\t]", ": ", line.strip("| \t"), count=1)
    yield from _sentences(columns, rows, words)


def _cells(line: str, separator: str) -> Row:
    if separator in ",;":
        cells = next(csv.reader([line], delimiter=separator))
    else:
        cells = re.split(separator, line.strip() if separator == " {2,}" else line)
    return [cell.strip() for cell in cells]


def _is_row(cells: Row, columns: list[Column], separator: str, follows_gap: bool) -> bool:
    refs = [cell for column, cell in zip(columns, cells, strict=False) if column.kind == "ref"]
    if len(cells) < 2 or (follows_gap and any(ref and not re.search(r"\d", ref) for ref in refs)):
        return False
    return separator in {r"\|", "\t"} or len(columns) - 1 <= len(cells) <= len(columns)


def _upright(lines: list[str], words: Words) -> Iterator[str]:
    """Turns a table with a column for each style into one with a row for each."""
    for is_table, group in groupby(lines, key=lambda line: line.count("|") > 1):
        block = list(group)
        rows = [_cells(line.strip("| "), r"\|") for line in block] if is_table else [[""]]
        refs = rows[0][1:]
        if words.find("column_ref", rows[0][0]) and refs and all(re.search(r"\S\d\d", ref) for ref in refs):
            upright = [
                [row[at] if at < len(row) else "" for row in rows] for at in range(min(len(refs) + 1, 50))
            ]
            is_heading = _heading(" | ".join(upright[0]), words)
            block = [" | ".join(row) for row in upright] if is_heading else block
        yield from block


def _heading(line: str, words: Words) -> tuple[str, list[Column]] | None:
    separator = next(
        (sign for sign in (r"\|", "\t", " {2,}", ";", ",") if re.search(sign, line.strip())), None
    )
    if separator is None or len(line) > 1000:
        return None
    cells = _cells(line, separator)
    if any(len(cell) > _LONGEST_HEADING or ":" in cell.rstrip(":") for cell in cells):
        return None
    columns = [Column(_kind(cell, words), cell) for cell in cells]
    kinds = [column.kind for column in columns]
    has_values = any(
        re.search(r"\d{3}", one.heading) for one in columns if one.kind not in {"tier", "target"}
    )
    if has_values or (separator in ",;" and kinds.count("") > len(kinds) / 2):
        return None
    if "ref" not in kinds and "weak_ref" in kinds:
        is_code = [
            one for one in columns if one.kind == "weak_ref" and re.search("(?i)code|sku|no|#", one.heading)
        ]
        at = columns.index(is_code[0]) if is_code else kinds.index("weak_ref")
        columns[at] = Column("ref", columns[at].heading)
    found = {column.kind for column in columns}
    has_amounts = found & {"quantity", "total", "target", "tier", "by_colour", "by_size"}
    return (separator, columns) if has_amounts and found & {"ref", "colour", "description"} else None


def _kind(heading: str, words: Words) -> str:
    if re.fullmatch(SIZE, heading.upper()):
        return "by_size"
    if words.pattern(r"(?:<shades> )?(?:<colours>|<doubtful_colours>)(?: \(?<pieces>\)?)?").fullmatch(
        heading
    ):
        return "by_colour"
    if words.pattern(r"\d[\d,.]*k? ?<pieces>").fullmatch(heading):
        return "tier"
    return next((kind for kind in _KINDS if words.find(f"column_{kind}", heading)), "")


def _sentences(columns: list[Column], rows: list[Row], words: Words) -> Iterator[str]:
    kinds = [column.kind for column in columns]
    if "material" in kinds or not rows:
        return
    ref = ""
    rows = [row for row in rows if not any(words.pattern(_TOTAL).match(cell) for cell in row[:3])]
    for row in _sizes_added_up(kinds, rows):
        cells = [(column, cell) for column, cell in zip(columns, row, strict=False) if cell.strip("-–— ")]
        ref = next((cell for column, cell in cells if column.kind == "ref"), ref)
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
    facts = [_fact(column, cell, words) for column, cell in cells if column.kind not in {"ref", "colour"}]
    amounts = [fact for fact in facts if fact.startswith("Quantity: ")]
    others = [fact for fact in facts if fact and fact not in amounts]
    if not has_total and "by_size" in kinds:
        by_size = [re.sub(r"\D", "", cell)[:9] for column, cell in cells if column.kind == "by_size"]
        amounts = [f"Quantity: {sum(int(amount or 0) for amount in by_size)} pcs"]
    if colour and len(amounts) == 1:
        return [*others, colour + amounts[0].removeprefix("Quantity: ")]
    return [*others, *amounts, colour.strip()]


def _fact(column: Column, cell: str, words: Words) -> str:
    heading = column.heading
    ends_in_number = re.search(r"\d ?k?$", cell, re.IGNORECASE)
    match column.kind:
        case "quantity" | "total":
            unit = "dozen" if words.find("dozens", heading) else "pcs"
            per_colour = " per colour" if words.find("per_colour", heading) else ""
            return f"Quantity: {cell} {unit}{per_colour}" if ends_in_number else f"Quantity: {cell}"
        case "tier":
            return f"Quantity: {heading}"
        case "target" | "price":
            currency = words.find("currencies", heading)
            unit = f" {currency[0]}" if currency and not words.find("currencies", cell) else ""
            per_dozen = " per dozen" if words.find("dozens", heading) else ""
            term = words.find("incoterms", heading)
            return f"Target: {cell}{unit}{per_dozen} {term[0] if term else ''}".strip()
        case "by_colour" | "by_size":
            return f"{heading.partition('(')[0].strip()}: {cell}"
        case "ship":
            return f"ETD: {cell}"
        case "description" | "weak_ref":
            return f"Garment: {cell}"
        case "other" | "size":
            return ""
    # A remark may name a fabric or a wash; a bare number under an unknown heading would pass for a quantity.
    return "" if re.fullmatch(r"[\d\W]+", cell) else f"{heading}: {cell}"
