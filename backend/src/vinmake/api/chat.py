from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import RootModel
from sse_starlette import EventSourceResponse, ServerSentEvent

from brain_contracts.base import Contract
from brain_contracts.chat import Part, Said
from vinmake.aggregator.conversation import converse
from vinmake.aggregator.turns import turns_of
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.api.events import STREAM_HEADERS

router = APIRouter()

_MOST_TURNS_SHOWN = 100

ThreadId = Annotated[str, Path(pattern=r"^[\w-]{1,100}$")]


class TurnView(Contract):
    said: Said
    reply: list[Part]
    created_at: datetime


class ReplyPart(RootModel[Part]):
    pass


@router.get("/chat/{thread_id}")
def get_chat(thread_id: ThreadId, db: Db, me: Me) -> list[TurnView]:
    """This person's turns of the last 24 hours, oldest first. Any id names a thread."""
    turns = turns_of(db, me, thread_id, _MOST_TURNS_SHOWN)
    return [TurnView.model_validate(turn, from_attributes=True) for turn in turns]


@router.post("/chat/{thread_id}", response_model=ReplyPart)
def send_chat(thread_id: ThreadId, body: Said, brain: Brain, me: Me) -> EventSourceResponse:
    """Streams the reply, one part in each event."""
    events = (ServerSentEvent(part.model_dump_json()) for part in converse(brain, me, thread_id, body))
    return EventSourceResponse(events, headers=STREAM_HEADERS)
