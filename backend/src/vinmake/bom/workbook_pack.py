"""Reads a workbook's visible sheets."""

from collections.abc import Iterator
from functools import partial

from openpyxl.utils import get_column_letter, range_boundaries

from brain_contracts.bom_agent import BomLine
from brain_contracts.messages import say
from brain_contracts.provenance import FileRef, Provenance
from vinmake.bom.charts import best_chart, chart_in, may_hold_chart
from vinmake.bom.grid import Cell, Column, Grid, Locate
from vinmake.bom.headers import holds_data, is_heading, is_subheader, opens_table, repeats_from
from vinmake.bom.heading import colourway_of, read_heading
from vinmake.bom.lists import listed_lines
from vinmake.bom.printed import Passage, PrintedTable, Reading, worth_keeping
from vinmake.bom.tables import table_lines
from vinmake.bom.terms import terms
from vinmake.documents import workbook
from vinmake.documents.layout import Box, Phrase, TextLine
from vinmake.documents.pool import report

_Row = dict[int, workbook.Cell]
_CONTEXT_ROWS = 12
# The list reader measures in ems. At this size the next row can hold a label, but not a wrapped line.
_CELL_EMS = 0.3


def read_workbook(file: FileRef, content: bytes) -> Reading:
    sheets = visible_sheets(file, content)
    texts = [sheet_text(sheet) for sheet in sheets]
    heading = read_heading(texts, file.name)
    tables, passages, charts = [], [], []
    for sheet, text in zip(sheets, texts, strict=True):
        report(say("bom.reading_sheet", name=file.name, sheet=sheet.name))
        locate = partial(_located, file, sheet.name)
        rows = _live_rows(sheet)
        colourway = colourway_of(text)
        found = [table_lines(grid, heading.base_size) for grid in _grids(sheet.name, rows, locate)]
        tables += [PrintedTable(lines, colourway) for lines in found if lines]
        rest = _outside(_text_lines(rows), [line for lines in found for line in lines])
        if listed := listed_lines(rest, locate, beside_a_table=any(found)):
            tables.append(PrintedTable(listed, colourway, is_list=True))
        passages += [Passage(line.text, locate(line.box)) for line in _outside(rest, listed)]
        if may_hold_chart(text):
            charts.append(chart_in(rest, locate, heading.base_size))
    return Reading(heading, worth_keeping(tables), passages, best_chart(charts))


def visible_sheets(file: FileRef, content: bytes) -> list[workbook.Sheet]:
    shown = [sheet for sheet in workbook.read_sheets(content, file.name) if not sheet.hidden]
    return [sheet for sheet in shown if not _is_superseded(sheet)] or shown


def sheet_text(sheet: workbook.Sheet) -> str:
    return "\n".join("\t".join(_own_texts(row)) for row in sheet.rows().values())


def _is_superseded(sheet: workbook.Sheet) -> bool:
    first_cell = sheet.cells[min(sheet.cells)].text if sheet.cells else ""
    titles = terms("pack", "titles")
    is_marked = titles.first(first_cell) == "superseded" and "old" not in first_cell.lower()
    return is_marked or "superseded" in titles.meanings(sheet.name)


def _live_rows(sheet: workbook.Sheet) -> dict[int, _Row]:
    """Without the rows that the sender hid or struck out."""
    return {
        number: {column: cell for column, cell in row.items() if not cell.struck}
        for number, row in sheet.rows().items()
        if number not in sheet.hidden_rows and 2 * sum(cell.struck for cell in row.values()) <= len(row)
    }


def _own_texts(row: _Row) -> list[str]:
    return [cell.text for cell in row.values() if cell.text and not cell.merged]


