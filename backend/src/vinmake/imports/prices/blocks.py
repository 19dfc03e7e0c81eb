"""Finds the tables in a sheet: each one's headings and rows, and the lines of text around them."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from vinmake.imports.prices.headings import NAMING, band_of, is_period, role_of
from vinmake.imports.prices.words import heading_words, kinds, scan
from vinmake.imports.tables import Cell, Row, Table

_PRICING = frozenset({"price", "old"})
_PARENTS = frozenset({"price", "old", "moq", "colour_moq", "tax"})
_BARE_NUMBER = re.compile(r"[\d.,' ]+")


@dataclass
class Block:
    table: Table
    header: Row
    headings: dict[int, str]
    """By the place of the column in a row."""
    rows: list[Row] = field(default_factory=list)
    """Everything down to the next header: materials, sections and notes."""


def find_blocks(table: Table) -> tuple[list[Row], list[Block]]:
    """The rows above the first header, and the blocks."""
    above: list[Row] = []
    blocks: list[Block] = []
    body, place = above, 0
    while place < len(table.rows):
        found = _header_at(table.rows, place)
        if found is None:
            body.append(table.rows[place])
            place += 1
            continue
        headings, height = found
        body = []
        blocks += [Block(table, table.rows[place], part, body) for part in _side_by_side(headings)]
        place += height
    return above, blocks


def unlabelled_block(table: Table) -> tuple[list[Row], list[Block]]:
    """For headings that Brain does not know: the first full row, whose columns a person can then name."""
    widths = [len(own_texts(row)) for row in table.rows]
    if max(widths) < 2:
        return table.rows, []
    place = next(place for place, width in enumerate(widths) if width >= max(2, max(widths) - 1))
    header = table.rows[place]
    is_data = any(_is_figure(cell) for cell in header.cells)
    headings = {column: "" if is_data else cell.text for column, cell in enumerate(header.cells)}
    return table.rows[:place], [Block(table, header, headings, table.rows[place + (not is_data) :])]


def own_texts(row: Row) -> list[str]:
    return [cell.text for cell in row.cells if cell.text and not cell.merged]


def _header_at(rows: list[Row], place: int) -> tuple[dict[int, str], int] | None:
    row = rows[place]
    if not _may_be_header(row):
        return None
    headings = [cell.text for cell in row.cells]
    height = 1
    for lower in rows[place + 1 : place + 3]:
        if _continues(headings, lower):
            headings = _joined(headings, lower)
        elif height == 1 and _groups(row, lower):
            kept = [text if _is_parent(text) else "" for text in headings]
            headings = _joined(kept, lower)
        else:
            break
        height += 1
    return (dict(enumerate(headings)), height) if _is_header(headings) else None


def _may_be_header(row: Row) -> bool:
    """A quick refusal of rows of data, which are nearly all the rows."""
    first, *others = (cell for cell in row.cells if cell.text)
    is_numbered = any(map(str.isdigit, first.text)) and not _BARE_NUMBER.fullmatch(first.text)
    if is_numbered and any(_BARE_NUMBER.fullmatch(cell.text) for cell in others):
        return False
    if (
        any(map(str.isdigit, first.text))
        and not is_period(first.text)
        and role_of(first.text) not in _PRICING
    ):
        return False
    return any(role_of(cell.text) for cell in row.cells if cell.text) or is_period(first.text)


def _is_header(headings: list[str]) -> bool:
    texts = list(dict.fromkeys(text for text in headings if text))
    labels = [text for text in texts if _is_label(text)]
    roles = {role_of(text) for text in labels}
    steps = [text for text in texts if band_of(text) or is_period(text)]
    figures = [text for text in texts if _is_amount(text)]
    if not roles & (NAMING | {"description", "composition"}) or any(text.endswith(":") for text in texts[:1]):
        return False
    if figures:
        return (
            len(roles & NAMING) > 0
            and len(labels) >= 2
            and len(steps) > 1
            and set(figures) <= set(steps)
            and _rise(figures)
        )
    if roles & _PRICING or any(role_of(text) == "price" for text in texts):
        return len(texts) > 1 and (len(labels) > 2 or 2 * (len(labels) + len(steps)) >= len(texts))
    return len(roles) > 2 or (len(steps) > 1 and len(labels) + len(steps) == len(texts))


def _rise(figures: list[str]) -> bool:
    counts = [band.start or 0 for text in figures if (band := band_of(text))]
    return len(figures) > 1 and counts == sorted(counts) and all(count == int(count) for count in counts)


def _is_label(text: str) -> bool:
    """A heading is mostly known words, where a material's name has one at most."""
    words = heading_words(text)
    role = role_of(text)
    if role is None or _is_amount(text):
        return False
    return role not in (*NAMING, "serial") or ("number" not in words and words.count("unknown") <= 4)


