from contextlib import ExitStack
from typing import Annotated, cast

from fastapi import Depends, Request
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.messages import ForbiddenError, UnavailableError, say
from vinmake.accounts.users import admit
from vinmake.api.hosting import Host
from vinmake.engine.services import Services


def _services(request: Request) -> Services:
    services = cast("Host", request.state.brain).services
    if services is None:
        raise UnavailableError(say("api.starting"))
    return services


Brain = Annotated[Services, Depends(_services)]


def _transaction(request: Request, brain: Brain) -> Session:
    return cast("ExitStack", request.state.closing).enter_context(brain.database.transaction())


# One commit for each request, made before the answer goes out. A refused request changes nothing.
Db = Annotated[Session, Depends(_transaction)]


def signed_in(request: Request, brain: Brain) -> Person:
    """Read from the database at each request, so that a change of role holds at once."""
    with brain.database.transaction() as db:
        return admit(db, cast("Host", request.state.brain).identify(request, db))


Me = Annotated[Person, Depends(signed_in)]


def _admin(me: Me) -> Person:
    me.require("admin")
    return me


def _manager(me: Me) -> Person:
    me.require("manager")
    return me


def _quoter(me: Me) -> Person:
    me.require("merchandiser", "manager")
    return me


def _sees_costs(me: Me) -> Person:
    if not me.sees_costs:
        raise ForbiddenError(say("access.needs_role", role="manager"))
    return me


Admin = Annotated[Person, Depends(_admin)]
Manager = Annotated[Person, Depends(_manager)]
Quoter = Annotated[Person, Depends(_quoter)]
SeesCosts = Annotated[Person, Depends(_sees_costs)]
