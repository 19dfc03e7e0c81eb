from contextlib import AsyncExitStack
from typing import Annotated, cast

from fastapi import Depends, Request
from fastapi.concurrency import contextmanager_in_threadpool
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.messages import ForbiddenError, UnavailableError, say
from vinmake.api.hosting import Host
from vinmake.engine.services import Services


# Those that wait for nothing are async, which spares each request a turn in the thread pool.
async def _services(request: Request) -> Services:
    services = cast("Host", request.state.brain).services
    if services is None:
        raise UnavailableError(say("api.starting"))
    return services


Brain = Annotated[Services, Depends(_services)]


async def _transaction(request: Request, brain: Brain) -> Session:
    closing: AsyncExitStack = request.state.closing
    return await closing.enter_async_context(contextmanager_in_threadpool(brain.database.transaction()))


# One commit for each request, made before the answer goes out. A refused request changes nothing.
Db = Annotated[Session, Depends(_transaction)]


def signed_in(request: Request, brain: Brain) -> Person:
    """Read from the database at each request, so that a change of role holds at once."""
    with brain.database.transaction() as db:
        return cast("Host", request.state.brain).person(request, db)


Me = Annotated[Person, Depends(signed_in)]


async def _admin(me: Me) -> Person:
    me.require("admin")
    return me


async def _manager(me: Me) -> Person:
    me.require("manager")
    return me


async def _quoter(me: Me) -> Person:
    me.require("merchandiser", "manager")
    return me


async def _sees_costs(me: Me) -> Person:
    if not me.sees_costs:
        raise ForbiddenError(say("access.needs_role", role="manager"))
    return me


Admin = Annotated[Person, Depends(_admin)]
Manager = Annotated[Person, Depends(_manager)]
Quoter = Annotated[Person, Depends(_quoter)]
SeesCosts = Annotated[Person, Depends(_sees_costs)]
