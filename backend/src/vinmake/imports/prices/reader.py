"""From a file's tables to a price list."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from brain_contracts.messages import BrainError, Message, say
from vinmake.imports.bulk import collector_paused
from vinmake.imports.figures import DecimalMark, marks_shown
from vinmake.imports.prices import notices
from vinmake.imports.prices.basis import Basis, of_heading, of_notes
from vinmake.imports.prices.blocks import Block, find_blocks, unlabelled_block
from vinmake.imports.prices.columns import find_columns
from vinmake.imports.prices.comparing import without_repeats, without_slips
from vinmake.imports.prices.lines import Body, Line, sort_rows, text_of
from vinmake.imports.prices.model import Choices, ListColumn, PricedRow, PriceList, RowProblem
from vinmake.imports.prices.pricing import Pricing
from vinmake.imports.prices.rows import Reading, RowReader
from vinmake.imports.prices.setting import Questions, order_of_dates, said_in
from vinmake.imports.prices.validity import last_day
from vinmake.imports.prices.words import heading_words, kinds, scan
from vinmake.imports.tables import Row, Table, read_tables

_MOST_NOTES = 60


@dataclass
class _Sheet:
    name: str
    above: list[str]
    bodies: list[Body]


def read_price_list(name: str, content: bytes, choices: Choices | None = None) -> PriceList:
    found = read_price_tables(read_tables(name, content), choices)
    if not found.rows and not found.problems:
        raise BrainError(say("prices.no_table", name=name))
    return found


@collector_paused()
def read_price_tables(tables: list[Table], choices: Choices | None = None) -> PriceList:
    """Empty if the tables hold nothing like a price list."""
    questions = Questions(choices or Choices())
    sheets = _sheets([table for table in tables if table.rows], questions.choices)
    general = [note for sheet in sheets if not sheet.bodies for note in sheet.above]
    found = PriceList()
    readings: list[Reading] = []
    sheet_of: dict[int, str] = {}
    for sheet in sheets:
        for reader in _readers(sheet, general, questions):
            found.notices += [each for each in notices.of_table(reader) if each not in found.notices]
            for line in reader.body.lines:
                sheet_of[id(line)] = sheet.name
                try:
                    readings.append(reader.read(line))
                except BrainError as error:
                    found.problems.append(_problem(sheet.name, line, error.message))
                except (ValidationError, ArithmeticError):
                    found.problems.append(_problem(sheet.name, line, say("prices.out_of_range")))
    for check in (without_slips, without_repeats):
        readings, doubted = check(readings)
        found.problems += [_problem(sheet_of[id(row.line)], row.line, why) for row, why in doubted]
    found.rows = [
        PricedRow(sheet=sheet_of[id(row.line)], row=row.line.row.number, article=row.article, offer=row.offer)
        for row in readings
    ]
    found.notices += notices.of_codes(found.rows)
    order = [sheet.name for sheet in sheets]
    found.problems.sort(key=lambda problem: (order.index(problem.sheet), problem.row))
    found.columns = _columns(sheets)
    found.questions = list(questions.asked.values())
    return found


def _sheets(tables: list[Table], choices: Choices) -> list[_Sheet]:
    layouts = [find_blocks(table) for table in tables]
    if not any(blocks for _, blocks in layouts):
        layouts = [unlabelled_block(table) for table in tables]
    return [
        _Sheet(table.name, _texts(above), _bodies(blocks, choices))
        for table, (above, blocks) in zip(tables, layouts, strict=True)
    ]


def _bodies(blocks: list[Block], choices: Choices) -> list[Body]:
    return [sort_rows(block, find_columns(block, choices)) for block in _without_page_breaks(blocks)]


def _without_page_breaks(blocks: list[Block]) -> Iterator[Block]:
    """A header that is printed again on each page continues the same table."""
    current: Block | None = None
    for block in blocks:
        if current and current.headings == block.headings:
            current.rows = current.rows + block.rows
            continue
        if current:
            yield current
        current = block
    if current:
        yield current


def _readers(sheet: _Sheet, general: list[str], questions: Questions) -> Iterator[RowReader]:
    if not sheet.bodies:
        return
    footer = _texts(sheet.bodies[-1].below)
    title: list[str] = []
    for place, body in enumerate(sheet.bodies):
        is_beside = place > 0 and body.block.header is sheet.bodies[place - 1].block.header
        if place and not is_beside:
            title = _texts(sheet.bodies[place - 1].below)
        notes = [*title, *sheet.above, *footer, *general]
        headings = [column.heading for column in body.columns]
        surroundings = " ; ".join([*notes, *headings])
        shared = _for_the_whole_sheet(sheet, footer, body, has_title=bool(title))
        pricing = Pricing(
            questions,
            [of_notes(title), shared, of_notes([sheet.name]), of_notes(general)],
            surroundings,
            {token.value for token in scan(surroundings) if token.kind == "currency"}
            & (of_notes(notes).currencies | of_heading(" ".join(headings)).currencies),
            _decimal_mark(body, sheet),
            of_heading(body.heading("unit")),
        )
        dates = (line.cells["valid_until"] for line in body.lines if "valid_until" in line.cells)
        order = order_of_dates(dates, " ".join(headings))
        yield RowReader(body, pricing, notes, last_day(said_in(notes), questions.date_of), order)


def _for_the_whole_sheet(sheet: _Sheet, footer: list[str], body: Body, has_title: bool) -> Basis:
    """A marked footnote is only about the rows with its mark, and a table's title about that table."""
    is_marked = any("*" in cell.text for line in body.lines[:500] for cell in line.cells.values())
    opening = [line.section for line in body.lines[:1] if _is_about_all_prices(line.section)]
    notes = [
        note
        for note in (*sheet.above, *opening, *footer)
        if not (is_marked and note.lstrip("(").startswith("*"))
    ]
    shared = of_notes(notes)
    sections = {line.section for line in body.lines} - {""}
    last = sheet.above[-1] if sheet.above else ""
    is_first_title = len(sheet.above) > 1 and "all" not in kinds(last) and "price" not in heading_words(last)
    if has_title or (sections and is_first_title and not body.lines[0].section):
        if not has_title:
            for line in body.lines:
                line.section = line.section or last
        return shared._replace(
            pers=of_notes(note for note in notes if note != last or "all" in kinds(note)).pers
        )
    return shared


