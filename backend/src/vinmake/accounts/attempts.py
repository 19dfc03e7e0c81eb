"""Slows the guessing of passwords. An address with no account is treated alike, so nothing is told."""

from datetime import timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.messages import TooManyError, say
from vinmake.accounts.tokens import digest
from vinmake.db.base import Record, now
from vinmake.db.database import lock

MOST_ATTEMPTS = 10
_MINUTES = 15


class Attempt(Record):
    __tablename__ = "sign_in_attempts"

    account: Mapped[str] = mapped_column(index=True)
    """A digest, since people type their password into the wrong field."""


def count(db: Session, email: str) -> None:
    """Before the password is checked, so that guesses made at once cannot all slip through."""
    lock(db, "sign-in attempts")
    db.execute(delete(Attempt).where(Attempt.created_at < now() - timedelta(minutes=_MINUTES)))
    made = db.scalars(select(func.count()).where(Attempt.account == _account(email))).one()
    if made >= MOST_ATTEMPTS:
        raise TooManyError(say("accounts.too_many_attempts", minutes=_MINUTES))
    db.add(Attempt(account=_account(email)))
    db.commit()


def forget(db: Session, email: str) -> None:
    db.execute(delete(Attempt).filter_by(account=_account(email)))


def _account(email: str) -> str:
    return digest(email.strip().lower())
