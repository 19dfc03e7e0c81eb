import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request
from fastapi.concurrency import run_in_threadpool
from sse_starlette import EventSourceResponse, ServerSentEvent

from brain_contracts.events import Event
from brain_contracts.messages import BrainError
from vinmake.api.dependencies import Brain, Me
from vinmake.api.hosting import Host
from vinmake.db.database import DATABASE_FAULTS
from vinmake.runtime.events import EVENTS_AT_A_TIME, events_after, last_event_number

router = APIRouter()

STREAM_HEADERS = {"Cache-Control": "no-cache, no-transform"}
"""Without them, a proxy may hold a stream back until it ends."""

_LOOK_ANYWAY_SECONDS = 10
_LARGEST_NUMBER = 2**63 - 1


@router.get("/events", response_model=Event)
def stream_events(
    request: Request,
    brain: Brain,
    me: Me,
    after: Annotated[int | None, Query(ge=0, le=_LARGEST_NUMBER)] = None,
    last_event_id: Annotated[int | None, Header(ge=0, le=_LARGEST_NUMBER)] = None,
) -> EventSourceResponse:
    """Replays from `Last-Event-ID` or `after`, or else starts now. It opens with a `ready` event."""
    start = last_event_id if last_event_id is not None else after
    with brain.database.transaction() as db:
        newest = last_event_number(db)
    events = _events(request, brain, newest if start is None else min(start, newest))
    return EventSourceResponse(events, headers=STREAM_HEADERS)


async def _events(request: Request, brain: Brain, cursor: int) -> AsyncIterator[ServerSentEvent]:
    host: Host = request.state.brain

    def fetch() -> list[Event]:
        with brain.database.transaction() as db:
            # Asked each time, so that a stream does not outlive its user's session or role.
            return events_after(db, host.person(request, db).reader, cursor)

    rung, loop = asyncio.Event(), asyncio.get_running_loop()
    yield ServerSentEvent("{}", event="ready", id=str(cursor))
    with (
        brain.doorbell.ringing(lambda: loop.call_soon_threadsafe(rung.set)),
        suppress(BrainError, *DATABASE_FAULTS),
    ):
        while True:
            async with host.stream_turns:
                rung.clear()
                events = await run_in_threadpool(fetch)
            for event in events:
                cursor = event.number
                yield ServerSentEvent(event.model_dump_json(), id=str(cursor))
            if len(events) < EVENTS_AT_A_TIME:
                with suppress(TimeoutError):
                    await asyncio.wait_for(rung.wait(), _LOOK_ANYWAY_SECONDS)
