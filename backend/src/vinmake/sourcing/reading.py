"""Every price in a supplier's mail: in its words, its tables and its attachments."""

from collections.abc import Callable, Mapping
from itertools import groupby

from brain_contracts.base import Contract
from brain_contracts.mail import Mail
from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from vinmake.db.base import today
from vinmake.imports.prices import Choices, PriceList, read_price_tables
from vinmake.imports.prices.model import ListQuestion
from vinmake.imports.tables import Table, read_tables, table_of
from vinmake.sourcing.amounts import Setting, amounts_in, speaks_of_validity
from vinmake.sourcing.quotes import Doubt, Quote
from vinmake.sourcing.sentences import Line, add_terms, lines_of, read_lines
from vinmake.sourcing.vocabulary import has

MOST_PRICES = 300
_TEXT_TABLES = (".csv", ".tsv", ".txt")
_MOST_LINES = 2000


class OpenList(Contract):
    """A table that leaves something open for all its rows, such as their currency."""

    key: str
    name: str
    """The file's, or empty for a table in the mail itself."""
    questions: list[ListQuestion]


class Reading(Contract):
    quotes: list[Quote] = []
    lists: list[OpenList] = []
    problems: list[Message] = []
    has_long_list: bool = False

    @property
    def has_prices(self) -> bool:
        return bool(self.quotes or self.lists or self.has_long_list)


def read_prices(
    mail: Mail,
    content_of: Callable[[str], bytes],
    ours: Mapping[int, str],
    choices: Callable[[str], Choices | None],
) -> Reading:
    """`ours` are the numbered lines that the mail answers. `choices` gives the answers for a table's key."""
    reading = Reading(problems=mail.problems)
    written_on = mail.sent_at.date() if mail.sent_at else today()
    blocks = groupby(mail.text.splitlines()[:_MOST_LINES], key=lambda line: len(_cells(line)) > 1)
    tabled = set()
    for index, block in enumerate(list(lines) for is_table, lines in blocks if is_table):
        rows = [cells for cells in map(_cells, block) if "".join(cells).strip("-:= ")]
        if len(rows) > 1 and _add_tables(reading, f"body:{index}", "", [table_of(rows)], choices):
            tabled |= {line.text for line in lines_of("\n".join(block), "", {})}
    prose = [line for line in lines_of(mail.text, mail.full_text, ours) if line.text not in tabled]
    setting = Setting.of("\n".join([mail.subject, *(line.text for line in prose)]), written_on)
    reading.quotes += read_lines(prose[:_MOST_LINES], say("proposal.from_mail"), setting, bool(ours))
    for file in mail.attachments:
        if file.kind in ("xlsx", "xls") or file.name.lower().endswith(_TEXT_TABLES):
            try:
                _add_tables(
                    reading, file.sha256, file.name, read_tables(file.name, content_of(file.sha256)), choices
                )
            except BrainError as error:
                reading.problems.append(error.message)
        elif file.kind == "pdf" and not _add_ruled_tables(reading, file, content_of(file.sha256), choices):
            text, source = mail.excerpts.get(file.sha256, ""), say("proposal.from_file", file=file.name)
            reading.quotes += read_lines(lines_of(text, "", {}), source, Setting.of(text, written_on), False)
            reading.problems.append(say("proposal.pdf_partly", file=file.name))
    if len(reading.quotes) > MOST_PRICES:
        reading.problems.append(say("proposal.too_many", count=MOST_PRICES))
        del reading.quotes[MOST_PRICES:]
    _add_covering_terms([quote for quote in reading.quotes if quote.offer], prose[:_MOST_LINES], setting)
    return reading


def _add_ruled_tables(
    reading: Reading, file: FileRef, content: bytes, choices: Callable[[str], Choices | None]
) -> bool:
    """False for a PDF that is a letter, which is then read as sentences."""
    try:
        tables = read_tables(file.name, content)
    except BrainError:
        return False
    return _add_tables(reading, file.sha256, file.name, tables, choices)


def _add_covering_terms(rows: list[Quote], prose: list[Line], setting: Setting) -> None:
    """The words around a table often say how long it holds, from when, or that it includes VAT."""
    for line in prose:
        if (speaks_of_validity(line.text) or has("with_tax", line.text)) and not amounts_in(line.text):
            for quote in rows:
                add_terms(quote, line.text, setting)


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("\t" if "\t" in line.strip() else "|")]


def _add_tables(
    reading: Reading, key: str, name: str, tables: list[Table], choices: Callable[[str], Choices | None]
) -> bool:
    """False for one that has no column of prices, such as a packing list."""
    try:
        found = read_price_tables(tables, choices(key))
    except BrainError as error:
        reading.problems += [error.message] if name else []
        return False
    if not any(column.role == "price" for column in found.columns):
        return False
    if len(found.rows) + len(found.problems) > MOST_PRICES:
        reading.problems.append(say("proposal.long_list", file=name))
        reading.has_long_list = True
        return True
    if found.questions:
        reading.lists.append(OpenList(key=key, name=name, questions=found.questions))
    is_open = any(question.answer is None for question in found.questions)
    reading.quotes += _quotes(found.model_copy(update={"problems": []}) if is_open else found, name, tables)
    return True


def _quotes(found: PriceList, name: str, tables: list[Table]) -> list[Quote]:
    cells = {(table.name, row.number): row.cells for table in tables for row in table.rows}

    def quote(sheet: str, row: int, code: str | None, material: str) -> Quote:
        words = " | ".join(cell.text for cell in cells.get((sheet, row), []) if cell.text)
        source = say("proposal.from_row", file=name, row=row) if name else say("proposal.from_mail")
        return Quote(words=words, source=source, subject=f"{code or ''} {material}".strip())

    quotes = []
    for row in found.rows:
        offer = row.offer
        read = {
            "article": row.article,
            "offer": offer,
            **offer.model_dump(include={"amount", "currency", "per"}),
        }
        quotes.append(quote(row.sheet, row.row, row.article.code, row.article.name).model_copy(update=read))
    for problem in found.problems:
        quotes.append(quote(problem.sheet, problem.row, problem.code, problem.name))
        quotes[-1].doubts = [Doubt(about="amount", message=problem.message)]
    return quotes
