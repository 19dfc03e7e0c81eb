from uuid import UUID

from fastapi import APIRouter
from pydantic import HttpUrl

from brain_contracts.access import Person, Role
from brain_contracts.base import Contract
from brain_contracts.messages import Language
from vinmake.accounts.users import User, all_users, as_person, set_access
from vinmake.api.dependencies import Admin, Db, Me
from vinmake.engine.inbox.notices import sending_mailbox

router = APIRouter()


class Preferences(Contract):
    language: Language


class NoticeChoice(Contract):
    url: HttpUrl | None
    """Of the Inbox, as this person's browser reaches it. None turns the mails off."""


class NoticeView(Contract):
    wanted: bool
    has_mailbox: bool


class Access(Contract):
    roles: list[Role]
    disabled: bool


class UserView(Access):
    id: UUID
    name: str
    email: str


@router.get("/me")
def get_me(me: Me) -> Person:
    return me


@router.put("/me/preferences")
def set_preferences(body: Preferences, db: Db, me: Me) -> Person:
    user = db.get_one(User, me.id)
    user.language = body.language
    return as_person(db, user)


@router.get("/me/notices")
def get_notices(db: Db, me: Me) -> NoticeView:
    wanted = db.get_one(User, me.id).notice_url is not None
    return NoticeView(wanted=wanted, has_mailbox=sending_mailbox(db) is not None)


@router.put("/me/notices", status_code=204)
def set_notices(body: NoticeChoice, db: Db, me: Me) -> None:
    db.get_one(User, me.id).notice_url = str(body.url) if body.url else None


@router.get("/users")
def list_users(db: Db, me: Admin) -> list[UserView]:
    return [UserView.model_validate(user, from_attributes=True) for user in all_users(db)]


@router.put("/users/{user_id}/access")
def set_user_access(user_id: UUID, body: Access, db: Db, me: Admin) -> UserView:
    return UserView.model_validate(set_access(db, user_id, body.roles, body.disabled), from_attributes=True)