def _is_amount(text: str) -> bool:
    found = kinds(text)
    tokens = scan(text)
    priced = len(tokens) > 1 and {tokens[0].kind, tokens[1].kind} == {"number", "currency"}
    return bool(_BARE_NUMBER.fullmatch(text)) or (
        priced and "unknown" not in found and "price" not in heading_words(text)
    )


def _is_figure(cell: Cell) -> bool:
    return isinstance(cell.value, Decimal) or (bool(cell.text) and _is_amount(cell.text))


def _continues(headings: list[str], lower: Row) -> bool:
    """A header's second row: the parts of a merged heading, its units, or its translation."""
    naming = [place for place, text in enumerate(headings) if role_of(text) in NAMING and _is_label(text)]
    own = {place: cell for place, cell in enumerate(lower.cells) if cell.text and not cell.merged}
    if not naming or not own or len({text for text in headings if text}) < 2:
        return False
    if any(place in own for place in naming):
        alike = sum(
            _is_label(cell.text) and _same_role(cell.text, headings[place]) for place, cell in own.items()
        )
        return alike > 1 and not any(map(_is_figure, own.values()))
    spans_naming = any(lower.cells[place].text not in ("", headings[place]) for place in naming)
    return not spans_naming and min(own) > min(naming)


def _same_role(one: str, other: str) -> bool:
    roles = {role_of(one), role_of(other)}
    return len(roles) == 1 or roles <= NAMING


def _groups(row: Row, lower: Row) -> bool:
    """A row of group headings over a header that has its own name column."""
    texts = [cell.text for cell in lower.cells]
    naming = [place for place, text in enumerate(texts) if role_of(text) in NAMING and _is_label(text)]
    parents = [place for place, cell in enumerate(row.cells) if not cell.merged and _is_parent(cell.text)]
    if (
        not naming
        or not parents
        or min(parents) <= min(naming)
        or any(map(_is_figure, row.cells[: min(parents)]))
    ):
        return False
    if _is_header([cell.text for cell in row.cells]) and _is_first_material(row, lower):
        return False
    return not any(":" in text for text in own_texts(row)) and role_of(texts[parents[0]]) not in NAMING


def _is_first_material(header: Row, lower: Row) -> bool:
    """A name such as "Cotton fabric" holds a heading's word, but has others in it or figures beside it."""
    pairs = zip(header.cells, lower.cells, strict=True)
    names = [cell.text for above, cell in pairs if cell.text and role_of(above.text) in NAMING]
    if any({"unknown", "number"} & set(heading_words(name)) for name in names):
        return True
    return any(map(_is_figure, lower.cells)) and sum(_is_label(cell.text) for cell in lower.cells) < 2


def _is_parent(text: str) -> bool:
    if not text or (_is_amount(text) and not is_period(text)):
        return False
    return role_of(text) in _PARENTS or is_period(text) or "old" in heading_words(text)


def _joined(headings: list[str], lower: Row) -> list[str]:
    joined, parent = [], ""
    for upper, cell in zip(headings, lower.cells, strict=True):
        # Saved as text, a merged heading stands over its first column only.
        parent = upper or (parent if cell.text and _is_parent(parent) else "")
        own_role = role_of(cell.text) if cell.text else None
        stands_alone = own_role not in (
            None,
            "price",
            "old",
            "tax",
            "colour",
            "quantity",
            "serial",
            "item",
            "remarks",
        )
        if parent == cell.text or not cell.text:
            joined.append(parent)
        elif stands_alone and not _stays_under(parent, cell.text, headings.count(parent) > 1 or not upper):
            joined.append(cell.text)
        else:
            joined.append(f"{parent} {cell.text}".strip())
    return joined


def _stays_under(parent: str, text: str, is_shared: bool) -> bool:
    if not parent:
        return False
    if role_of(parent) in ("moq", "colour_moq"):
        return role_of(text) in ("unit", "per", "moq", "ignore") or not is_shared
    return not is_shared or (
        role_of(parent) == "price"
        and bool(kinds(text) & {"unit", "number"})
        and role_of(text) in ("per", "unit")
    )


def _side_by_side(headings: dict[int, str]) -> list[dict[int, str]]:
    """A narrow list is often printed in two columns, with the same headings twice."""
    first = next(text for text in headings.values() if text)
    starts = [place for place, text in headings.items() if text == first and headings.get(place - 1) != first]
    parts = [
        {place: headings[place] for place in range(start, end)}
        for start, end in zip(starts, [*starts[1:], len(headings)], strict=True)
    ]
    all_priced = all(any(role_of(text) == "price" for text in part.values()) for part in parts)
    return parts if len(parts) > 1 and all_priced else [headings]
