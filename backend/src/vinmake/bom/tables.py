"""Turns a table into BOM lines, if it is a BOM."""

import re
from collections.abc import Iterator

from brain_contracts.bom_agent import BomLine
from vinmake.bom.amounts import is_not_given, looks_like_amount
from vinmake.bom.grid import Cell, Grid
from vinmake.bom.headers import is_header, is_heading, role_of, size_rank
from vinmake.bom.lines import Entry, bom_line, kind_of, split_name, unwrapped
from vinmake.bom.materials import kind_named
from vinmake.bom.roles import Roles, assign_roles
from vinmake.bom.table_amounts import TableAmounts
from vinmake.bom.terms import terms, words
from vinmake.documents.layout import enclosing

_DESCRIBING = ("description", "code", "composition", "weight", "width", "supplier")
_DETAILS = (*_DESCRIBING, "placement", "note", "colour_code", None)
_LONGEST_TITLE_WORDS = 8
_TABLE_TITLES = ("bom", "measurements", "other")
_FIGURE = re.compile(r"\d[.,]\d")
_DITTO = ('"', "”", "〃", "ditto")


def table_lines(grid: Grid, base_size: str | None) -> list[BomLine]:
    if _is_transposed(grid):
        grid = grid.transposed()
    roles = assign_roles(grid)
    if roles.first("name") is None:
        return []
    amounts = TableAmounts(grid, roles, base_size)
    entries = list(_entries(grid, roles, amounts))
    lines = [
        bom_line(entry, kind, amounts.of(row, kind)) for entry, row in entries if (kind := kind_of(entry))
    ]
    return lines if lines and _is_bom(grid, roles, [entry for entry, _ in entries], lines) else []


def section_named(text: str) -> str | None:
    """The kind that a heading such as "II. Packaging" gives to the rows under it."""
    title = re.sub(r"^\W*(?:[IVX]+|[A-Z]|\d+)[.)]\s*|\(.*\)", "", text)
    hits = terms("pack", "sections").find(title)
    covered = sum(hit.end - hit.start for hit in hits)
    if not hits or covered < len(words(title)):
        return None
    kinds = {hit.meaning for hit in hits}
    if len(kinds) == 1:
        return hits[0].meaning
    # "Labels and packing" is a group, and "Wash label" a material.
    return "trim" if re.search(r"(?i)[,&+/]| and ", title) or not kind_named(title) else None


def title_of(context: list[str]) -> str | None:
    """What the nearest title calls the table: one of the `titles` in `pack.yaml`."""
    for text in context:
        if re.search(r":\s*\S", text) or len(text.split()) > _LONGEST_TITLE_WORDS:
            continue
        titles = [title for title in terms("pack", "titles").meanings(text) if title in _TABLE_TITLES]
        if titles:
            return "bom" if "bom" in titles else titles[0]
    return None


def _is_transposed(grid: Grid) -> bool:
    down = {role_of(row[0].text) for row in grid.rows if is_heading(row[0].text)}
    return len(down) >= 2 and not is_header([column.label for column in grid.columns if column.label])


def _entries(grid: Grid, roles: Roles, amounts: TableAmounts) -> Iterator[tuple[Entry, list[Cell]]]:
    section = next(filter(None, map(section_named, grid.context[:1])), None)
    above: list[Cell] | None = None
    for row in grid.rows:
        filled = [
            cell.text for index, cell in enumerate(row) if cell.text and roles.of_column[index] != "number"
        ]
        if len(filled) == 1 and section_named(filled[0]):
            section, above = section_named(filled[0]), None
            continue
        if _opens_another_table(filled):
            return
        for index in roles.all("group"):
            section = section_named(row[index].text) if row[index].text else section
        row = _with_dittos(row, above, roles, amounts)
        if _is_item(row, roles, amounts):
            above = row
            entry = _entry(grid, row, roles)
            entry.section, entry.is_measured = section, amounts.is_measured(row)
            yield entry, row


def _opens_another_table(filled: list[str]) -> bool:
    """A title, or a row of sizes, with no header that the readers know under it."""
    if len(filled) == 1:
        return title_of(filled) in ("measurements", "other")
    sizes = sum(size_rank(text.partition("(")[0]) is not None and not text.isdigit() for text in filled)
    is_foreign = any(terms("columns", "roles").whole(text) == "foreign" for text in filled)
    return (
        (sizes >= 2 or is_foreign)
        and not kind_named(" ".join(filled))
        and not _FIGURE.search(" ".join(filled))
    )


