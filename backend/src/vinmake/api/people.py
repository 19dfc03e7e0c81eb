from uuid import UUID

from fastapi import APIRouter

from brain_contracts.access import Person, Role
from brain_contracts.base import Contract
from brain_contracts.messages import ConflictError, Language, say
from vinmake.accounts.users import User, all_users, as_person, set_access
from vinmake.api.dependencies import Admin, Db, Me
from vinmake.cutmake.history import has_costs
from vinmake.runtime.settings import Company

router = APIRouter()


class Preferences(Contract):
    language: Language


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


@router.get("/users")
def list_users(db: Db, me: Admin) -> list[UserView]:
    return [UserView.model_validate(user, from_attributes=True) for user in all_users(db)]


@router.put("/users/{user_id}/access")
def set_user_access(user_id: UUID, body: Access, db: Db, me: Admin) -> UserView:
    return UserView.model_validate(set_access(db, user_id, body.roles, body.disabled), from_attributes=True)


@router.get("/settings/company")
def get_company(db: Db, me: Me) -> Company:
    return Company.load(db)


@router.put("/settings/company")
def set_company(body: Company, db: Db, me: Admin) -> Company:
    if body.currency != Company.load(db).currency and has_costs(db):
        raise ConflictError(say("settings.currency_in_use"))
    body.save(db)
    return body
