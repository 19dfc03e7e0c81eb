from datetime import datetime, timedelta

from sqlalchemy import Text, delete, select
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.access import Role
from brain_contracts.messages import ConflictError, NotFoundError, say
from vinmake.accounts.passwords import find_user, password_user
from vinmake.accounts.tokens import digest, new_token
from vinmake.accounts.users import User
from vinmake.db.base import Record, now
from vinmake.db.database import lock

_LIFETIME = timedelta(days=7)


class Invitation(Record):
    __tablename__ = "invitations"

    token_digest: Mapped[str] = mapped_column(unique=True)
    email: Mapped[str] = mapped_column(unique=True)
    roles: Mapped[list[Role]] = mapped_column(ARRAY(Text))
    expires_at: Mapped[datetime]


def invite(db: Session, email: str, roles: list[Role]) -> str:
    """Returns the token for the invitation's link. Inviting an address again cancels its earlier link."""
    lock(db, "users")
    address = email.lower()
    if find_user(db, address):
        raise ConflictError(say("accounts.already_a_user", email=address))
    token = new_token()
    db.execute(delete(Invitation).where(Invitation.email == address))
    db.add(Invitation(token_digest=digest(token), email=address, roles=roles, expires_at=now() + _LIFETIME))
    return token


def open_invitation(db: Session, token: str) -> Invitation:
    invitation = db.scalar(
        select(Invitation).where(Invitation.token_digest == digest(token), Invitation.expires_at > now())
    )
    if invitation is None:
        raise NotFoundError(say("accounts.invitation_gone"))
    return invitation


def accept(db: Session, token: str, name: str, password: str) -> User:
    lock(db, "users")
    invitation = open_invitation(db, token)
    user = password_user(invitation.email, name, password)
    user.roles = invitation.roles
    db.add(user)
    db.delete(invitation)
    db.flush()
    return user
