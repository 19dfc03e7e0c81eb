"""The host says who a person is. What they may do is Brain's to say, since anyone can register there."""

import re
from dataclasses import dataclass
from typing import Self

from fastapi import APIRouter, Request
from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Name
from brain_contracts.messages import ConflictError, ForbiddenError, Language, NotSignedInError, say
from vinmake.accounts.users import EVERY_ROLE, User, admit
from vinmake.api.dependencies import Db
from vinmake.db.database import lock
from vinmake.runtime.settings import Company, SettingRow

ISSUER = "deer-flow"

router = APIRouter()


@dataclass(frozen=True)
class HostUser:
    id: str
    email: str | None = None
    """None for a message that came through one of the host's chat channels."""
    is_admin: bool = False

    @classmethod
    def of(cls, user: object) -> Self:
        role = getattr(user, "system_role", None)
        return cls(str(getattr(user, "id", "")), getattr(user, "email", None), role == "admin")


class HostSetUp(Contract):
    name: Name
    language: Language = "en"
    company: Company


def identify(request: Request, db: Session) -> User:
    return member(db, _visitor(request))


def member(db: Session, visitor: HostUser) -> User:
    """Raises for anyone whom Brain cannot serve yet, saying what they need."""
    user = _user(db, visitor)
    if not user.roles and not user.disabled:
        raise ForbiddenError(say("deerflow.no_role", email=user.email))
    if not _is_set_up(db):
        raise ForbiddenError(say("deerflow.set_up_first"))
    return user


@router.post("/host/set-up")
def set_up_in_host(body: HostSetUp, request: Request, db: Db) -> Person:
    user = _user(db, _visitor(request))
    lock(db, "users")
    if "admin" not in user.roles:
        raise ForbiddenError(say("access.needs_role", role="admin"))
    if _is_set_up(db):
        raise ConflictError(say("deerflow.already_set_up"))
    user.name, user.language = body.name, body.language
    body.company.save(db)
    return admit(db, user)


def _visitor(request: Request) -> HostUser:
    return HostUser.of(getattr(request.state, "user", None))


def _user(db: Session, visitor: HostUser) -> User:
    user = _find(db, visitor)
    if visitor.email and (user is None or (visitor.is_admin and not user.roles)):
        # Committed by itself, so that someone who is then refused is still listed for the admin.
        with Session(db.get_bind()) as own, own.begin():
            _enrol(own, visitor, visitor.email.lower())
        db.expire_all()
        user = _find(db, visitor)
    if user is None:
        raise NotSignedInError(say("deerflow.unknown"))
    return user


def _enrol(db: Session, visitor: HostUser, email: str) -> None:
    """The address is never updated: it opens the mail sent to it, and the host lets people change theirs."""
    lock(db, "users")
    name = re.sub(r"[._+-]+", " ", email.partition("@")[0]).strip().title() or email
    user = _find(db, visitor) or User(issuer=ISSUER, subject=visitor.id, email=email, name=name, roles=[])
    has_admin = exists().where(User.issuer == ISSUER, User.roles.contains(["admin"]))
    if visitor.is_admin and not user.disabled and not db.scalar(select(has_admin)):
        user.roles = EVERY_ROLE
    db.add(user)


def _find(db: Session, visitor: HostUser) -> User | None:
    return db.scalar(select(User).where(User.issuer == ISSUER, User.subject == visitor.id))


def _is_set_up(db: Session) -> bool:
    return db.get(SettingRow, Company.key) is not None
