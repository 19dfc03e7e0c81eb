"""Which of a table's price columns are read: its quantity bands, its alternatives, or a person's choice."""

import zlib
from decimal import Decimal

from vinmake.imports.prices.amounts import is_blank
from vinmake.imports.prices.basis import of_heading
from vinmake.imports.prices.columns import Column
from vinmake.imports.prices.headings import band_starts
from vinmake.imports.prices.lines import Body
from vinmake.imports.prices.model import ListOption
from vinmake.imports.prices.setting import Questions


def price_columns(body: Body, questions: Questions) -> tuple[list[Column], list[Decimal]]:
    """With the quantity from which each holds, where they are the bands of one price."""
    columns = body.having("price")
    if len(columns) < 2:
        return columns, []
    headings = [column.heading for column in columns]
    alike = len({of_heading(heading).currencies for heading in headings} - {frozenset()}) < 2
    if alike and (starts := band_starts(headings)):
        return [columns[starts.index(start)] for start in sorted(starts)], sorted(starts)
    filled = [[not is_blank(line.row.cells[column.place].text) for column in columns] for line in body.lines]
    by_basis = len({of_heading(heading) for heading in headings}) == len(headings)
    used = [column for place, column in enumerate(columns) if any(row[place] for row in filled)]
    if len(used) < 2 or (by_basis and all(sum(row) < 2 for row in filled)):
        return used or columns[:1], []
    return _chosen(used, questions), []


def _chosen(columns: list[Column], questions: Questions) -> list[Column]:
    # An answer is remembered only for the same set of columns: next month's list must ask again.
    among = zlib.crc32("|".join(column.key for column in columns).encode())
    options = [
        ListOption(value=f"{column.key} {among:x}", label=column.heading or column.key) for column in columns
    ]
    chosen = questions.choose_price(options)
    return [] if chosen is None else [columns[chosen]]
