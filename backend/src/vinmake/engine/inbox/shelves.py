"""Which cards lie on each of a person's shelves."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, Literal, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, any_, bindparam, case, func, or_, select, true
from sqlalchemy.orm import Session, selectinload

from brain_contracts.access import Audience, Person, Reader, Role
from vinmake.accounts.users import User
from vinmake.db.matching import holds_words
from vinmake.engine.cards import BY_DEADLINE, FOR_A_LIST, visible_cards
from vinmake.engine.inbox.tables import Assignment, Comment, Snooze
from vinmake.engine.tables import WAITING, Card, Run

Shelf = Literal["mine", "everyone", "snoozed", "done"]

Query = Select[*tuple[Any, ...]]

_COUNTED: tuple[Shelf, ...] = ("mine", "everyone", "snoozed")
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


class Viewer(NamedTuple):
    """As much of a person as their shelves depend on."""

    id: UUID
    roles: tuple[Role, ...]
    audiences: frozenset[Audience]

    @classmethod
    def of(cls, person: Person) -> "Viewer":
        return cls(person.id, tuple(person.roles), person.reader.audiences)


class Marked(NamedTuple):
    card: Card
    assignee_id: UUID | None
    assignee_name: str | None
    snoozed_until: datetime | None
    comments: int


def on_shelf(viewer: Viewer, shelf: Shelf) -> ColumnElement[bool]:
    """For a query that has been through `with_marks`."""
    waits, is_snoozed = Card.status.in_(WAITING), Snooze.until.is_not(None)
    is_theirs = Card.role.in_(viewer.roles) & or_(User.id.is_(None), User.id == viewer.id)
    shelves = {
        "mine": waits & is_theirs & ~is_snoozed,
        "everyone": waits,
        "snoozed": waits & is_snoozed,
        "done": Card.status == "decided",
    }
    return shelves[shelf]


def with_marks(query: Query, viewer: Viewer) -> Query:
    """An assignee who has left, or lost the role, is none."""
    sleeps = (
        (Snooze.interrupt_id == Card.interrupt_id) & (Card.status == "open") & (Snooze.until > func.now())
    )
    return (
        query.outerjoin(Assignment, (Assignment.trace_id == Run.trace_id) & (Assignment.role == Card.role))
        .outerjoin(User, (User.id == Assignment.user_id) & ~User.disabled & (Card.role == any_(User.roles)))
        .outerjoin(Snooze, (Snooze.card_id == Card.id) & (Snooze.user_id == viewer.id) & sleeps)
    )


def shelved(db: Session, person: Person, shelf: Shelf, narrowing: Narrowing, limit: int) -> list[Marked]:
    return [Marked(*row) for row in db.execute(_shelf_query(Viewer.of(person), shelf, narrowing, limit))]


def marks_on(db: Session, person: Person, card: Card) -> Marked:
    return Marked(card, *db.execute(_marks_query(Viewer.of(person)), {"card_id": card.id}).one())


def counts(db: Session, person: Person) -> dict[Shelf, dict[str, int]]:
    """The waiting cards of each kind."""
    rows = db.execute(_counts_query(Viewer.of(person))).all()
    return {
        shelf: {row[0]: row[place] for row in rows if row[place]} for place, shelf in enumerate(_COUNTED, 1)
    }


# Every open Inbox asks again at each event, and building these takes longer than running them.
@lru_cache(maxsize=500)
def _shelf_query(viewer: Viewer, shelf: Shelf, narrowing: Narrowing, limit: int) -> Query:
    query = _marked(viewer).where(on_shelf(viewer, shelf), *narrowing.conditions).options(*FOR_A_LIST)
    if shelf == "done":
        return query.order_by(Card.updated_at.desc()).options(selectinload(Card.decisions)).limit(limit)
    return query.order_by(*BY_DEADLINE).limit(limit)


@lru_cache(maxsize=200)
def _marks_query(viewer: Viewer) -> Query:
    return _marked(viewer).where(Card.id == bindparam("card_id")).with_only_columns(*_marks(viewer))


@lru_cache(maxsize=200)
def _counts_query(viewer: Viewer) -> Query:
    totals = (func.count().filter(on_shelf(viewer, shelf)) for shelf in _COUNTED)
    return _marked(viewer).where(on_shelf(viewer, "everyone")).with_only_columns(KIND, *totals).group_by(KIND)


def _marked(viewer: Viewer) -> Query:
    return with_marks(visible_cards(Reader(audiences=viewer.audiences)).add_columns(*_marks(viewer)), viewer)


def _marks(viewer: Viewer) -> list[Any]:
    comments = select(func.count()).where(
        Comment.trace_id == Run.trace_id, Comment.audience.in_(viewer.audiences)
    )
    return [User.id, User.name, Snooze.until, comments.correlate(Run).scalar_subquery()]
