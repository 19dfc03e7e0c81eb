from typing import Literal

from brain_contracts.base import Contract

Role = Literal["merchandiser", "manager", "admin"]

Audience = Literal["staff", "costs"]
"""Who may see a row. `costs` marks anything that bears a cost, a margin or a supplier's price."""


class Reader(Contract):
    """Whose eyes a query is for. Every query that returns rows with an audience takes one."""

    audiences: frozenset[Audience]


STAFF = Reader(audiences=frozenset({"staff"}))
EVERYTHING = Reader(audiences=frozenset({"staff", "costs"}))
