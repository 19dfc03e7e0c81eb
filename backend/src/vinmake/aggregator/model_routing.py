from brain_contracts.access import Person
from brain_contracts.messages import Message
from vinmake.aggregator.manifests import Manifest
from vinmake.aggregator.routing import Route, route_message
from vinmake.engine.services import Services


def route_with_model(
    services: Services, person: Person, manifests: list[Manifest], text: str
) -> tuple[Route, Message | None]:
    return route_message(manifests, text), None
