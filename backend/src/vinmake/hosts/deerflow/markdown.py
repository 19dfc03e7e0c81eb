"""A reply's parts as Markdown. Any of their words may be a buyer's, so all of them are escaped."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import UUID

from brain_contracts.chat import CardLink, FileLink, Question, Row, Table, Text
from brain_contracts.messages import Message, say
from vinmake.api.hosting import PREFIX
from vinmake.wording import fill

APP = f"{PREFIX}/ui"

_WORD_OR_MARK = re.compile(r"(?P<word>[\w.+/:@-]*[\w/@])|[\\`*\[\]<>&|~$#]")
_ADDRESS = re.compile(r"://|www\.|\S@\S", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=:])")


def escape(text: str) -> str:
    """One line of plain text.

    Marks become entities, since the host reads a backslash before a bracket as mathematics. An address
    becomes code, since the host makes a link of it however it is spelt.
    """

    def harmless(match: re.Match[str]) -> str:
        if word := match["word"]:
            return f"`{word}`" if _ADDRESS.search(word) else word.replace("_", _entity("_"))
        return _entity(match[0])

    line = _WORD_OR_MARK.sub(harmless, " ".join(text.split()))
    return _OPENS_A_BLOCK.sub(lambda match: match[1] + _entity(match[2]), line)


def _entity(mark: str) -> str:
    return f"&#{ord(mark)};"


@dataclass(frozen=True)
class Writer:
    phrases: Mapping[str, str]

    def part(self, part: Text | Table | FileLink | CardLink | Question) -> str:
        match part:
            case Text():
                link = f" [{self.line(say('deerflow.open_rfq'))}]({_rfq(part.rfq_id)})" if part.rfq_id else ""
                return self.paragraph(part.message) + link
            case Table():
                return self._table(part)
            case FileLink():
                query = urlencode({"name": part.file.name[-200:].strip() or "file"})
                return f"[{escape(part.file.name)}]({PREFIX}/files/{part.file.sha256}?{query})"
            case CardLink():
                return f"[{self.line(say('chat.open_card'))}]({APP}?card={part.card_id})"
            case Question():
                choices = [f"{choice.id}. {self.line(choice.label)}" for choice in part.choices]
                return "\n".join([self.paragraph(part.message), *choices])

    def app_link(self) -> str:
        return f"[{self.line(say('deerflow.open_brain'))}]({APP})"

    def line(self, message: Message) -> str:
        return escape(fill(message, self.phrases))

    def paragraph(self, message: Message) -> str:
        return "  \n".join(map(escape, fill(message, self.phrases).splitlines()))

    def options(self, question: Question) -> list[str]:
        """Plain text for buttons. The host drops tags, blanks and repeats, which would shift the ids."""
        labels: list[str] = []
        for choice in question.choices:
            label = " ".join(fill(choice.label, self.phrases).replace("<", "‹").replace(">", "›").split())
            while not label or label in labels:
                label = f"{label} ({choice.id})".strip()
            labels.append(label)
        return labels

    def _table(self, table: Table) -> str:
        rules = ["--:" if index in table.figures else "---" for index in range(len(table.columns))]
        rows: list[Iterable[str]] = [map(self.line, table.columns), rules, *map(self._cells, table.rows)]
        return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)

    def _cells(self, row: Row) -> list[str]:
        cells = [self.line(cell) for cell in row.cells]
        if row.rfq_id and cells:
            cells[0] = f"[{cells[0]}]({_rfq(row.rfq_id)})"
        return cells


def _rfq(rfq_id: UUID) -> str:
    return f"{APP}/rfq?id={rfq_id}"