def _is_about_all_prices(text: str) -> bool:
    return "all" in kinds(text) or heading_words(text)[:1] == ["price"]


def _decimal_mark(body: Body, sheet: _Sheet) -> DecimalMark | None:
    """From the table's own prices, or else from those of the sheet's other tables."""
    for bodies in ([body], sheet.bodies):
        marks = marks_shown(
            line.row.cells[column.place]
            for each in bodies
            for column in each.having("price")
            for line in each.lines
        )
        if marks:
            return marks.pop() if len(marks) == 1 else None
    return None


def _texts(rows: list[Row]) -> list[str]:
    return [text_of(row)[:1000] for row in rows[:_MOST_NOTES]]


def _problem(sheet: str, line: Line, message: Message) -> RowProblem:
    code, name = line.text("code").rstrip("*† "), line.text("name") or text_of(line.row)
    return RowProblem(sheet=sheet, row=line.row.number, code=code or None, name=name[:200], message=message)


def _columns(sheets: list[_Sheet]) -> list[ListColumn]:
    found: dict[str, ListColumn] = {}
    for column in (column for sheet in sheets for body in sheet.bodies for column in body.columns):
        samples = [text[:60] for text in column.texts[:3]]
        found.setdefault(
            column.key, ListColumn(key=column.key, heading=column.heading, role=column.role, samples=samples)
        )
    return list(found.values())
