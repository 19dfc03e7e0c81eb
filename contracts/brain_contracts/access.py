from typing import Literal
from uuid import UUID

from brain_contracts.base import Contract
from brain_contracts.messages import ForbiddenError, Language, say

Role = Literal["merchandiser", "manager", "admin"]

Audience = Literal["staff", "costs"]
"""Who may see a row. `costs` marks anything that bears a cost, a margin or a supplier's price."""


class Reader(Contract):
    """Whose eyes a query is for. Every query that returns rows with an audience takes one."""

    audiences: frozenset[Audience]
    address: str | None = None
    """People always see mail addressed to them, and files that they uploaded."""


STAFF = Reader(audiences=frozenset({"staff"}))
EVERYTHING = Reader(audiences=frozenset({"staff", "costs"}))


class Person(Contract):
    id: UUID
    name: str
    email: str
    roles: list[Role]
    language: Language
    sees_costs: bool

    @property
    def reader(self) -> Reader:
        audiences = (EVERYTHING if self.sees_costs else STAFF).audiences
        return Reader(audiences=audiences, address=self.email)

    def require(self, *any_of: Role) -> None:
        if not set(any_of) & set(self.roles):
            raise ForbiddenError(say("access.needs_role", role=any_of[0]))
