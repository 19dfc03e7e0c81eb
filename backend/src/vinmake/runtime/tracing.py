"""Spans for a tracing service. Without one, they only carry the session id to services and models."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol
from uuid import UUID, uuid4

from langsmith import tracing_context
from pydantic_core import to_json

from brain_contracts.access import Audience
from brain_contracts.messages import BrainError
from vinmake.db.base import now
from vinmake.runtime.sessions import in_session, session_id

Kind = Literal["chain", "llm", "retriever", "tool"]
Fact = str | int | float | bool


@dataclass
class Span:
    name: str
    kind: Kind
    session_id: UUID
    """The outermost span's counts for all within it, and may be set until that ends."""
    facts: dict[str, Fact]
    """Never a word or figure of the factory's or a buyer's."""
    id: int = field(default_factory=lambda: secrets.randbits(63) + 1)
    started: datetime = field(default_factory=now)
    ended: datetime = field(default_factory=now)
    content: dict[str, object] = field(default_factory=dict)
    error: str | None = None
    children: list["Span"] = field(default_factory=list)

    def keep(self, audience: Audience, given: object, made: object) -> None:
        """What bears costs stays in the factory, even where content is traced."""
        if audience == "staff":
            self.content = {"input": given, "output": made}

    def text(self, side: Literal["input", "output"]) -> str | None:
        return None if self.content.get(side) is None else to_json(self.content[side]).decode()


class Sink(Protocol):
    def send(self, root: Span) -> None:
        """Returns at once, and never raises."""

    def close(self) -> None: ...


_current: ContextVar[Span | None] = ContextVar("brain_span", default=None)


class Tracer:
    """Brain's own. A global one would be shared with the deer-flow that hosts it."""

    def __init__(self, sinks: Sequence[Sink] = (), with_content: bool = False) -> None:
        self._sinks, self._with_content = sinks, with_content

    @property
    def is_on(self) -> bool:
        return bool(self._sinks)

    def close(self) -> None:
        for sink in self._sinks:
            sink.close()

    @contextmanager
    def span(self, name: str, kind: Kind, session: UUID | None = None, **facts: Fact) -> Iterator[Span]:
        parent = _current.get()
        span = Span(name, kind, session or session_id() or uuid4(), facts)
        token = _current.set(span)
        try:
            # A host's LANGSMITH_TRACING would otherwise send the state of Brain's graphs, costs and all.
            with in_session(span.session_id), tracing_context(enabled=False):
                yield span
        except Exception as error:
            span.error = error.message.code if isinstance(error, BrainError) else type(error).__name__
            raise
        finally:
            _current.reset(token)
            span.ended = now()
            if not self._with_content:
                span.content = {}
            if parent:
                parent.children.append(span)
            else:
                for sink in self._sinks:
                    sink.send(span)
