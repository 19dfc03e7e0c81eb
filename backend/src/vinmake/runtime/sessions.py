"""The id that all work on one RFQ shares, from process to process."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from uuid import UUID

HEADER = "X-Session-Id"

_session: ContextVar[UUID | None] = ContextVar("brain_session", default=None)


def session_id() -> UUID | None:
    return _session.get()


def session_header() -> dict[str, str]:
    return {HEADER: str(current)} if (current := session_id()) else {}


@contextmanager
def in_session(current: UUID) -> Iterator[None]:
    token = _session.set(current)
    try:
        yield
    finally:
        _session.reset(token)
