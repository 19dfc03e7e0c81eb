"""Which cards lie on each of a person's shelves."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, any_, case, func, or_, select, true
from sqlalchemy.orm import Session, defer, selectinload

from brain_contracts.access import Person
from vinmake.accounts.users import User
from vinmake.db.base import now
from vinmake.db.matching import holds_words
from vinmake.engine.cards import BY_DEADLINE, visible_cards
from vinmake.engine.inbox.tables import Assignment, Comment, Snooze
from vinmake.engine.tables import WAITING, Card, Run

Shelf = Literal["mine", "everyone", "snoozed", "done"]

OTHER_MAIL = "other_mail"
KIND = case(((Card.kind == "intake") & (Card.tag != "rfq"), OTHER_MAIL), else_=Card.kind)


@dataclass(frozen=True)
class Narrowing:
    words: str = ""
    kind: str | None = None
    trace_id: UUID | None = None

    @property
    def conditions(self) -> list[ColumnElement[bool]]:
        return [
            holds_words(self.words, Card.title, Card.party),
            KIND.in_([self.kind]) if self.kind else true(),
            Run.trace_id == self.trace_id if self.trace_id else true(),
        ]


class Marked(NamedTuple):
    card: Card
    assignee_id: UUID | None
    assignee_name: str | None
    snoozed_until: datetime | None
    comments: int


def on_shelf(person: Person, shelf: Shelf) -> ColumnElement[bool]:
    """For a query that has been through `with_marks`."""
    waits, is_snoozed = Card.status.in_(WAITING), Snooze.until.is_not(None)
    is_theirs = Card.role.in_(person.roles) & or_(User.id.is_(None), User.id == person.id)
    shelves = {
        "mine": waits & is_theirs & ~is_snoozed,
        "everyone": waits,
        "snoozed": waits & is_snoozed,
        "done": Card.status == "decided",
    }
    return shelves[shelf]


def with_marks(query: Select[*tuple[Any, ...]], person: Person) -> Select[*tuple[Any, ...]]:
    """An assignee who has left, or lost the role, is none."""
    sleeps = (Snooze.interrupt_id == Card.interrupt_id) & (Card.status == "open") & (Snooze.until > now())
    return (
        query.outerjoin(Assignment, (Assignment.trace_id == Run.trace_id) & (Assignment.role == Card.role))
        .outerjoin(User, (User.id == Assignment.user_id) & ~User.disabled & (Card.role == any_(User.roles)))
        .outerjoin(Snooze, (Snooze.card_id == Card.id) & (Snooze.user_id == person.id) & sleeps)
    )


def shelved(db: Session, person: Person, shelf: Shelf, narrowing: Narrowing, limit: int) -> list[Marked]:
    query = _marked(person).where(on_shelf(person, shelf), *narrowing.conditions).options(defer(Card.draft))
    if shelf == "done":
        query = query.order_by(Card.updated_at.desc()).options(selectinload(Card.decisions))
    else:
        query = query.order_by(*BY_DEADLINE)
    return [Marked(*row) for row in db.execute(query.limit(limit))]


def marks_on(db: Session, person: Person, card: Card) -> Marked:
    marks = _marked(person).where(Card.id == card.id).with_only_columns(*_marks(person))
    return Marked(card, *db.execute(marks).one())


def counts(db: Session, person: Person) -> dict[Shelf, dict[str, int]]:
    """The waiting cards of each kind."""
    shelves: tuple[Shelf, ...] = ("mine", "everyone", "snoozed")
    totals = (func.count().filter(on_shelf(person, shelf)) for shelf in shelves)
    query = _marked(person).where(on_shelf(person, "everyone")).with_only_columns(KIND, *totals)
    rows = db.execute(query.group_by(KIND)).all()
    return {
        shelf: {row[0]: row[place] for row in rows if row[place]} for place, shelf in enumerate(shelves, 1)
    }


def _marked(person: Person) -> Select[*tuple[Any, ...]]:
    return with_marks(visible_cards(person.reader).add_columns(*_marks(person)), person)


def _marks(person: Person) -> list[Any]:
    comments = select(func.count()).where(
        Comment.trace_id == Run.trace_id, Comment.audience.in_(person.reader.audiences)
    )
    return [User.id, User.name, Snooze.until, comments.correlate(Run).scalar_subquery()]
