"""A table's heading, and what each of its columns holds."""

import csv
import re
from dataclasses import dataclass

from vinmake.intake.reading.sizes import SIZE
from vinmake.intake.reading.words import Words

Row = list[str]
LONGEST_HEADING = 40
KINDS = (
    *("material", "target", "ship", "other", "colour", "quantity", "total"),
    *("description", "ref", "weak_ref", "size", "price"),
)
COLOUR = r"(?:<shades> )?(?:<colours>|<doubtful_colours>)"
_TIER = r"\d[\d,.]*k? ?<pieces>|<column_price> ?(?:@|at|for|cho|ที่)? ?\d[\d,.]*(?:k|00|50)(?: ?<pieces>)?"
_NUMBERED_SIZE = r"(?i)W?\d\d?(?:[-/]\d\d?)? ?[YMT]?"
_FEWEST_NUMBERED_SIZES = 3
_AMOUNTS = {"quantity", "total", "target", "tier", "by_colour", "by_size", "by_numbered_size"}


@dataclass(frozen=True)
class Column:
    kind: str
    heading: str


def split_cells(line: str, separator: str) -> Row:
    if separator in ",;":
        cells = next(csv.reader([line], delimiter=separator))
    else:
        cells = re.split(separator, line.strip() if separator == " {2,}" else line)
    return [cell.strip() for cell in cells]


def read_heading(line: str, words: Words) -> tuple[str, list[Column]] | None:
    """The sign between cells and the columns, if this line heads a table of garments."""
    separator = next(
        (sign for sign in (r"\|", "\t", " {2,}", ";", ",") if re.search(sign, line.strip())), None
    )
    if separator is None or len(line) > 1000:
        return None
    cells = split_cells(line, separator)
    if any(len(cell) > LONGEST_HEADING or ":" in cell.rstrip(":") for cell in cells):
        return None
    columns = _columns(cells, words)
    kinds = [column.kind for column in columns]
    has_values = any(
        re.search(r"\d{3}", words.pattern("<in_thousands>").sub("", one.heading))
        for one in columns
        if one.kind not in {"tier", "target"}
    )
    # "Colour | Black" is a label with its value.
    is_labelled_value = [kind for kind in kinds if kind] == ["colour", "by_colour"]
    if has_values or is_labelled_value or (separator in ",;" and kinds.count("") > len(kinds) / 2):
        return None
    is_of_garments = _AMOUNTS.intersection(kinds) and {"ref", "colour", "description"}.intersection(kinds)
    return (separator, columns) if is_of_garments else None


def column_kind(heading: str, words: Words) -> str:
    if re.fullmatch(SIZE, heading.upper()):
        return "by_size"
    if words.pattern(rf"{COLOUR}(?: \(?<pieces>\)?)?").fullmatch(heading):
        return "by_colour"
    if words.pattern(_TIER).fullmatch(heading):
        return "tier"
    if words.is_one("column_unit", heading):
        return "unit"
    kind = next((kind for kind in KINDS if words.find(f"column_{kind}", heading)), "")
    return kind or ("price" if words.find("currencies", heading) else "")


def _columns(cells: Row, words: Words) -> list[Column]:
    kinds = [column_kind(cell, words) for cell in cells]
    numbered = {at: cell for at, cell in enumerate(cells) if re.fullmatch(_NUMBERED_SIZE, cell)}
    steps = [int(re.findall(r"\d+", cell)[0]) for cell in numbered.values()]
    if len(steps) >= _FEWEST_NUMBERED_SIZES and steps == sorted(set(steps)):
        kinds = ["by_numbered_size" if at in numbered else kind for at, kind in enumerate(kinds)]
    if "ref" not in kinds and "weak_ref" in kinds:
        weak = [at for at, kind in enumerate(kinds) if kind == "weak_ref"]
        kinds[next((at for at in weak if re.search("(?i)code|sku|no|#", cells[at])), weak[0])] = "ref"
    if not any(words.find("column_style", cell) for cell in cells):
        # Only a list of styles has a supplier or a unit of measure without being a list of materials.
        kinds = [
            "material" if words.find("column_supply", cell) else kind
            for cell, kind in zip(cells, kinds, strict=True)
        ]
    return [Column(kind, cell) for kind, cell in zip(kinds, cells, strict=True)]
