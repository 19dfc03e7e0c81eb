"""Sorts a block's rows into materials, section headings and notes."""

from collections import Counter
from dataclasses import dataclass, field

from vinmake.imports.prices.blocks import Block, own_texts
from vinmake.imports.prices.columns import Column, looks_like_code
from vinmake.imports.prices.words import kinds, scan
from vinmake.imports.tables import EMPTY, Cell, Row

_LONGEST_DITTO = 14


@dataclass
class Line:
    """A row that stands for a material."""

    row: Row
    cells: dict[str, Cell]
    """By role, for the roles that a block has once."""
    section: str
    is_shifted: bool = False

    def text(self, role: str) -> str:
        return self.cells.get(role, EMPTY).text


@dataclass
class Body:
    block: Block
    columns: list[Column]
    lines: list[Line] = field(default_factory=list)
    below: list[Row] = field(default_factory=list)
    """The rows of text after the last material."""

    def having(self, role: str) -> list[Column]:
        return [column for column in self.columns if column.role == role]

    def heading(self, role: str) -> str:
        return next((column.heading for column in self.columns if column.role == role), "")


def sort_rows(block: Block, columns: list[Column]) -> Body:
    body, section = Body(block, columns), ""
    places = {column.role: column.place for column in reversed(columns) if column.role != "ignore"}
    prices = [column.place for column in body.having("price")]
    first, last = min(block.headings), max(block.headings)
    for row in block.rows:
        own = [cell.text for cell in row.cells[first : last + 1] if cell.text and not cell.merged]
        if not own:
            continue
        cells = {str(role): row.cells[place] for role, place in places.items()}
        line = Line(row, cells, section)
        previous = body.lines[-1] if body.lines else None
        if _is_material(line, own, [row.cells[place] for place in prices]):
            if body.below:
                line.section = section = _section(body.below, section)
                body.below = []
            if previous:
                _repeat_from(previous, line)
            body.lines.append(line)
        elif not _is_total(own):
            body.below.append(row)
    if block.table.separator == ",":
        _mark_shifted(body)
    return body


def text_of(row: Row) -> str:
    return " ".join(own_texts(row))


def _section(rows: list[Row], current: str) -> str:
    """A note between two materials does not end their section."""
    texts = [text for row in rows if not (text := text_of(row)).startswith(("*", "†"))]
    return "; ".join(texts[-3:]) or current


def _is_total(own: list[str]) -> bool:
    label = next((text for text in own if "number" not in kinds(text)), "")
    tokens = scan(label)
    return bool(tokens) and tokens[0].kind == "total" and len(tokens) < 8 and label == own[0]


def _is_material(line: Line, own: list[str], prices: list[Cell]) -> bool:
    code, name = line.text("code"), line.text("name")
    has_code = looks_like_code(code) and not (code == name and len(own) == 1)
    if not has_code and _is_total(own):
        return False
    if any(cell.unsaved_formula for cell in prices):
        return True
    if not prices and len(own) > 1 and any(map(_is_figure, own[1:])):
        return True
    if len(own) == 1 and not any(cell.merged and cell.text not in own for cell in line.row.cells):
        return has_code and len(code) > 3 and not line.row.cells[-1].merged
    if own[0].endswith((":", "：")):
        return False
    has_figure = any(_is_figure(cell.text) for cell in prices if cell.text != own[0] or not cell.merged)
    if has_figure or (has_code and len(code) > 2):
        return True
    sold = any(line.text(role) not in ("", name, code) for role in ("unit", "per", "moq", "price"))
    return bool(name or code) and sold and (len(own) > 2 or "code" not in line.cells)


def _is_figure(text: str) -> bool:
    if text[:1].isdigit() and len(text) < 12:
        return True
    tokens = scan(text)
    return (
        any(token.kind == "number" for token in tokens)
        and sum(token.kind == "unknown" for token in tokens) < 2
    )


def _repeat_from(previous: Line, line: Line) -> None:
    """Ditto marks, and the further colours or quantities of the material above."""
    for role, cell in line.cells.items():
        is_word = 0 < len(cell.text) <= _LONGEST_DITTO and not cell.text[-1].isdigit()
        if is_word and role != "price" and kinds(cell.text) == {"ditto"}:
            line.cells[role] = previous.cells[role]
    varies = any(line.text(role) for role in ("colour", "quantity", "moq"))
    if varies and not line.text("code") and not line.text("name"):
        for role in line.cells.keys() - {"price", "quantity", "remarks"}:
            if not line.text(role):
                line.cells[role] = previous.cells[role]


def _mark_shifted(body: Body) -> None:
    """A comma that is not in quotation marks, as in 3,85, pushes the cells after it along."""
    header = body.block.header
    lengths = Counter(line.row.written for line in body.lines)
    usual = header.written
    if len(lengths) == 1 and not any(line.row.cells[-1].text for line in body.lines):
        usual = max(usual, *lengths)
    for line in body.lines:
        line.is_shifted = line.row.written > usual
