"""Brings tables that run sideways, have two heading rows or are forms into the usual shape."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from vinmake.intake.reading.columns import COLOUR, Row, column_kind, read_heading, split_cells
from vinmake.intake.reading.sizes import SIZE
from vinmake.intake.reading.words import Words

_WIDEST = 50
_LABELS = {"ref", "weak_ref", "description", "colour", "quantity", "total", "target", "price", "ship", "size"}
_SPLITS = {"by_size", "by_colour", "tier"}


def plain_grids(lines: list[str], words: Words) -> Iterator[str]:
    for is_grid, group in groupby(
        _with_corners(lines, words), key=lambda line: "|" in line or "\t" in line or not line.strip()
    ):
        block = list(group)
        rows = _rows(block) if is_grid else []
        reshaped = next(filter(None, (shape(rows, words) for shape in _SHAPES)), None) if rows[1:] else None
        if reshaped:
            yield from ["", *(" | ".join(row) for row in reshaped), ""]
        else:
            yield from (part for line in block for part in _form_fields(line, words) or [line])


def _with_corners(lines: list[str], words: Words) -> Iterator[str]:
    """A grid that is lined up with spaces may leave the corner above its colours blank."""
    for line, below in zip_longest(lines, lines[1:], fillvalue=""):
        sizes = line.split()
        is_of_sizes = len(sizes) > 2 and all(re.fullmatch(SIZE, size) for size in sizes[:-1])
        is_spaced = is_of_sizes and "  " in line.strip() and "\t" not in line
        yield f"Colour  {line.strip()}" if is_spaced and words.pattern(COLOUR).match(below.strip()) else line


def _rows(block: list[str]) -> list[Row]:
    rows = [split_cells(line, r"\||\t")[:_WIDEST] for line in block if line.strip(" \t|+=:_-")]
    has_border = not any(row[0] for row in rows)
    return [row[1:] for row in rows] if has_border else rows


def _turned(rows: list[Row]) -> list[Row]:
    return [list(row) for row in zip_longest(*rows[:_WIDEST], fillvalue="")]


def _sideways(rows: list[Row], words: Words) -> list[Row] | None:
    """A column for each style or colour."""
    label, *values = [cell for cell in rows[0] if cell]
    if len(values) < 2:
        return None
    below = column_kind(rows[1][0], words)
    of_styles = words.find("column_ref", label) and all(re.search(r"\S\d\d", ref) for ref in values)
    of_colours = column_kind(label, words) == "colour" and below == "quantity"
    turned = _turned(rows)
    if below == "by_size" and any(column_kind(value, words) == "by_colour" for value in values):
        turned[0][0] = "Colour"
    elif not (of_styles or of_colours):
        return None
    return turned if read_heading(" | ".join(turned[0]), words) else None


def _under_sizes(rows: list[Row], words: Words) -> list[Row] | None:
    """Sizes along the top, and no word for what the rows are. A chart of measurements looks the same."""
    corner, *sizes = rows[0]
    if (corner and column_kind(corner, words) != "size") or len(sizes) < 2:
        return None
    if words.pattern(COLOUR).fullmatch(rows[1][0]):
        return [["Colour", *sizes], *rows[1:]]
    if len(rows) == 2 and column_kind(rows[1][0], words) == "quantity":
        return [["Description", *sizes], ["", *rows[1][1:]]]
    return None


def _two_headings(rows: list[Row], words: Words) -> list[Row] | None:
    """A merged "Quantity" with sizes or colours beneath it."""
    upper, lower = rows[:2]
    parts = [column_kind(cell, words) for cell in lower if cell]
    if lower[0] or len(parts) < 2 or not set(parts) <= _SPLITS | {"total"}:
        return None
    heading = [below or above for above, below in zip_longest(upper, lower, fillvalue="")]
    return [heading, *rows[2:]] if read_heading(" | ".join(heading), words) else None


def _form_fields(line: str, words: Words) -> list[str]:
    """`Style | AB-12 | Season | AW26` is two labels, each with its value."""
    cells = [cell for cell in split_cells(line, r"\||\t") if cell]
    labels, values = cells[::2], cells[1::2]
    if len(cells) < 4 or len(labels) != len(values) or re.search(r"\d", "".join(labels)):
        return []
    known = [label.endswith(":") or column_kind(label, words) in _LABELS for label in labels]
    is_form = known[0] and any(re.search(r"\d", value) and not column_kind(value, words) for value in values)
    if not is_form or any(column_kind(value, words) in _LABELS for value in values):
        return []
    return [f"{label.rstrip(':')}: {value}" for label, value in zip(labels, values, strict=True)]


_SHAPES = (_sideways, _under_sizes, _two_headings)
