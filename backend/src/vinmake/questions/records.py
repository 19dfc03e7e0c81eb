"""Each question, with what came of it."""

from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Text, cast, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Person
from brain_contracts.base import Contract
from brain_contracts.knowledge import Passage
from brain_contracts.messages import Message
from vinmake.db.base import Record, Typed

Verdict = Literal["answered", "nothing_found", "not_in_sources"]


class Answered(Contract):
    question: str
    verdict: Verdict
    answer: str = ""
    is_quoted: bool = False
    """The answer is the first source's own text, and no model's."""
    sources: list[Passage] = []
    queries: list[str] = []
    """What was searched for, in turn."""
    model: str | None = None
    """The one that judged the passages."""
    problem: Message | None = None
    """Why the model was not used."""

    @property
    def refused(self) -> bool:
        return self.verdict != "answered"


class QuestionRow(Record):
    __tablename__ = "questions"

    user_id: Mapped[UUID | None] = mapped_column(ForeignKey("users.id"), index=True)
    """None for `brain ask`."""
    verdict: Mapped[Verdict] = mapped_column(Text)
    answered: Mapped[Answered] = mapped_column(Typed(Answered))
    """Without its sources' text."""
    bears_costs: Mapped[bool]
    milliseconds: Mapped[int]


def record(db: Session, answered: Answered, person: Person | None, milliseconds: int) -> None:
    cited = [source.model_copy(update={"text": ""}) for source in answered.sources]
    db.add(
        QuestionRow(
            user_id=person.id if person else None,
            verdict=answered.verdict,
            answered=answered.model_copy(update={"sources": cited}),
            bears_costs=person is None or person.sees_costs,
            milliseconds=milliseconds,
        )
    )


def forget_answers_from(db: Session, sha256: str) -> None:
    """An answer may quote a document that has been deleted."""
    for row in db.scalars(select(QuestionRow).where(cast(QuestionRow.answered, Text).contains(sha256))):
        row.answered = row.answered.model_copy(update={"answer": ""})


def asked_by(db: Session, person: Person, limit: int) -> list[QuestionRow]:
    """Someone who has lost sight of costs loses the answers that may have held them."""
    own = select(QuestionRow).filter_by(user_id=person.id)
    if not person.sees_costs:
        own = own.where(~QuestionRow.bears_costs)
    return list(db.scalars(own.order_by(QuestionRow.created_at.desc()).limit(limit)))
