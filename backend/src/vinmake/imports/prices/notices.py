"""What a list says that may change its prices, and that Brain does not apply."""

import re
from collections import defaultdict
from collections.abc import Iterator

from brain_contracts.messages import Message, say
from vinmake.imports.prices.model import PricedRow
from vinmake.imports.prices.rows import RowReader
from vinmake.imports.prices.words import named_in

_MOST_CODES = 10
_MOST_REMARKS = 500


def of_table(reader: RowReader) -> Iterator[Message]:
    """The first discount, and the first statement that prices include tax."""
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


def of_codes(rows: list[PricedRow]) -> Iterator[Message]:
    """Colours and sizes often share a code. Two names under one code may be a slip."""
    names = defaultdict(set)
    for row in rows:
        names[row.article.code].add(row.article.name.casefold())
    if shared := [code for code, named in names.items() if code and len(named) > 1]:
        yield say("prices.notice_shared_code", codes=", ".join(shared[:_MOST_CODES]))


def _words(text: str) -> set[str]:
    return set(named_in(text, "notices"))


def _includes_tax(text: str) -> bool:
    words = _words(text)
    return "tax_included" in words or ({"tax", "included"} <= words and "excluded" not in words)
