"""Finds a measurement chart's rows, whether its sizes run across or down, or it has only one."""

import re
from dataclasses import replace
from itertools import pairwise

from vinmake.bom.chart_figures import ChartRow, figure_in, is_figure
from vinmake.bom.headers import size_name, size_rank
from vinmake.bom.points import point_named, points_in
from vinmake.bom.terms import one_line, terms
from vinmake.documents.layout import Box, Phrase, TextLine, enclosing

ONE_SIZE = "-"

_SIZE = re.compile(r"(?i)(?:size|uk|us|eu|fr|de|w|t)? ?(\d{1,3}|\w{1,4}?)(?:[ ./-]?\d\d?)?[tyabc]?(?:\W.*)?")
# Not a Chinese size, such as 165/88A.
_HAS_A_PART = re.compile(r"[.,/]\d(?!\d*[A-C]$)")
_FRACTION = re.compile(r"\d\d?/\d\d?[\"”″′]*")
_SMALLEST_LONE_FIGURE = 4


def rows_in(lines: list[TextLine], text: str) -> list[ChartRow]:
    lines = [_mended(line) for line in lines]
    return _sizes_across(lines) or _sizes_down(lines) or _one_size(lines, text)


def size_in(text: str) -> str | None:
    """Without what a heading adds to it, as in "M (base)" or "UK 10"."""
    found = _SIZE.fullmatch(one_line(text).strip("*[("))
    return size_name(found[1]) if found and size_rank(found[1]) is not None else None


def _mended(line: TextLine) -> TextLine:
    """A typewriter's wide space parts "14 5/8", or "Front rise", in two."""
    phrases = line.phrases[:1]
    for phrase in line.phrases[1:]:
        last = phrases[-1]
        is_near = phrase.box.left - last.box.right < 1.5 * (line.box.bottom - line.box.top)
        is_fraction = last.text.isdigit() and _FRACTION.fullmatch(phrase.text)
        is_name = _is_words(last.text) and phrase.text[:1].islower() and _is_words(phrase.text)
        if is_near and (is_fraction or is_name):
            phrases[-1] = replace(
                last, text=f"{last.text} {phrase.text}", box=enclosing([last.box, phrase.box])
            )
        else:
            phrases.append(phrase)
    return TextLine(phrases)


def _sizes_in(line: TextLine) -> dict[str, Phrase]:
    """Where the line is a header: sizes of one kind, and no measure's name beside them."""
    found = [(size, each) for each in line.phrases if (size := size_in(each.text))]
    lettered = {size: each for size, each in reversed(found) if not size.isdigit()}
    if len(lettered) >= 2:
        return lettered
    numbered = [size for size, each in found if size.isdigit() and not _HAS_A_PART.search(each.text)]
    is_a_run = len(set(numbered)) == len(found) >= 3 and numbered == sorted(numbered, key=int)
    label = " ".join(each.text for each in line.phrases if not size_in(each.text))
    is_heading = not label or "foreign" in terms("columns", "roles").meanings(label) or not points_in(label)
    return dict(found) if is_a_run and is_heading else {}


def _sizes_across(lines: list[TextLine]) -> list[ChartRow]:
    rows: list[ChartRow] = []
    columns: dict[str, Phrase] = {}
    for line in lines:
        is_lettered = any(not size.isdigit() for size in _sizes_in(line))
        if (not rows and not columns) or is_lettered:
            if _is_a_chart(rows):
                break
            columns, rows = _sizes_in(line), []
        elif _heads_another_table(line, columns) and _is_a_chart(rows):
            break
        elif row := _under(line, {size: each.box for size, each in columns.items()}):
            rows.append(row)
    return rows


def _is_a_chart(rows: list[ChartRow]) -> bool:
    return sum(bool(point_named(row.label)) for row in rows) >= 2


def _heads_another_table(line: TextLine, columns: dict[str, Phrase]) -> bool:
    first = min(each.box.left for each in columns.values())
    headings = {each.text for each in line.phrases if each.box.right >= first and _is_words(each.text)}
    return len(headings) >= 2 and not any(is_figure(each.text) for each in line.phrases)


def _under(line: TextLine, columns: dict[str, Box]) -> ChartRow | None:
    centres = sorted(box.centre for box in columns.values())
    pitch = min(right - left for left, right in pairwise(centres))
    labels = [each.text for each in line.phrases if each.box.centre < centres[0] and _is_words(each.text)]
    row = ChartRow(max(labels, key=lambda text: point_named(text) is not None, default=""), line.box)
    for phrase in line.phrases:
        name = min(columns, key=lambda name: abs(columns[name].centre - phrase.box.centre))
        if abs(columns[name].centre - phrase.box.centre) < 0.6 * pitch and is_figure(phrase.text):
            row.cells[name] = phrase.text
    # A description beside the name says how to measure, and may name other parts.
    if labels and points_in(labels[0]):
        row.label = labels[0]
    return row if row.label and row.cells else None


def _sizes_down(lines: list[TextLine]) -> list[ChartRow]:
    """A row for each size, and a column for each point."""
    for at, header in enumerate(lines):
        if sum(bool(point_named(each.text)) for each in header.phrases) < 2:
            continue
        rows = [ChartRow(each.text, each.box) for each in header.phrases]
        for line in lines[at + 1 :]:
            if not (size := size_in(line.phrases[0].text)):
                break
            for phrase in filter(lambda each: is_figure(each.text), line.phrases[1:]):
                row = min(rows, key=lambda row: abs(row.box.centre - phrase.box.centre))
                row.cells[size], row.box = phrase.text, row.box._replace(bottom=phrase.box.bottom)
        if found := [row for row in rows if row.cells]:
            return found
    return []


def _one_size(lines: list[TextLine], text: str) -> list[ChartRow]:
    if "measurements" not in terms("pack", "titles").meanings(text):
        return []
    rows = []
    for line in lines:
        cells = [cell.strip() for phrase in line.phrases for cell in phrase.text.split(":")]
        at = next((index for index, cell in enumerate(cells) if _is_words(cell)), len(cells))
        # A smaller figure is the tolerance.
        large = [each for each in cells[at:] if (figure_in(each) or 0) >= _SMALLEST_LONE_FIGURE]
        # Several are sizes whose names are not known.
        if large:
            rows.append(ChartRow(cells[at], line.box, {ONE_SIZE: large[(len(large) - 1) // 2]}))
    return rows


def _is_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{3}|[\u0e00-\u0e7f\u3040-\u9fff]", text)) and not is_figure(text)
