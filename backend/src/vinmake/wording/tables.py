"""Tables for a chat's replies."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from babel import numbers

from brain_contracts.chat import Content, Row, Shortcut, Table, Text, verbatim
from brain_contracts.messages import Language, Message, say
from brain_contracts.questions import Question, SettleQuestion
from vinmake.wording import render
from vinmake.wording.formats import format_quantity

MOST_ROWS = 20

Cell = Message | str | None


def headings(*names: str) -> list[Message]:
    return [say(f"heading.{name}") for name in names]


def row(*cells: Cell) -> Row:
    return Row(cells=[cell if isinstance(cell, Message) else verbatim(cell or "") for cell in cells])


def facts(values: Mapping[str, Cell], sources: Mapping[str, Message] | None = None) -> Table:
    """A row for each fact that has a value, under the heading of its name."""
    stated = [(name, say(f"heading.{name}"), value) for name, value in values.items() if value]
    if sources is None:
        return Table(columns=headings("field", "value"), rows=[row(*cells) for _, *cells in stated])
    rows = [row(label, value, sources.get(name)) for name, label, value in stated]
    return Table(columns=headings("field", "value", "source"), rows=rows)


def cut(table: Table, language: Language) -> list[Content]:
    rest = len(table.rows) - MOST_ROWS
    if rest <= 0:
        return [table]
    shown = table.model_copy(update={"rows": table.rows[:MOST_ROWS]})
    return [shown, Text(message=say("chat.more", count=format_quantity(rest, language)))]


def joined(pieces: Iterable[Cell], language: Language, between: str = " · ") -> str:
    return between.join(
        render(each, language) if isinstance(each, Message) else each for each in pieces if each
    )


def figure(value: Decimal, language: Language) -> str:
    return numbers.format_decimal(value, "#,##0.####", locale=language)


def percent(share: Decimal, language: Language) -> str:
    return numbers.format_percent(share, "#,##0.#%", locale=language)


def unit_cost(amount: Decimal, currency: str, language: Language) -> str:
    """A cost is never rounded for use. Two more decimals than a price are enough to read."""
    pattern = "#,##0.00##" if numbers.get_currency_precision(currency) else "#,##0.##"
    digits = numbers.format_decimal(amount, pattern, locale=language)
    return f"{currency} {digits}" if language == "en" else f"{digits} {currency}"


def questions_table(questions: Sequence[Question]) -> list[Content]:
    """Numbered, since a choice's label is too short to repeat a question."""
    rows = [
        row(str(number), each.message, each.settled_by or say("brief.open"))
        for number, each in enumerate(questions, 1)
    ]
    return [Table(columns=headings("number", "question", "checked_by"), rows=rows)] if rows else []


def question_shortcuts(questions: Sequence[Question]) -> list[Shortcut]:
    return [
        Shortcut(say("brief.settle", number=index + 1), SettleQuestion(op="settle_question", index=index))
        for index, question in enumerate(questions)
        if not question.settled_by
    ]
