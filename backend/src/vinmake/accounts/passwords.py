from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, NotSignedInError, say
from vinmake.accounts import attempts
from vinmake.accounts.users import User

ISSUER = "brain"
MIN_PASSWORD_LENGTH = 10

_hasher = PasswordHasher()


def password_user(email: str, name: str, password: str) -> User:
    address = email.lower()
    return User(issuer=ISSUER, subject=address, email=address, name=name, password_hash=hashed(password))


def hashed(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise BrainError(say("accounts.short_password", length=MIN_PASSWORD_LENGTH))
    return _hasher.hash(password)


def find_user(db: Session, email: str) -> User | None:
    return db.scalar(select(User).where(User.issuer == ISSUER, User.subject == email.strip().lower()))


def check_password(db: Session, email: str, password: str) -> User:
    """It commits, so that the count of wrong guesses holds even if the request fails."""
    attempts.count(db, email)
    user = find_user(db, email)
    stored = user.password_hash if user else None
    if not _matches(stored or _decoy(), password) or user is None or stored is None:
        raise NotSignedInError(say("accounts.wrong_password"))
    attempts.forget(db, email)
    db.commit()
    return user


def _matches(stored: str, password: str) -> bool:
    try:
        return _hasher.verify(stored, password)
    except VerifyMismatchError:
        return False


@cache
def _decoy() -> str:
    """Checked for an unknown address, so that the time taken does not tell who has an account."""
    return _hasher.hash("")
