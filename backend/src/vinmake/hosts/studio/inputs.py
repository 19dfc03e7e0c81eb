"""Turns what a person types in Studio into a workflow's parameters, the way that chat does."""

from typing import Any

from pydantic import BaseModel, Field
from rapidfuzz import utils
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.chat import Said
from brain_contracts.messages import BrainError, say
from vinmake.aggregator.memory import Wish
from vinmake.aggregator.route import route
from vinmake.aggregator.state import TurnState
from vinmake.engine.cards import waiting_cards
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.engine.workflow import Workflow

_MOST_CARDS = 500


class Request(BaseModel):
    about: str = Field("", description="A style's ref or name, or words from the title of a waiting card.")
    parameters: dict[str, Any] = Field({}, description="The workflow's own parameters, where you have them.")


def parameters_for(services: Services, workflow: Workflow[Any], person: Person, request: Request) -> Any:
    if request.parameters and not request.about:
        return workflow.parameters.model_validate(request.parameters)
    with services.database.transaction() as db:
        named = [
            card.run.parameters for card in cards_of(db, workflow, person) if _names(request.about, card)
        ]
    if len(named) == 1:
        return workflow.parameters.model_validate(named[0] | request.parameters)
    wish = Wish(words=request.about, workflow=workflow.name, values=request.parameters)
    turn = TurnState(said=Said(key="studio", text=request.about), wish=wish)
    route(services, person, turn)
    if turn.parameters:
        return workflow.parameters.model_validate(turn.parameters[0])
    pending = turn.memory.pending
    raise BrainError(pending.question.message if pending else say("studio.unknown", about=request.about))


def cards_of(db: Session, workflow: Workflow[Any], person: Person) -> list[Card]:
    return [
        card for card in waiting_cards(db, person.reader, _MOST_CARDS) if card.run.workflow == workflow.name
    ]


def _names(about: str, card: Card) -> bool:
    """A mail has no ref to go by, so this is how its card is found."""
    words = set(utils.default_process(about).split())
    return bool(words) and words <= set(utils.default_process(f"{card.title} {card.party}").split())
