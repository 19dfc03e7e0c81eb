from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ForeignKey, bindparam, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.messages import NotSignedInError, say
from vinmake.accounts.tokens import digest, new_token
from vinmake.accounts.users import User
from vinmake.db.base import Record, now
from vinmake.runtime.settings import Limits


class SignIn(Record):
    __tablename__ = "sign_ins"

    token_digest: Mapped[str] = mapped_column(unique=True)
    user_id: Mapped[UUID] = mapped_column(ForeignKey("users.id"))
    expires_at: Mapped[datetime]


_SIGNED_IN = (
    select(User)
    .join(SignIn)
    .where(SignIn.token_digest == bindparam("digest"), SignIn.expires_at > bindparam("now"))
)


def session_lifetime(db: Session) -> timedelta:
    return timedelta(days=Limits.load(db).sign_in_days)


def open_session(db: Session, user: User) -> str:
    token = new_token()
    db.execute(delete(SignIn).where(SignIn.expires_at < now()))
    db.add(SignIn(token_digest=digest(token), user_id=user.id, expires_at=now() + session_lifetime(db)))
    return token


def session_user(db: Session, token: str) -> User:
    user = db.scalar(_SIGNED_IN, {"digest": digest(token), "now": now()})
    if user is None:
        raise NotSignedInError(say("access.sign_in"))
    return user


def close_session(db: Session, token: str) -> None:
    db.execute(delete(SignIn).where(SignIn.token_digest == digest(token)))


def close_sessions(db: Session, user_id: UUID) -> None:
    db.execute(delete(SignIn).filter_by(user_id=user_id))
