"""New passwords. A reset link is never mailed, since staff may share the mailbox that it would leave from."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ForeignKey, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.messages import ConflictError, NotFoundError, say
from vinmake.accounts import attempts
from vinmake.accounts.passwords import ISSUER, hashed
from vinmake.accounts.sessions import close_sessions
from vinmake.accounts.tokens import digest, new_token
from vinmake.accounts.users import User
from vinmake.db.base import Record, now
from vinmake.db.database import lock

_LIFETIME = timedelta(days=1)


class Reset(Record):
    __tablename__ = "password_resets"

    token_digest: Mapped[str] = mapped_column(unique=True)
    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"), unique=True)
    expires_at: Mapped[datetime]


def offer_reset(db: Session, user: User) -> str:
    """Returns the link's token, and cancels any earlier one. The old password works until it is used."""
    if user.issuer != ISSUER:
        raise ConflictError(say("accounts.hosts_password"))
    lock(db, "users")
    token = new_token()
    db.execute(delete(Reset).filter_by(user_id=user.id))
    db.add(Reset(token_digest=digest(token), user_id=user.id, expires_at=now() + _LIFETIME))
    return token


def user_to_reset(db: Session, token: str) -> User:
    lock(db, "users")
    current = select(User).join(Reset).where(Reset.token_digest == digest(token), Reset.expires_at > now())
    user = db.scalar(current)
    if user is None:
        raise NotFoundError(say("accounts.reset_gone"))
    return user


def set_password(db: Session, user: User, password: str) -> None:
    """Whoever knew the old one is signed out."""
    user.password_hash = hashed(password)
    db.execute(delete(Reset).filter_by(user_id=user.id))
    close_sessions(db, user.id)
    attempts.forget(db, user.email)