def _with_dittos(
    row: list[Cell], above: list[Cell] | None, roles: Roles, amounts: TableAmounts
) -> list[Cell]:
    """A row with no name of its own is the item above, in another place."""
    name = row[roles.all("name")[0]].text
    says_where = any(row[index].text for index in roles.all("placement", "description", "code"))
    if above is None or (name and name.lower() not in _DITTO) or not (says_where and amounts.texts(row)):
        return row
    if any(terms("pack", "not_lines").whole(cell.text) for cell in row):
        return row
    is_new_item = any(row[index].text for index in roles.all("description", "code"))
    shared = roles.all("name") if is_new_item else roles.all("name", *_DESCRIBING)
    return [
        Cell(above[index].text, cell.box) if index in shared and cell.text.lower() in ("", *_DITTO) else cell
        for index, cell in enumerate(row)
    ]


def _is_item(row: list[Cell], roles: Roles, amounts: TableAmounts) -> bool:
    name = unwrapped(row[roles.all("name")[0]].text)
    if not re.search(r"[^\W\d_]", name) or any(map(_is_withdrawal, row)):
        return False
    opening = terms("pack", "not_lines").find(name)
    is_material = kind_named(name) is not None
    if opening and opening[0].start == 0 and (not is_material or ":" in name or "total" in name.lower()):
        return False
    others = [row[index].text for index in roles.all(*_DETAILS, "colour", "unit") if row[index].text]
    if any(looks_like_amount(text) or is_not_given(text) for text in amounts.texts(row)):
        return True
    if is_material:
        return bool(others or amounts.texts(row)) or "\n" in row[roles.all("name")[0]].text
    if ":" in name or any(text.endswith(":") for text in others) or (name.isascii() and len(name) < 3):
        return False
    return len(others) >= 2 or any(kind_named(text) for text in others)


def _is_withdrawal(cell: Cell) -> bool:
    return terms("pack", "withdrawn").whole(re.split(r"[,;:(]| [-–] ", cell.text)[0]) is not None


def _entry(grid: Grid, row: list[Cell], roles: Roles) -> Entry:
    name, details = split_name(row[roles.all("name")[0]].text)
    entry = Entry(name, grid.locate(enclosing(cell.box for cell in row)), details)
    for index, (cell, role) in enumerate(zip(row, roles.of_column, strict=True)):
        text = cell.text.replace("\n", "") if role == "code" and " " not in cell.text else cell.text
        if not re.search(r"\w", text):
            continue
        if role == "colour":
            entry.colours[_colourway(grid.columns[index].label)] = unwrapped(text)
        if role in _DETAILS or (role == "colour" and role not in entry.by_role):
            entry.details.append(text)
        if role:
            entry.by_role.setdefault(role, text)
    return entry


def _colourway(label: str) -> str:
    first, _, rest = unwrapped(label).partition(" ")
    return rest.lstrip(":- ") if len(rest) > 1 and role_of(first) == "colour" else unwrapped(label)


def _is_bom(grid: Grid, roles: Roles, entries: list[Entry], lines: list[BomLine]) -> bool:
    named = sum(kind_named(entry.name) is not None for entry in entries) / len(entries)
    known = sum(line.kind != "trim" for line in lines) / len(lines)
    if terms("pack", "logs").whole(grid.columns[0].label):
        return False
    title = title_of(grid.context)
    has_amounts = bool(roles.all("amount", "gross")) and any(line.consumption for line in lines)
    if roles.all("foreign"):
        kinds = len({line.kind for line in lines})
        return named >= 0.6 and (kinds > 1 if has_amounts else kinds > 2 and title == "bom")
    if has_amounts:
        # A brand's own names may be unknown, but nothing else gives a unit and a place for each.
        has_its_columns = title is None and known > 0 and roles.all("unit") and roles.all("placement")
        is_titled_bom = bool(has_its_columns or (title == "bom" and roles.all("unit", *_DESCRIBING)))
        return max(named, known) >= (0.6 if title == "other" else 0.35) or is_titled_bom
    labels = [column.label for column in grid.columns]
    is_price_list = any(terms("pack", "commercial").find(text) for text in grid.context + labels)
    if title in ("measurements", "other") or (is_price_list and not roles.all("placement")):
        return False
    if roles.all("per_size"):
        return named >= 0.5
    if title == "bom":
        return max(named, known) >= 0.35
    return bool(roles.all(*_DESCRIBING, "amount")) and named >= 0.5 and len(lines) > 1
