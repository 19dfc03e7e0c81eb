"""Finds each sheet's headings, and gives its rows by field."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic import ValidationError

from brain_contracts.messages import BrainError, Message, say
from vinmake.imports.past_work.preview import MappedColumn, SheetChoices, SheetProblem, SheetReading
from vinmake.imports.past_work.words import WORDS, field_of, is_among
from vinmake.imports.tables import EMPTY, Cell, Row, Table

_TITLE_ROWS = 30


@dataclass
class Record:
    sheet: str
    row: int
    cells: dict[str, list[Cell]]

    def cell(self, name: str) -> Cell:
        return self.cells.get(name, [EMPTY])[0]

    def text(self, name: str) -> str:
        return self.cell(name).text

    def texts(self, name: str) -> list[str]:
        return [cell.text for cell in self.cells.get(name, []) if cell.text]

    def problem(self, message: Message) -> SheetProblem:
        return SheetProblem(sheet=self.sheet, row=self.row, message=message)


@dataclass
class Sheet:
    columns: list[MappedColumn]
    records: list[Record] = field(default_factory=list)

    def headings(self, name: str) -> list[str]:
        return [column.heading for column in self.columns if column.field == name]

    def cells(self, *names: str) -> list[Cell]:
        return [cell for record in self.records for name in names for cell in record.cells.get(name, [])]


def read_sheets(
    tables: list[Table], group: str, choices: SheetChoices, faults_of: Callable[[Sheet], list[Message]]
) -> tuple[list[Sheet], SheetReading]:
    """Beside a sheet that can be read, one with hardly a known heading is about something else."""
    reading = SheetReading(fields=list(WORDS[group]))
    sheets = [(table.name, _sheet(table, group, choices, reading)) for table in tables]
    has_sound = any(not faults_of(sheet) for _, sheet in sheets)
    used = []
    for name, sheet in sheets:
        if has_sound and faults_of(sheet) and len({column.field for column in sheet.columns} - {None}) < 4:
            reading.notes.append(say("past.sheet_left_out", sheet=name))
            continue
        used.append(sheet)
        reading.faults += [fault for fault in faults_of(sheet) if fault not in reading.faults]
        shown = {column.heading for column in reading.columns}
        reading.columns += [column for column in sheet.columns if column.heading not in shown]
    return [] if reading.faults else used, reading


def column_faults(sheet: Sheet, needed: list[str], repeatable: set[str]) -> list[Message]:
    counts = Counter(column.field for column in sheet.columns if column.field)
    return [
        *(say("past.no_column", field=name) for name in needed if not counts[name]),
        *(
            say("past.two_columns", field=name, headings=", ".join(sheet.headings(name)))
            for name, count in counts.items()
            if count > 1 and name not in repeatable
        ),
    ]


@contextmanager
def reporting(record: Record, problems: list[SheetProblem]) -> Iterator[None]:
    try:
        yield
    except BrainError as error:
        problems.append(record.problem(error.message))
    except ValidationError as error:
        problems.append(record.problem(say("past.unusable", text=str(error.errors()[0]["input"])[:80])))


def _sheet(table: Table, group: str, choices: SheetChoices, reading: SheetReading) -> Sheet:
    headings, header, body = _split(table, group)
    sheet = Sheet([])
    for place, heading in enumerate(headings):
        example = next((row.cells[place].text for row in body if row.cells[place].text), "")
        label = heading[:200] or f"#{place + 1}"
        if headings[:place].count(heading) and heading:
            label += f" #{place + 1}"
        name = choices.columns.get(label, field_of(heading, group))
        sheet.columns.append(
            MappedColumn(heading=label, field=name if name in WORDS[group] else None, example=example)
        )
    for row in body:
        if _texts(row) in map(_texts, header):
            continue
        if _is_aside(row):
            reading.notes.append(say("past.row_left_out", row=row.number, text=_texts(row)[0][:80]))
            continue
        record = Record(table.name, row.number, {})
        for column, cell in zip(sheet.columns, row.cells, strict=True):
            if column.field:
                record.cells.setdefault(column.field, []).append(EMPTY if _says_nothing(cell) else cell)
        if any(map(record.texts, record.cells)):
            sheet.records.append(record)
    sheet.columns = [column for column in sheet.columns if column.example or column.field]
    return sheet


def _split(table: Table, group: str) -> tuple[list[str], list[Row], list[Row]]:
    """The headings, the one or two rows that hold them, and the rows below."""

    def known(row: Row) -> int:
        return len({field_of(cell.text, group) for cell in row.cells} - {None})

    def likeness(index: int) -> tuple[int, int]:
        row = table.rows[index]
        return known(row) if known(row) > 1 else 0, min(len(set(_texts(row))), 3) + known(row)

    at = max(range(min(len(table.rows), _TITLE_ROWS)), key=likeness)
    header = [table.rows[at]]
    if at and _hangs_from(header[0], table.rows[at - 1]):
        header.insert(0, table.rows[at - 1])
    elif at + 1 < len(table.rows):
        below = table.rows[at + 1]
        if _hangs_from(below, header[0]) or known(below) > max(1, len(_texts(below)) / 2):
            header.append(below)
    stacks = zip(*(row.cells for row in header), strict=True)
    headings = [" ".join(dict.fromkeys(cell.text for cell in stack if cell.text)) for stack in stacks]
    return headings, header, [row for row in table.rows if row.number > header[-1].number]


def _hangs_from(lower: Row, upper: Row) -> bool:
    pairs = zip(lower.cells, upper.cells, strict=True)
    return any(cell.merged and cell.text and cell.text == above.text for cell, above in pairs)


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row.cells if cell.text]


def _is_aside(row: Row) -> bool:
    """A total, a note, a section's title or a row that was struck out."""
    texts = _texts(row)
    opening = texts[0].partition(":")[0]
    if is_among(opening, WORDS["totals"]) or all(cell.struck for cell in row.cells if cell.text):
        return True
    is_note = texts[0].startswith(("*", "#")) or any(
        is_among(" ".join(opening.split()[:count]), WORDS["notes"])
        for count in (1, 2)
        if ":" in texts[0] or count == 2
    )
    spans = len(texts) > 1 and any(cell.merged for cell in row.cells)
    return len(set(texts)) == 1 and (is_note or spans)


def _says_nothing(cell: Cell) -> bool:
    return not cell.text.strip("-–— ") or (len(cell.text) < 10 and is_among(cell.text, WORDS["nothing"]))
