"""One turn of a conversation, the same in Brain's own app and in a host's chat."""

from dataclasses import dataclass
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, Field

from brain_contracts.base import Contract, Line, Name
from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileRef

LONGEST_MESSAGE = 10_000


class Answer(Contract):
    question_id: Line
    choice_id: Line


class Said(Contract):
    key: Name
    """A turn that is sent again with the same key gets its first reply again, and starts nothing."""
    text: Annotated[str, Field(max_length=LONGEST_MESSAGE, pattern=r"^[^\x00]*$")] = ""
    files: Annotated[list[FileRef], Field(max_length=50)] = []
    answer: Answer | None = None
    """A click on one of the choices of the last question."""


class Text(Contract):
    kind: Literal["text"] = "text"
    message: Message
    rfq_id: UUID | None = None
    """Makes it a link to that RFQ's page. Likewise for a row."""


class Row(Contract):
    cells: list[Message]
    rfq_id: UUID | None = None


class Table(Contract):
    kind: Literal["table"] = "table"
    columns: list[Message]
    rows: list[Row]
    figures: list[int] = []
    """The columns to align right."""


class FileLink(Contract):
    kind: Literal["file"] = "file"
    file: FileRef


class Choice(Contract):
    id: str
    label: Message


class Question(Contract):
    """Always the last part of its reply. It can be answered in words too, and may offer no choices."""

    kind: Literal["question"] = "question"
    id: str
    message: Message
    choices: list[Choice] = []


class CardLink(Contract):
    kind: Literal["card"] = "card"
    card_id: UUID


class Progress(Contract):
    """Shown while the person waits, and not kept."""

    kind: Literal["progress"] = "progress"
    message: Message


Content = Text | Table | FileLink
Part = Annotated[Text | Table | FileLink | Question | CardLink | Progress, Field(discriminator="kind")]


@dataclass(frozen=True)
class Shortcut:
    """An edit of a card that needs no typing, such as confirming its guesses."""

    label: Message
    edit: BaseModel


def verbatim(text: object) -> Message:
    """A name or a figure, which is the same in every language."""
    return say("chat.verbatim", text=text)
