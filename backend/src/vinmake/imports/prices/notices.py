"""What a list says that may change its prices or terms, and that Brain does not apply."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime

from brain_contracts.messages import Message, say
from vinmake.imports.prices.amounts import is_blank
from vinmake.imports.prices.details import days_in
from vinmake.imports.prices.lines import Body
from vinmake.imports.prices.model import PricedRow
from vinmake.imports.prices.rows import RowReader
from vinmake.imports.prices.setting import said_in
from vinmake.imports.prices.validity import first_unread, later_start
from vinmake.imports.prices.words import named_in

_MOST_EXAMPLES = 10
_MOST_REMARKS = 500


def of_table(reader: RowReader) -> Iterator[Message]:
    """Of each kind, the first."""
    body = reader.body
    unused = [
        column.heading
        for column in body.having("ignore")
        if any(re.search("[1-9]", line.row.cells[column.place].text) for line in body.lines)
    ]
    remarks = [line.row.cells[column.place].text for column in body.having("remarks") for line in body.lines]
    said = list(dict.fromkeys([*reader.notes, *(line.section for line in body.lines), *remarks]))
    sentences = [each for text in said[:_MOST_REMARKS] for each in re.split(r"(?<=\w{5})\. |[;。；|]", text)]
    if text := next((text for text in (*unused, *sentences) if "discount" in _words(text)), None):
        yield say("prices.notice_discount", text=text.strip()[:160])
    clauses = (each for sentence in sentences for each in re.split(r", |，", sentence))
    if text := next(filter(_includes_tax, (*reader.price_headings, *clauses)), None):
        yield say("prices.notice_tax", text=text.strip()[:160])
    yield from _of_validity(reader)
    yield from _of_lead_times(body)


def of_codes(rows: list[PricedRow]) -> Iterator[Message]:
    """Colours and sizes often share a code. Two names under one code may be a slip."""
    names = defaultdict(set)
    for row in rows:
        names[row.article.code].add(row.article.name.casefold())
    if shared := [code for code, named in names.items() if code and len(named) > 1]:
        yield say("prices.notice_shared_code", codes=", ".join(shared[:_MOST_EXAMPLES]))


def _of_lead_times(body: Body) -> Iterator[Message]:
    written = dict.fromkeys(line.text("lead_time") for line in body.lines)
    heading = body.heading("lead_time")
    if unread := [text[:40] for text in written if not is_blank(text) and days_in(text, heading) is None]:
        yield say("prices.notice_lead_time", text="; ".join(unread[:_MOST_EXAMPLES]))


def _of_validity(reader: RowReader) -> Iterator[Message]:
    cells = dict.fromkeys(
        line.cells["valid_until"] for line in reader.body.lines if "valid_until" in line.cells
    )
    sources = [said_in(reader.notes), *map(reader.validity_in, cells)]
    today = datetime.now(UTC).date()
    if later := next(filter(None, (later_start(said, today) for said in sources)), None):
        yield say("prices.notice_start", text=later.words[:160])
    if unread := next(filter(None, map(first_unread, sources)), None):
        yield say("prices.notice_validity", text=unread.words[:160])


def _words(text: str) -> set[str]:
    return set(named_in(text, "notices"))


def _includes_tax(text: str) -> bool:
    words = _words(text)
    return "tax_included" in words or ({"tax", "included"} <= words and "excluded" not in words)
