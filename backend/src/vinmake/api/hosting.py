"""What the routers need from their host, and what they do for themselves so as to need no middleware."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Any

from anyio import Semaphore
from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError
from sqlalchemy.orm import Session
from starlette.exceptions import HTTPException

from brain_contracts.access import Person
from brain_contracts.messages import BrainError, ForbiddenError, TooLargeError, say
from vinmake.accounts.users import User, admit
from vinmake.api.errors import Problem, invalid_response, problem_response
from vinmake.db.database import DATABASE_FAULTS, unavailable
from vinmake.engine.services import Services
from vinmake.runtime.faults import described

log = logging.getLogger(__name__)

PREFIX = "/api/brain"
CSRF_COOKIE = "csrf_token"
MAX_BODY_BYTES = 1024 * 1024


@dataclass
class Host:
    identify: Callable[[Request, Session], User]
    """Raises `NotSignedInError` for a stranger."""
    services: Services | None = None
    """Routes answer 503 until the host has started Brain."""
    stream_turns: Semaphore = field(default_factory=lambda: Semaphore(2))
    """Each event wakes every stream at once. Taking turns leaves the threads and connections to requests."""

    def person(self, request: Request, db: Session) -> Person:
        return admit(db, self.identify(request, db))


def mount(host: Host, routers: Iterable[APIRouter]) -> APIRouter:
    """One flat router for this host. deer-flow refuses a router that has included another."""

    class HostedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def guarded(request: Request) -> Response:
                request.state.brain = host
                return await _answer(request, handle)

            return guarded

    mounted = APIRouter(prefix=PREFIX, route_class=HostedRoute, responses={422: {"model": Problem}})
    for route in (route for router in routers for route in router.routes if isinstance(route, APIRoute)):
        mounted.add_api_route(
            route.path,
            route.endpoint,
            methods=route.methods,
            response_model=route.response_model,
            status_code=route.status_code,
            operation_id=route.name,
            include_in_schema=route.include_in_schema,
        )
    return mounted


async def _answer(request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
    try:
        if request.method not in ("GET", "HEAD"):
            _check_csrf(request)
            if may_be_over(request, MAX_BODY_BYTES):
                raise TooLargeError(say("api.too_large"))
        # FastAPI closes a dependency only after this has made an answer of the error, and so would commit.
        async with AsyncExitStack() as request.state.closing:
            response = await handle(request)
    except BrainError as error:
        response = problem_response(error)
    except (RequestValidationError, ValidationError) as error:
        response = invalid_response(error.errors())
    except DATABASE_FAULTS as error:
        response = problem_response(unavailable(error))
    except HTTPException:
        response = problem_response(BrainError(say("api.invalid", field="request", fault="other")))
    except Exception as error:
        log.error("A request failed:\n%s", described(error))
        response = problem_response(BrainError(say("engine.unexpected", cause=type(error).__name__)))
        response.status_code = 500
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _check_csrf(request: Request) -> None:
    """Another site can make the browser send the cookie, but cannot read it to copy it into the header."""
    cookie, header = request.cookies.get(CSRF_COOKIE, ""), request.headers.get("X-CSRF-Token", "")
    if not cookie or not secrets.compare_digest(cookie.encode(), header.encode()):
        raise ForbiddenError(say("api.csrf"))


def may_be_over(request: Request, most_bytes: int) -> bool:
    """A body that comes in chunks does not say how long it is."""
    headers = request.headers
    return "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most_bytes
