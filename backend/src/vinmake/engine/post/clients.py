"""Keeps the knowledge service's list of clients in step with the records."""

from sqlalchemy import Text, cast, func, literal, select
from sqlalchemy.dialects.postgresql import aggregate_order_by
from sqlalchemy.orm import selectinload

from brain_contracts.knowledge import KnownClient
from vinmake.cutmake.clients import Client, Contact
from vinmake.engine.services import Services


class ClientTeller:
    """It looks for changes, since a step that told the service itself might yet be rolled back."""

    def __init__(self, services: Services) -> None:
        self._services, self._told = services, ""

    def __call__(self) -> None:
        line = func.concat_ws("|", Client.id, Client.name, cast(Client.domains, Text), Contact.address)
        digest = func.md5(func.string_agg(line, aggregate_order_by(literal("\n"), line)))
        with self._services.database.transaction() as db:
            state = db.scalar(select(digest).select_from(Client).outerjoin(Contact)) or ""
            if state == self._told:
                return
            clients = [
                KnownClient(
                    id=each.id,
                    name=each.name,
                    known_by=[*each.domains, *(one.address for one in each.contacts)],
                )
                for each in db.scalars(select(Client).options(selectinload(Client.contacts)))
            ]
        self._services.knowledge.set_clients(clients)
        self._told = state
