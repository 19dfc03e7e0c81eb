"""Finds the tables on a page."""

from dataclasses import dataclass, replace

from vinmake.bom.amounts import is_not_given, looks_like_amount
from vinmake.bom.grid import Cell, Grid, Locate
from vinmake.bom.headers import opens_table
from vinmake.bom.materials import kind_named
from vinmake.bom.page_columns import Columns, find_columns, header_rows, table_extents
from vinmake.bom.page_rows import RowFinder
from vinmake.bom.roles import assign_roles
from vinmake.bom.tables import section_named, title_of
from vinmake.bom.terms import terms
from vinmake.documents.layout import Layout, TextLine, enclosing

_FOOTER_SHARE = 0.12
_FOOTER_GAP_EMS = 2


@dataclass(frozen=True)
class PageTable:
    grid: Grid
    columns: Columns


def page_tables(layout: Layout, locate: Locate) -> list[PageTable]:
    tables: list[PageTable] = []
    for seed in filter(_opens_table, layout.lines()):
        for extent in table_extents(layout, seed):
            taken = [table.grid.header_box for table in tables]
            if any(box.top <= seed.box.middle <= box.bottom and box.overlap(*extent) > 0 for box in taken):
                continue
            if table := _table(layout, seed, extent, locate):
                tables.append(_with_context(table, layout, tables))
    return tables


def continued(table: PageTable, layout: Layout, locate: Locate) -> PageTable | None:
    """The rows at the top of a page that carry on the last page's table, with no header of their own."""
    lines = _body(layout, layout.lines(table.columns.edges[0], table.columns.edges[-1]))
    rows = RowFinder(layout, table.columns).rows(lines)
    roles = assign_roles(table.grid)
    [name] = roles.all("name") or [0]
    amounts = roles.all("amount", "per_size", "gross")
    filled = [sum(bool(cell.text) for cell in row) for row in rows]
    fitting = [
        index
        for index, row in enumerate(rows)
        if filled[index] > 1
        and kind_named(" ".join(cell.text for cell in row))
        and row[name].text
        and not _heads_the_page(row)
        and (
            not amounts
            or any(looks_like_amount(row[at].text) or is_not_given(row[at].text) for at in amounts)
        )
    ]
    if not fitting or 3 * len(fitting) < sum(count > 1 for count in filled[fitting[0] :]):
        return None
    above = [cell.text for row in reversed(rows[: fitting[0]]) for cell in row if cell.text]
    if title_of(above) in ("measurements", "other"):
        return None
    # Above the first material is the page's own heading, but for a section's title or a row with an amount.
    kept = [
        row
        for index, row in enumerate(rows)
        if index >= fitting[0]
        or (filled[index] == 1 and any(section_named(cell.text) for cell in row))
        or (filled[index] > 2 and any(looks_like_amount(row[at].text) for at in amounts))
    ]
    grid = replace(table.grid, rows=kept, context=["", *table.grid.context], locate=locate)
    return PageTable(grid, table.columns)


def _heads_the_page(row: list[Cell]) -> bool:
    """The style's name may hold a material's, as "Shell jacket" does."""
    labels = terms("pack", "labels").meanings(" ".join(cell.text for cell in row))
    return len(set(labels) & {"style_ref", "style_name", "season", "category", "other"}) >= 2 and not any(
        looks_like_amount(cell.text) for cell in row
    )


def _table(layout: Layout, seed: TextLine, extent: tuple[float, float], locate: Locate) -> PageTable | None:
    lines = layout.lines(*extent)
    if not lines:
        return None
    at = min(range(len(lines)), key=lambda index: abs(lines[index].box.middle - seed.box.middle))
    span = header_rows(layout, lines, at)
    header, body = lines[span.start : span.stop], _body(layout, lines[span.stop :])
    if not body:
        return None
    columns = find_columns(layout, header, body, extent)
    grid = Grid(
        columns=columns.headings,
        rows=RowFinder(layout, columns).rows(body),
        header_box=enclosing(line.box for line in header),
        context=[],
        locate=locate,
    )
    return PageTable(grid, columns)


def _with_context(table: PageTable, layout: Layout, earlier: list[PageTable]) -> PageTable:
    """The cells of the tables above are no part of this one's title."""
    rows = [row for each in earlier for row in each.grid.rows if sum(bool(cell.text) for cell in row) > 1]
    taken = [enclosing(cell.box for cell in row) for row in rows] + [each.grid.header_box for each in earlier]
    above = [line for line in reversed(layout.lines()) if line.box.middle < table.grid.header_box.top]
    context = [
        phrase.text
        for line in above
        for phrase in line.phrases
        if not any(box.holds(phrase.box) for box in taken)
    ]
    return replace(table, grid=replace(table.grid, context=context))


def _body(layout: Layout, lines: list[TextLine]) -> list[TextLine]:
    """The lines up to the next header or the page's footer."""
    footer = layout.page.bottom - _FOOTER_SHARE * (layout.page.bottom - layout.page.top)
    body: list[TextLine] = []
    for line in lines:
        gap = (line.box.top - body[-1].box.bottom) / line.size if body else _FOOTER_GAP_EMS
        # A brand's name may hold a material's.
        stands_apart = gap >= _FOOTER_GAP_EMS * (4 if kind_named(line.text) else 1)
        if _opens_table(line) or (line.box.top > footer and stands_apart and len(line.phrases) <= 3):
            break
        body.append(line)
    return body


def _opens_table(line: TextLine) -> bool:
    return opens_table([phrase.text for phrase in line.phrases])
