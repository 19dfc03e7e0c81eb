"""Finds the cells of a table that lost its borders, as in a PDF's text or Outlook's plain text."""

import re
from collections.abc import Iterator

from vinmake.intake.reading.columns import COLOUR, KINDS, Row, column_kind
from vinmake.intake.reading.words import Words

_TITLE = "|".join(f"<column_{kind}>" for kind in KINDS)
_HEADING_CELL = (
    rf"(?:<column_row_number>|(?:order |total )?(?:{_TITLE})(?: <column_tails>){{0,2}})(?: ?\([^()]+\))?"
)
_VALUE = r"(?:<currencies> ?)?\d[\d.,/-]*k?(?: ?(?:<pieces>|<dozens>|<currencies>))?"
_REF = r"\S*\d\S*"
_WORDED = {"description", "colour", "weak_ref"}
_FEWEST_COLUMNS, _MOST_COLUMNS = 2, 12
_LONGEST_LINE = 160
_LONGEST_TITLE = 24


def with_borders(lines: list[str], words: Words) -> Iterator[str]:
    at = 0
    while at < len(lines):
        rows, used = _one_cell_a_line(lines, at, words)
        if not rows:
            rows, used = _single_spaced(lines, at, words)
        yield from (" | ".join(row) for row in rows) if rows else [lines[at]]
        at += used if rows else 1


def _titles(line: str, words: Words) -> Row:
    if not 0 < len(line) <= _LONGEST_LINE or not words.pattern(_HEADING_CELL).match(line):
        return []
    cell = words.pattern(_HEADING_CELL)
    return [] if cell.sub("", line).strip(" ") else [found[0] for found in cell.finditer(line)]


def _lists_styles(kinds: list[str]) -> bool:
    return _FEWEST_COLUMNS <= len(kinds) <= _MOST_COLUMNS and "ref" in kinds and "quantity" in kinds


def _one_cell_a_line(lines: list[str], start: int, words: Words) -> tuple[list[Row], int]:
    def is_title(at: int) -> bool:
        return len(lines[at]) <= _LONGEST_TITLE and len(_titles(lines[at].strip(), words)) == 1

    if not is_title(start):
        return [], 0
    opening = [at for at in range(start, min(start + 3 * _MOST_COLUMNS, len(lines))) if lines[at].strip()]
    heading: Row = []
    for at in opening:
        if lines[at].strip() in heading or not is_title(at):
            break
        heading.append(lines[at].strip())
    kinds = [column_kind(title, words) for title in heading]
    if not _lists_styles(kinds):
        return [], 0
    rows, end = [heading], start
    filled = (at for at in range(opening[len(heading) - 1] + 1, len(lines)) if lines[at].strip())
    for places in zip(*[filled] * len(heading), strict=False):
        row = [lines[at].strip() for at in places]
        has_amount = words.pattern(_VALUE).fullmatch(row[kinds.index("quantity")])
        if not has_amount or not re.fullmatch(_REF, row[kinds.index("ref")]):
            break
        rows.append(row)
        end = places[-1] + 1
    return (rows, end - start) if rows[1:] else ([], 0)


def _single_spaced(lines: list[str], start: int, words: Words) -> tuple[list[Row], int]:
    heading = _titles(lines[start].strip(), words)
    kinds = [column_kind(title, words) for title in heading]
    if not _lists_styles(kinds) or sum(kind in _WORDED for kind in kinds) > len(_WORDED):
        return [], 0
    # A description takes the words that the colour, which is a known one if it can be, leaves.
    cells = {"ref": _REF, "colour": COLOUR if "description" in kinds else r"\D{2,30}?"}
    shape = [cells.get(kind, r".{2,60}?" if kind in _WORDED else _VALUE) for kind in kinds]
    exact = " +".join(f"({cell})" for cell in shape)
    patterns = [words.pattern(exact), words.pattern(exact.replace(f"({COLOUR})", r"([^\d ]+)"))]
    rows = [heading]
    for at in range(start + 1, len(lines)):
        line = lines[at].strip()[:_LONGEST_LINE]
        found = next(filter(None, (pattern.fullmatch(line) for pattern in patterns)), None)
        if found is None:
            break
        rows.append(list(found.groups()))
    return (rows, len(rows)) if rows[1:] else ([], 0)
