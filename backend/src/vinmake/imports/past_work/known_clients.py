from collections import defaultdict

from rapidfuzz import fuzz, process
from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, say
from vinmake.cutmake.clients import Client, all_clients
from vinmake.cutmake.editing.parties import name_key

_ALIKE = 88
_SHORTEST_OPENING = 4


class KnownClients:
    """Every client, by name and alias."""

    def __init__(self, clients: list[Client]) -> None:
        self.all = clients
        self._by_key: defaultdict[str, list[Client]] = defaultdict(list)
        for client in clients:
            for key in {name_key(name) for name in (client.name, *client.aliases)}:
                self._by_key[key].append(client)

    @classmethod
    def load(cls, db: Session) -> "KnownClients":
        return cls(all_clients(db))

    def named(self, name: str) -> Client | None:
        found = self._by_key.get(name_key(name), [])
        found = [client for client in found if client.name.casefold() == name.casefold()] or found
        if len(found) > 1:
            raise BrainError(
                say("past.two_clients", name=name, clients=", ".join(each.name for each in found))
            )
        return found[0] if found else None

    def like(self, name: str) -> str | None:
        """A client that a new name may be a slip for. It is only pointed out."""
        key = name_key(name)
        near = process.extractOne(key, list(self._by_key), scorer=fuzz.ratio, score_cutoff=_ALIKE)
        longer = (
            other
            for other in self._by_key
            if min(len(key), len(other)) >= _SHORTEST_OPENING
            and (other.startswith(key) or key.startswith(other))
        )
        found = near[0] if near else next(longer, None)
        return self._by_key[found][0].name if found else None
