"""A gate in Studio: the interrupt shows the card, and the resume value goes through `engine.gate`."""

from typing import Any, Self
from uuid import UUID

from langgraph.types import Interrupt, interrupt
from pydantic import model_validator
from sqlalchemy import select

from brain_contracts.base import Contract, Sha256
from brain_contracts.messages import BrainError, say
from vinmake.aggregator.state import Watch
from vinmake.engine import gate
from vinmake.engine.flow import REDRAFT, Flow, Gate
from vinmake.engine.lease import Lease
from vinmake.engine.runner import Runner
from vinmake.engine.services import Services
from vinmake.engine.tables import Card, Decision
from vinmake.hosts.studio.staff import acting_person, settled_cards
from vinmake.hosts.studio.views import Json, reason, whole_card, worded


class Resume(Contract):
    version: int
    """Never taken for granted, or a resume sent twice would answer a draft that nobody has seen."""
    edit: dict[str, Any] | None = None
    action: str | None = None
    payload: dict[str, Any] = {}
    preview_sha256: Sha256 | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.edit is None) == (self.action is None):
            raise BrainError(say("studio.edit_or_action"))
        return self


def wait_at(services: Services, flow: Flow, node: Gate, lease: Lease, state: Json) -> Json:
    """A resumed node starts again from its first line, and all that precedes the interrupt can be repeated.

    An edit or a refusal leads back to the gate, since a second interrupt here would replay the first answer.
    """
    visit = f"studio:{lease.run_id}:{node.name}:{state['turn']}:{state['decision_id']}"
    Runner(services, lease).settle(Interrupt(node.card.kind, visit))
    if taken := _decided(services, flow, node, visit):
        return taken
    card, shown = _show(services, lease.run_id, node)
    answer = interrupt({"refused": state.get("refused"), **shown})
    try:
        _apply(services, card, answer)
    # Whatever the fault, since a failed node would be given the same answer again.
    except Exception as error:
        return {"next": node.name, "refused": reason(services.registry, error)}
    return _decided(services, flow, node, visit) or {"next": node.name, "refused": None}


def _show(services: Services, run_id: UUID, node: Gate) -> tuple[Card, Json]:
    # Waits for the card's PDF, without which it cannot be approved.
    settled_cards(services, Watch(run_id=run_id))
    with services.database.transaction() as db:
        card = db.scalars(select(Card).filter_by(run_id=run_id, kind=node.card.kind)).one()
        return card, whole_card(db, services.registry, card)


def _apply(services: Services, card: Card, answer: object) -> None:
    # Studio's form sends what was typed as a string.
    given = Resume.model_validate_json(answer) if isinstance(answer, str) else Resume.model_validate(answer)
    person = acting_person(services, card.role)
    with services.database.transaction() as db:
        seen = (db, services.registry, person, card.id, given.version)
        if given.action is None:
            gate.edit(*seen, given.edit or {})
        else:
            gate.decide(*seen, given.action, given.payload, given.preview_sha256, in_studio=True)


def _decided(services: Services, flow: Flow, node: Gate, visit: str) -> Json | None:
    """Brain itself may have decided meanwhile, that there is more to draft from."""
    with services.database.transaction() as db:
        decision = db.scalar(select(Decision).where(Decision.interrupt_id == visit))
    if decision is None:
        return None
    overtaken = say("engine.changed_meanwhile") if decision.action == REDRAFT else None
    return {
        "next": flow.target(node, decision.action),
        "decision_id": str(decision.id),
        "refused": worded(services.registry, overtaken),
    }
