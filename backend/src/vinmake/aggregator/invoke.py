"""The third node: starts the workflow or has it answer, through the same code as the Inbox and the API."""

from typing import Any
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.chat import Text
from brain_contracts.messages import ConflictError, Message, say
from vinmake.aggregator.memory import CANCEL, Again, NewRequest, Offer, OnCard, ask
from vinmake.aggregator.state import TurnState, Watch
from vinmake.cutmake.records import Item
from vinmake.engine import gate, runs
from vinmake.engine.arrivals import Arrival, receive_mail, receive_request
from vinmake.engine.services import Services
from vinmake.engine.tables import Card, Run
from vinmake.engine.workflow import Asking, Workflow


def invoke(services: Services, person: Person, state: TurnState) -> None:
    if item_id := state.wish.values.get("item_id"):
        state.memory.item_id = UUID(str(item_id))
    match state.deed:
        case NewRequest():
            _take_in(services, person, state)
        case OnCard():
            with services.database.transaction() as db:
                _act(db, services, person, state, state.deed)
        case None:
            for values in state.parameters:
                with services.database.transaction() as db:
                    _start(db, services, person, state, values)


def _start(
    db: Session, services: Services, person: Person, state: TurnState, values: dict[str, object]
) -> None:
    assert state.wish.workflow is not None
    workflow = services.registry[state.wish.workflow]
    params = workflow.parameters.model_validate(values)
    spare_files = [] if "files" in values else state.wish.files
    if not (workflow.flow and any(each.file_action for each in workflow.flow.gates.values())):
        state.reply += [Text(message=say("chat.file_unused", file=file.name)) for file in spare_files]
        spare_files = []
    if workflow.flow is None:
        state.reply += workflow.answer(params, Asking(db, person, services.models, services.knowledge))
        return
    item_id = state.wish.values.get("item_id")
    item = db.get(Item, UUID(str(item_id))) if item_id else None
    try:
        if item and not (state.wish.deliberate or state.wish.files) and _is_past(db, workflow, params, item):
            _ask_whether_again(state, item)
            return
        run = runs.start(db, services.registry, workflow.name, params, person)
    except ConflictError as too_soon:
        state.reply.append(Text(message=too_soon.message))
        if first := _in_the_way(db, item):
            state.watches.append(Watch(run_id=first.id, files=spare_files, in_the_way=True))
        return
    state.watches.append(Watch(run_id=run.id, files=spare_files))


def _is_past(db: Session, workflow: Workflow[Any], params: BaseModel, item: Item) -> bool:
    subject_id = workflow.subject(db, params).id
    if workflow.needs_a_quotation or runs.live_run(db, workflow, subject_id):
        return False
    finished = select(Run.id).filter_by(workflow=workflow.name, subject_id=subject_id, status="finished")
    # An old order may have records and no runs.
    return bool((workflow.follows and item.outcome) or db.scalar(finished.limit(1)))


def _ask_whether_again(state: TurnState, item: Item) -> None:
    state.reply.append(Text(message=say("chat.past_this_step", what=item.spec.label), rfq_id=item.rfq_id))
    offers: list[tuple[Message, Offer]] = [(say("chat.again"), Again()), CANCEL]
    state.ask(ask(say("chat.whether_again"), offers, state.wish))


def _in_the_way(db: Session, item: Item | None) -> Run | None:
    """The run that must be decided first: the item's own, or else another of its RFQ's."""
    return next(iter(runs.live_runs(db, item.rfq.trace_id, first=item.id)), None) if item else None


def _take_in(services: Services, person: Person, state: TurnState) -> None:
    wish = state.wish
    mails = [file for file in wish.files if file.kind == "eml"]
    others = [file for file in wish.files if file not in mails]
    arrivals = [receive_mail(services, person, file) for file in mails]
    if others or not mails:
        words = "\n".join(filter(None, [wish.words, wish.answer]))
        arrivals.append(receive_request(services, person, "", words, None, others))
    state.memory.item_id = None
    with services.database.transaction() as db:
        for arrival in arrivals:
            _report(db, state, arrival)


def _report(db: Session, state: TurnState, arrival: Arrival) -> None:
    state.reply.append(Text(message=say(f"chat.arrival_{arrival.outcome}"), rfq_id=arrival.rfq_id))
    if arrival.card_id:
        state.watches.append(Watch(run_id=db.get_one(Card, arrival.card_id).run_id))


def _act(db: Session, services: Services, person: Person, state: TurnState, deed: OnCard) -> None:
    registry = services.registry
    try:
        if deed.edit:
            card = gate.edit(db, registry, person, deed.card_id, deed.version, deed.edit)
        elif deed.action:
            card = gate.decide(
                db, registry, person, deed.card_id, deed.version, deed.action, None, deed.preview_sha256
            )
        else:
            card = gate.retry(db, registry, person, deed.card_id)
    except gate.CardConflictError as conflict:
        state.reply.append(Text(message=conflict.message))
        card = db.get_one(Card, conflict.card_id)
    state.watches.append(Watch(run_id=card.run_id, follow_on=card.status in ("decided", "withdrawn")))
