"""Studio has no sign-in, so it acts as one of the sample's staff."""

from uuid import UUID

from langgraph.runtime import get_runtime
from pydantic import BaseModel, Field

from brain_contracts.access import Person, Role
from vinmake.aggregator.state import Watch
from vinmake.aggregator.watching import watch
from vinmake.engine.services import Services
from vinmake.sample.founding import the_sample


class Acting(BaseModel):
    """Each graph's context, which Studio shows as the assistant's settings."""

    role: Role | None = Field(
        None, description="Whom to act as. By default a card's own approver, and the manager elsewhere."
    )


def acting_person(services: Services, by_default: Role = "manager") -> Person:
    """Raises in any database but the sample's."""
    acting = get_runtime(Acting).context
    with services.database.transaction() as db:
        return the_sample(db).staff[(acting and acting.role) or by_default]


def settled_cards(services: Services, watched: Watch) -> list[UUID]:
    """Waits for the worker, as that person would in a chat."""
    watching = watch(services, acting_person(services), watched)
    while True:
        try:
            next(watching)
        except StopIteration as done:
            return list(done.value)
