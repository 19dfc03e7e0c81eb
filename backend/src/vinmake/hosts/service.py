"""What the services at `/v0` share: the token, a limit on size, and errors as the app's own."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from uuid import UUID

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from brain_contracts.messages import BrainError, NotSignedInError, TooLargeError, say
from vinmake.api.errors import invalid_response, problem_response
from vinmake.api.hosting import may_be_over
from vinmake.runtime.sessions import HEADER
from vinmake.runtime.tracing import Tracer

MOST_BYTES = 10_000_000


def guarded_service(title: str, token: str, tracer: Tracer | None = None) -> FastAPI:
    app = FastAPI(title=title, openapi_url="/v0/openapi.json", docs_url=None, redoc_url=None)

    @app.middleware("http")
    async def guard(request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
        """Before the body is read."""
        given = request.headers.get("authorization", "")
        if not secrets.compare_digest(given.encode(), f"Bearer {token}".encode()):
            return problem_response(NotSignedInError(say("config.service_token")))
        if may_be_over(request, MOST_BYTES):
            return problem_response(TooLargeError(say("api.too_large")))
        session = _session_of(request)
        if not (tracer and session):
            return await handle(request)
        with tracer.span(title, "tool", session) as span:
            response = await handle(request)
            span.facts["http.route"] = getattr(request.scope.get("route"), "path", "")
            span.facts["http.response.status_code"] = response.status_code
        return response

    @app.exception_handler(BrainError)
    def refused(_: Request, error: BrainError) -> Response:
        return problem_response(error)

    @app.exception_handler(RequestValidationError)
    def invalid(_: Request, error: RequestValidationError) -> Response:
        return invalid_response(error.errors())

    return app


def _session_of(request: Request) -> UUID | None:
    with suppress(ValueError):
        return UUID(request.headers.get(HEADER, ""))
    return None
