"""Signing in to the standalone server. Inside another host, that host says who a person is."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import EmailStr, Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person, Role
from brain_contracts.base import Contract, Line, Name
from brain_contracts.messages import BrainError, Language, NotSignedInError, say
from vinmake.accounts import invitations, resets, sessions, users
from vinmake.accounts.passwords import check_password, password_user
from vinmake.accounts.tokens import new_token
from vinmake.api.dependencies import Admin, Db, Me
from vinmake.api.hosting import CSRF_COOKIE, PREFIX
from vinmake.runtime.settings import Company

SESSION_COOKIE = "brain_session"

router = APIRouter()
link_router = APIRouter()
"""Only the sample home serves it."""


class Status(Contract):
    needs_set_up: bool


class Credentials(Contract):
    email: Line
    password: Line


class SetUp(Contract):
    name: Name
    email: EmailStr
    password: Line
    language: Language = "en"
    company: Company


class NewInvitation(Contract):
    email: EmailStr
    roles: Annotated[list[Role], Field(min_length=1)]


class InvitationLink(Contract):
    token: str


class InvitationView(Contract):
    email: str
    company: str


class Acceptance(Contract):
    token: Line
    name: Name
    password: Line
    language: Language = "en"


class PasswordChange(Contract):
    current: Line
    password: Line


class PasswordReset(Contract):
    token: Line
    password: Line


def identify(request: Request, db: Session) -> users.User:
    return sessions.session_user(db, request.cookies.get(SESSION_COOKIE, ""))


@router.get("/auth/status")
def get_status(request: Request, response: Response, db: Db) -> Status:
    """Also gives the browser its CSRF cookie."""
    _set_csrf_cookie(request, response)
    return Status(needs_set_up=users.needs_set_up(db))


@router.post("/auth/set-up")
def set_up(body: SetUp, request: Request, response: Response, db: Db) -> Person:
    user = password_user(body.email, body.name, body.password)
    user.language = body.language
    users.set_up(db, user, body.company)
    return _sign_in(request, response, db, user)


@router.post("/auth/sign-in")
def sign_in(body: Credentials, request: Request, response: Response, db: Db) -> Person:
    return _sign_in(request, response, db, check_password(db, body.email, body.password))


@router.post("/auth/sign-out", status_code=204)
def sign_out(request: Request, response: Response, db: Db) -> None:
    sessions.close_session(db, request.cookies.get(SESSION_COOKIE, ""))
    response.delete_cookie(SESSION_COOKIE, path=PREFIX)


@router.post("/auth/invitations")
def invite(body: NewInvitation, db: Db, me: Admin) -> InvitationLink:
    return InvitationLink(token=invitations.invite(db, body.email, body.roles))


@router.get("/auth/invitation")
def get_invitation(token: Line, db: Db) -> InvitationView:
    return InvitationView(email=invitations.open_invitation(db, token).email, company=Company.load(db).name)


@router.post("/auth/accept")
def accept_invitation(body: Acceptance, request: Request, response: Response, db: Db) -> Person:
    user = invitations.accept(db, body.token, body.name, body.password)
    user.language = body.language
    return _sign_in(request, response, db, user)


@router.post("/auth/password")
def change_password(body: PasswordChange, request: Request, response: Response, db: Db, me: Me) -> Person:
    try:
        user = check_password(db, me.email, body.current)
    except NotSignedInError:
        raise BrainError(say("accounts.wrong_current_password")) from None
    resets.set_password(db, user, body.password)
    return _sign_in(request, response, db, user)


@router.post("/auth/sign-out-elsewhere")
def sign_out_elsewhere(request: Request, response: Response, db: Db, me: Me) -> Person:
    sessions.close_sessions(db, me.id)
    return _sign_in(request, response, db, users.get_user(db, me.id))


@router.post("/users/{user_id}/sign-out", status_code=204)
def sign_user_out(user_id: UUID, db: Db, me: Admin) -> None:
    sessions.close_sessions(db, users.get_user(db, user_id).id)


@router.post("/users/{user_id}/password-reset")
def offer_password_reset(user_id: UUID, db: Db, me: Admin) -> InvitationLink:
    return InvitationLink(token=resets.offer_reset(db, users.get_user(db, user_id)))


@router.get("/auth/reset")
def get_password_reset(token: Line, db: Db) -> InvitationView:
    return InvitationView(email=resets.user_to_reset(db, token).email, company=Company.load(db).name)


@router.post("/auth/reset")
def reset_password(body: PasswordReset, request: Request, response: Response, db: Db) -> Person:
    user = resets.user_to_reset(db, body.token)
    resets.set_password(db, user, body.password)
    return _sign_in(request, response, db, user)


@link_router.get("/auth/link", include_in_schema=False)
def follow_link(token: Line, request: Request, db: Db) -> RedirectResponse:
    """It opens a session of its own, so that the link still works after signing out."""
    response = RedirectResponse(f"{PREFIX}/ui", status_code=303)
    _sign_in(request, response, db, sessions.session_user(db, token))
    return response


def _sign_in(request: Request, response: Response, db: Session, user: users.User) -> Person:
    person = users.admit(db, user)
    response.set_cookie(
        SESSION_COOKIE,
        sessions.open_session(db, user),
        max_age=int(sessions.session_lifetime(db).total_seconds()),
        path=PREFIX,
        httponly=True,
        secure=request.url.scheme == "https",
    )
    _set_csrf_cookie(request, response)
    return person


def _set_csrf_cookie(request: Request, response: Response) -> None:
    if CSRF_COOKIE not in request.cookies:
        response.set_cookie(CSRF_COOKIE, new_token(), secure=request.url.scheme == "https")
