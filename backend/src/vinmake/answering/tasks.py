"""The task agent, which asks no model, and the list that it adds to."""

from datetime import date, datetime, timedelta
from uuid import UUID, uuid5

from sqlalchemy import ForeignKey, Select, Text, UniqueConstraint, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Audience, Person, Reader
from brain_contracts.base import Contract, Line
from brain_contracts.knowledge import StoredMail
from brain_contracts.messages import BrainError, NotFoundError, say
from vinmake.accounts.users import User, as_person
from vinmake.answering.draft import Analysis, Urgency
from vinmake.db.base import Record, now, today
from vinmake.runtime.events import publish

_DAYS_ALLOWED: dict[Urgency, int] = {"high": 1, "normal": 3, "low": 7}


class Task(Record):
    __tablename__ = "tasks"
    __table_args__ = (UniqueConstraint("mail_id", "key"),)

    mail_id: Mapped[UUID]
    key: Mapped[UUID]
    """Made from the mail's own words, so that a second analysis adds no twin of a renamed task."""
    title: Mapped[str]
    subject: Mapped[str]
    party: Mapped[str]
    owner_id: Mapped[UUID | None] = mapped_column(ForeignKey("users.id"))
    due: Mapped[date | None]
    due_is_guessed: Mapped[bool]
    """The mail gave no clear day, and nobody has set one."""
    audience: Mapped[Audience] = mapped_column(Text)
    done_at: Mapped[datetime | None] = mapped_column(index=True)
    done_by: Mapped[str | None]


class TaskChange(Contract):
    """What is left out stays as it is."""

    title: Line | None = None
    owner_id: UUID | None = None
    due: date | None = None
    done: bool | None = None


def make_tasks(
    db: Session, stored: StoredMail, analysis: Analysis, owner: User | None, audience: Audience
) -> list[Task]:
    """One for each action item. Where the mail gives no day, its urgency does."""
    sender = stored.mail.sender
    may_see = owner and audience in as_person(db, owner).reader.audiences
    for item in analysis.items:
        row = insert(Task).values(
            mail_id=stored.id,
            key=uuid5(stored.id, item.text),
            title=item.text,
            subject=stored.mail.subject,
            party=(sender.name or sender.address) if sender else "",
            owner_id=owner.id if owner and may_see else None,
            due=item.due or today() + timedelta(days=_DAYS_ALLOWED[analysis.urgency]),
            due_is_guessed=item.due is None,
            audience=audience,
        )
        db.execute(row.on_conflict_do_nothing())
    publish(db, "task", stored.id, audience=audience)
    return list(db.scalars(select(Task).filter_by(mail_id=stored.id).order_by(Task.created_at)))


def tasks_for(db: Session, reader: Reader, done: bool, mail_id: UUID | None, limit: int) -> list[Task]:
    query = _visible(reader).where(Task.done_at.is_not(None) if done else Task.done_at.is_(None))
    order = Task.done_at.desc() if done else Task.due.asc().nulls_last()
    query = query.filter_by(mail_id=mail_id) if mail_id else query
    return list(db.scalars(query.order_by(order, Task.created_at).limit(limit)))


def change_task(db: Session, person: Person, task_id: UUID, change: TaskChange) -> Task:
    task = db.scalar(_visible(person.reader).filter_by(id=task_id).with_for_update())
    if task is None:
        raise NotFoundError(say("tasks.no_such_task"))
    if change.owner_id:
        owner = db.get(User, change.owner_id)
        if not owner or owner.disabled or task.audience not in as_person(db, owner).reader.audiences:
            raise BrainError(say("tasks.not_for_them"))
    for name in change.model_fields_set & {"owner_id", "due"}:
        setattr(task, name, getattr(change, name))
    task.due_is_guessed &= "due" not in change.model_fields_set
    task.title = (change.title or "").strip() or task.title
    if change.done is not None:
        task.done_at, task.done_by = (now(), person.name) if change.done else (None, None)
    publish(db, "task", task.mail_id, audience=task.audience)
    return task


def _visible(reader: Reader) -> Select[Task]:
    return select(Task).where(Task.audience.in_(reader.audiences))
