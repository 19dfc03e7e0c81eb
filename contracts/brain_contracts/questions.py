from collections.abc import Collection, Iterable
from typing import Literal

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.findings import Findings
from brain_contracts.messages import Message, NotFoundError, say


class Question(Contract):
    """Something that Brain could not tell, which blocks until a named person has looked at it."""

    message: Message
    settled_by: str | None = None


class SettleQuestion(Contract):
    op: Literal["settle_question"]
    index: int


def settle(questions: list[Question], edit: SettleQuestion, person: Person) -> None:
    if not 0 <= edit.index < len(questions):
        raise NotFoundError(say("engine.no_such_line"))
    questions[edit.index].settled_by = person.name


def settle_answered(questions: list[Question], codes: Collection[str], person: Person) -> None:
    """Typing the answer into its field settles the question too."""
    for question in questions:
        if question.message.code in codes:
            question.settled_by = question.settled_by or person.name


def asked_again(messages: Iterable[Message], earlier: list[Question]) -> list[Question]:
    """A question that a person has settled stays settled when the draft is made again."""
    return [
        next((question for question in earlier if question.message == message), Question(message=message))
        for message in messages
    ]


def block_on_open(questions: list[Question], found: Findings) -> None:
    for index, question in enumerate(questions):
        if question.settled_by is None:
            found.block(question.message, f"question:{index}")