def _grids(name: str, rows: dict[int, _Row], locate: Locate) -> Iterator[Grid]:
    starts = [number for number, row in rows.items() if opens_table(_own_texts(row))]
    starts = [start for start in starts if not (start - 1 in starts and _is_second_row(rows, start))]
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        last = start + 1 if _is_second_row(rows, start + 1) else start
        upper = rows[start] if last > start else _parent_row(rows, start)
        body = [number for number in rows if number > last and (end is None or number < end)]
        above = [number for number in rows if number < start][-_CONTEXT_ROWS:]
        if start != starts[0]:
            above = [number for number in above if len(_own_texts(rows[number])) == 1]
        context = [text for number in reversed(above) for text in _own_texts(rows[number])]
        for places in _side_by_side(upper | rows[last], [rows[number] for number in body]):
            yield Grid(
                columns=[_column(upper, rows[last], place) for place in places],
                rows=[_cells(rows[number], number, places) for number in body],
                header_box=Box(places[0], start, places[-1], last),
                context=[*context, name],
                locate=locate,
            )


def _is_second_row(rows: dict[int, _Row], number: int) -> bool:
    row, upper = rows.get(number, {}), rows.get(number - 1, {})
    hangs_from_above = any(
        cell.merged and cell.text == upper.get(at, cell).text for at, cell in row.items() if at in upper
    )
    texts = _own_texts(row)
    # An export that drops merged cells leaves the first columns of a second header row empty.
    is_indented = bool(row and upper) and min(row) > min(upper) and any(map(is_heading, texts))
    return not holds_data(texts) and (hangs_from_above or is_indented or is_subheader(texts))


def _parent_row(rows: dict[int, _Row], header: int) -> _Row:
    """The headings that span several columns, as "Consumption" does its sizes."""
    row = rows.get(header - 1, {})
    first = min(rows[header])
    spanning = {cell.text for cell in row.values() if cell.merged} - {row.get(first, workbook.Cell()).text}
    return {at: cell for at, cell in row.items() if cell.text in spanning and ":" not in cell.text}


def _side_by_side(header: _Row, body: list[_Row]) -> list[list[int]]:
    """The columns of each table under this header. A column that only continues merged cells is left out."""
    own = {at for row in [header, *body] for at, cell in row.items() if not cell.merged}
    places = sorted(
        at for at in own | {at for at in header if not header[at].merged} if at <= max(header) + 1
    )
    headed = [at for at in sorted(header) if header[at].text and not header[at].merged]
    starts = {headed[index] for index in repeats_from([header[at].text for at in headed])}
    starts |= {at for at in headed[1:] if header[at].text == header[headed[0]].text}
    tables: list[list[int]] = [[]]
    for at in places:
        if at in starts:
            tables.append([])
        tables[-1].append(at)
    return [table for table in tables if table]


def _column(upper: _Row, lower: _Row, place: int) -> Column:
    parent = upper[place].text if place in upper else ""
    label = lower[place].text if place in lower else parent
    if not parent and place in lower and place - 1 in lower:
        parent = _column(upper, lower, place - 1).parent
    return Column(label, "" if parent == label else parent)


def _cells(row: _Row, number: int, places: list[int]) -> list[Cell]:
    cells = []
    for at in places:
        cell = row.get(at, workbook.Cell())
        # Text merged across belongs to its first column; text merged down belongs to every row.
        is_spill = cell.merged and at - 1 in row and row[at - 1].text == cell.text
        cells.append(Cell("" if is_spill else cell.text, Box(at, number, at, number), cell.holds))
    return cells


def _text_lines(rows: dict[int, _Row]) -> list[TextLine]:
    lines = (
        [
            Phrase(cell.text, Box(at, number, at, number), _CELL_EMS)
            for at, cell in row.items()
            if cell.text and not cell.merged
        ]
        for number, row in rows.items()
    )
    return [TextLine(phrases) for phrases in lines if phrases]


def _outside(text: list[TextLine], lines: list[BomLine]) -> list[TextLine]:
    ranges = [range_boundaries(line.provenance.cells or "") for line in lines if line.provenance]
    taken = {row for _, top, _, bottom in ranges if top and bottom for row in range(top, bottom + 1)}
    return [line for line in text if line.box.top not in taken]


def _located(file: FileRef, sheet: str, box: Box) -> Provenance:
    left, top, right, bottom = map(int, box)
    cells = f"{get_column_letter(left)}{top}:{get_column_letter(right)}{bottom}"
    return Provenance(id=file.provenance_id, sheet=sheet, cells=cells)
