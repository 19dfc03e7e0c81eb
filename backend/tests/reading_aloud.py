"""A reply's parts as the text that a person would read. A code with no phrase fails the test."""

from pydantic import TypeAdapter

from brain_contracts.chat import Content, FileLink, Table
from brain_contracts.messages import Message
from vinmake.wording import PLACEHOLDER, catalogue, render

_PARTS = TypeAdapter(list[Content])


def aloud(message, language="en"):
    message, phrases = Message.model_validate(message), catalogue(language)
    for name, table in PLACEHOLDER.findall(phrases[message.code]):
        assert name in message.args, message
        assert not table or table.endswith("_name") or f"{table}.{message.args[name]}" in phrases, message
    return render(message, language)


def lines_of(parts, language="en"):
    lines = []
    for part in _PARTS.validate_python(parts):
        if isinstance(part, Table):
            assert all(len(row.cells) == len(part.columns) for row in part.rows)
            rows = [part.columns, *(row.cells for row in part.rows)]
            lines += [" | ".join(aloud(cell, language) for cell in cells) for cells in rows]
        else:
            lines.append(
                f"[{part.file.name}]" if isinstance(part, FileLink) else aloud(part.message, language)
            )
    return lines


def ask(desk, workflow, language="en", **parameters):
    return lines_of(desk.start(workflow, **parameters)["parts"], language)
