from uuid import UUID

from sqlalchemy import Text, UniqueConstraint, exists, select
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Person, Role
from brain_contracts.messages import ConflictError, ForbiddenError, Language, NotFoundError, say
from vinmake.db.base import Record
from vinmake.db.database import lock
from vinmake.runtime.settings import Company

EVERY_ROLE: list[Role] = ["merchandiser", "manager", "admin"]


class User(Record):
    """Keyed by who vouches for them, so that another host's users need no password here."""

    __tablename__ = "users"
    __table_args__ = (UniqueConstraint("issuer", "subject"),)

    issuer: Mapped[str]
    subject: Mapped[str]
    email: Mapped[str]
    name: Mapped[str]
    roles: Mapped[list[Role]] = mapped_column(ARRAY(Text))
    language: Mapped[Language] = mapped_column(Text, default="en")
    password_hash: Mapped[str | None]
    disabled: Mapped[bool] = mapped_column(default=False)
    notice_url: Mapped[str | None]
    """Where this person opens Brain. Set only while they want a mail when a card waits."""


def as_person(db: Session, user: User) -> Person:
    allowed_to_see = "merchandiser" in user.roles and Company.load(db).merchandisers_see_costs
    return Person(
        id=user.id,
        name=user.name,
        email=user.email,
        roles=user.roles,
        language=user.language,
        sees_costs="manager" in user.roles or allowed_to_see,
    )


def admit(db: Session, user: User) -> Person:
    if user.disabled or not user.roles:
        raise ForbiddenError(say("access.disabled"))
    return as_person(db, user)


def needs_set_up(db: Session) -> bool:
    return not db.scalar(select(exists(User)))


def set_up(db: Session, first_admin: User, company: Company) -> None:
    """The first person holds every role, so that one person alone can try the whole job."""
    lock(db, "users")
    if not needs_set_up(db):
        raise ConflictError(say("accounts.already_set_up"))
    first_admin.roles = EVERY_ROLE
    db.add(first_admin)
    company.save(db)


def all_users(db: Session) -> list[User]:
    return list(db.scalars(select(User).order_by(User.name)))


def get_user(db: Session, user_id: UUID) -> User:
    user = db.get(User, user_id)
    if user is None:
        raise NotFoundError(say("accounts.no_such_user"))
    return user


def set_access(db: Session, user_id: UUID, roles: list[Role], disabled: bool) -> User:
    lock(db, "users")
    user = get_user(db, user_id)
    user.roles, user.disabled = roles, disabled
    if not db.scalar(select(exists().where(User.roles.contains(["admin"]), ~User.disabled))):
        raise ConflictError(say("accounts.last_admin"))
    return user
