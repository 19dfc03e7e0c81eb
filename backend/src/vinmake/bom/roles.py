"""Decides what each column of a table holds, from its heading and from its cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from vinmake.bom import facts
from vinmake.bom.amounts import is_not_given, looks_like_amount, split_basis, unit_named
from vinmake.bom.grid import Column, Grid
from vinmake.bom.headers import role_of, size_of_amounts
from vinmake.bom.materials import kind_named
from vinmake.bom.terms import terms

_MOST = 0.6


@dataclass(frozen=True)
class Roles:
    of_column: list[str | None]
    """As in `columns.yaml`, or `gross`, or `per_size`. There is one `name` and at most one `amount`."""

    def all(self, *roles: str | None) -> list[int]:
        return [index for index, role in enumerate(self.of_column) if role in roles]

    def first(self, role: str) -> int | None:
        return next(iter(self.all(role)), None)


def heading_role(column: Column) -> str | None:
    parent = role_of(column.parent)
    if parent in ("colour", "ignored", "extra"):
        return parent
    if "amount" in (parent, role_of(column.label)) and size_of_amounts(column.label):
        return "per_size"
    return role_of(column.label) or parent


def assign_roles(grid: Grid) -> Roles:
    rows = [row for row in grid.rows if sum(bool(cell.text) for cell in row) > 1]
    cells = [[row[index].text for row in rows if row[index].text] for index in range(len(grid.columns))]
    roles = [
        _checked(heading_role(column), column, texts)
        for column, texts in zip(grid.columns, cells, strict=True)
    ]
    if roles.count("per_size") < 2:
        # "Usage (M)" is alone in metres, and not one of the sizes.
        alone = zip(roles, grid.columns, strict=True)
        roles = [role_of(column.label) if role == "per_size" else role for role, column in alone]
    _choose_amount(roles, grid.columns, cells)
    _choose_name(roles, cells)
    for index, texts in enumerate(cells):
        if roles[index] is None and _share(texts, _is_colour) >= _MOST:
            roles[index] = "colour"
    return Roles(roles)


def _checked(role: str | None, column: Column, texts: list[str]) -> str | None:
    """Headings are loose: "Usage" may hold placements, "Item" row numbers and "Article" codes."""
    given = [text for text in texts if not is_not_given(text)]
    if not given:
        return role
    # "Article / mill" heads names with their suppliers, and "Fabric mill" only suppliers.
    is_joined = "name" in terms("columns", "roles").meanings(re.split(r"[/&+]", column.label)[0])
    if (
        role in ("supplier", "code")
        and is_joined
        and re.search(r"[/&+]", column.label)
        and _share(given, kind_named) >= 0.5
    ):
        return "description"
    if role in (None, "amount") and _share(given, _is_unit) >= _MOST:
        return "unit"
    if role == "amount" and _share(given, lambda text: not re.search(r"\d", text)) > 0.8:
        return "placement"
    if role == "unit" and _share(given, looks_like_amount) >= _MOST:
        return "amount"
    if (
        role is None
        and unit_named(column.label) in ("pc", "yd", "kg")
        and _share(given, looks_like_amount) >= _MOST
    ):
        return "amount"
    if role in (None, "note") and size_of_amounts(column.label):
        return "per_size" if _share(given, looks_like_amount) >= _MOST else None
    if role in (None, "name", "placement") and _share(given, _is_row_number) == 1:
        return "number"
    if role in (None, "name", "number") and _share(given, _is_code) >= _MOST:
        return "code"
    return role


def _choose_amount(roles: list[str | None], columns: list[Column], cells: list[list[str]]) -> None:
    amounts = [index for index, role in enumerate(roles) if role == "amount"]
    if not amounts and "per_size" not in roles:
        amounts = [index for index in range(len(roles)) if _holds_amounts(index, roles, cells)][:1]
    if not amounts:
        return

    def preference(index: int) -> tuple[bool, bool, bool]:
        label = f"{columns[index].parent} {columns[index].label}"
        is_specific = terms("columns", "vague_amounts").whole(label) is None
        return bool(cells[index]), bool(terms("columns", "net").find(label)), is_specific

    chosen, *others = sorted(amounts, key=preference, reverse=True)
    roles[chosen] = "amount"
    for index in others:
        roles[index] = "second_amount"


def _holds_amounts(index: int, roles: list[str | None], cells: list[list[str]]) -> bool:
    """Under an unknown heading: figures with units such as metres and pieces, or figures beside units."""
    given = [text for text in cells[index] if not is_not_given(text)]
    if roles[index] not in (None, "number") or _share(given, looks_like_amount) < _MOST:
        return False
    units = {unit_named(split_basis(re.sub(r"^[\d\s.,/]+", "", text))[0]) for text in given}
    is_beside_units = roles[index + 1 : index + 2] == ["unit"] or (index > 1 and roles[index - 1] == "unit")
    return is_beside_units or bool(units & {"m", "yd", "kg", "pc", "set", "pair"})


def _choose_name(roles: list[str | None], cells: list[list[str]]) -> None:
    named = [index for index, role in enumerate(roles) if role == "name" and cells[index]]
    others = [
        index for index, role in enumerate(roles) if role in ("description", "placement", "group", None)
    ]
    if not named and not others:
        return

    def names_materials(index: int) -> float:
        return _share(cells[index], kind_named) - (0.5 if roles[index] == "group" else 0)

    chosen = named[0] if named else max(others, key=names_materials)
    for index, role in enumerate(roles):
        if role == "name":
            roles[index] = "description"
    roles[chosen] = "name"


def _share(texts: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(text)) for text in texts) / max(len(texts), 1)


def _is_unit(text: str) -> bool:
    return not re.search(r"\d", text) and unit_named(split_basis(text.replace("\n", ""))[0]) is not None


def _is_row_number(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,3}\.?|[A-Z]\d?", text))


def _is_code(text: str) -> bool:
    joined = text.replace("\n", "")
    return facts.code_in(joined) == joined or bool(re.fullmatch(r"\d{5,}", joined))


def _is_colour(text: str) -> bool:
    return len(text) < 30 and (is_not_given(text) or bool(terms("columns", "colours").find(text)))
