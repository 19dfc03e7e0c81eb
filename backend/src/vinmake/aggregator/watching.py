"""Waits for the worker, so that a reply can show the card and not only promise it."""

import threading
import time
from collections.abc import Generator, Iterator
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.chat import Part, Progress, Text
from brain_contracts.messages import BrainError, Message, say
from vinmake.aggregator.state import Watch
from vinmake.engine import gate, runs
from vinmake.engine.cards import findings
from vinmake.engine.services import Services
from vinmake.engine.tables import Card, Run

# A proxy in front of Brain may close a stream that is silent for a minute.
PATIENCE_SECONDS = 45
_LOOK_ANYWAY_SECONDS = 1


def watch(services: Services, person: Person, watched: Watch) -> Generator[Part, None, list[UUID]]:
    """Yields progress, and returns the cards to show."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    yield from _wait(services, person, watched, deadline)
    if watched.files:
        if refusal := _hand_over_files(services, person, watched):
            yield from (Text(message=say("chat.file_unused", file=file.name)) for file in watched.files)
            yield Text(message=refusal)
        yield from _wait(services, person, watched, deadline)
    with services.database.transaction() as db:
        return [card.id for card in _cards(db, watched)]


def _wait(services: Services, person: Person, watched: Watch, deadline: float) -> Iterator[Progress]:
    rung, shown = threading.Event(), None
    with services.doorbell.ringing(rung.set):
        while time.monotonic() < deadline:
            rung.clear()
            with services.database.transaction() as db:
                busy = next((card for card in _cards(db, watched) if _is_busy(db, services, card)), None)
                if busy is None:
                    return
                may_see = busy.audience in person.reader.audiences
                progress = (may_see and busy.progress) or say("chat.working")
            if progress != shown:
                yield Progress(message=(shown := progress))
            rung.wait(_LOOK_ANYWAY_SECONDS)


def _cards(db: Session, watched: Watch) -> list[Card]:
    run = db.get_one(Run, watched.run_id)
    if not watched.follow_on or run.status == "live":
        return [run.card]
    return [run.card, *(other.card for other in runs.live_runs(db, run.trace_id, first=run.subject_id))]


def _is_busy(db: Session, services: Services, card: Card) -> bool:
    if card.status == "open" and not card.problem:
        blockers = findings(db, services.registry.gate(card).card, card).blockers
        return any(blocker.target == "preview" for blocker in blockers)
    return card.status == "working" or (card.status == "decided" and card.run.status == "live")


def _hand_over_files(services: Services, person: Person, watched: Watch) -> Message | None:
    """Through the card's own action that takes files, as in the Inbox. Returns why not."""
    try:
        with services.database.transaction() as db:
            card = db.get_one(Run, watched.run_id).card
            name = services.registry.gate(card).file_action
            if name is None:
                return say("chat.takes_no_files")
            gate.decide(db, services.registry, person, card.id, card.version, name, {"files": watched.files})
    except BrainError as error:
        return error.message
    return None
