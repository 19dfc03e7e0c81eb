"""Answers that a person settled for a client, which return so that nobody is asked twice."""

from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column

from vinmake.db.base import Base


class Settled(Base):
    __tablename__ = "settled_answers"

    client_id: Mapped[UUID] = mapped_column(ForeignKey("clients.id"), primary_key=True)
    topic: Mapped[str] = mapped_column(primary_key=True)
    question: Mapped[str] = mapped_column(primary_key=True)
    answer: Mapped[dict[str, Any]]
    settled_by: Mapped[str]


def remember(db: Session, client_id: UUID, topic: str, answers: dict[str, dict[str, Any]], by: str) -> None:
    # In key order, so that two approvals for one client cannot deadlock.
    for question, answer in sorted(answers.items()):
        new = {"answer": answer, "settled_by": by}
        row = insert(Settled).values(client_id=client_id, topic=topic, question=question, **new)
        db.execute(row.on_conflict_do_update(constraint="settled_answers_pk", set_=new))


def recall(db: Session, client_id: UUID, topic: str) -> dict[str, Settled]:
    rows = db.scalars(select(Settled).filter_by(client_id=client_id, topic=topic).order_by(Settled.question))
    return {row.question: row for row in rows}
